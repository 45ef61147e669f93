import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { STRINGS } from "../../client/strings/mod.ts";

interface DialogProps {
  readonly heading: string;
  readonly onClose: () => void;
  /** `close` also gives the focus back to the button that opened the dialog. */
  readonly children: (close: () => void) => ComponentChildren;
}

/** A modal dialog, which opens as it is mounted. */
export function Dialog({ heading, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      class="dialog"
      aria-label={heading}
      ref={dialog}
      onClose={onClose}
      onClick={({ target, detail }) => target === dialog.current && detail <= 1 && close()}
    >
      <div>
        <header>
          <h2>{heading}</h2>
          <button type="button" onClick={close}>{STRINGS.course.close}</button>
        </header>
        {children(close)}
      </div>
    </dialog>
  );
}
