import type { ComponentChildren, JSX } from "preact";
import { classes } from "./pointing.ts";

interface NoticeProps {
  readonly text: string;
  readonly isWarning?: boolean;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** A line above the code that says what is on show or what went wrong, with buttons for what to do next. */
export function Notice({ text, isWarning, children }: NoticeProps): JSX.Element {
  return (
    <div class={classes("editor-notice", isWarning && "warning")}>
      <p role={isWarning ? "alert" : "status"}>{text}</p>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}
