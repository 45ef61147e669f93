import type { JSX } from "preact";
import type { SourceEditor } from "../../client/editor/source_editor.ts";
import { STRINGS } from "../../client/strings/mod.ts";

const KEYS = [";", "{", "}", "(", ")", "<<", "->", "&", "!", "=", "_"];

/** Buttons for the symbols that are awkward to reach on a touch keyboard. They are shown only on touch screens. */
export function KeyRow({ editor }: { editor: SourceEditor }): JSX.Element {
  // The editor keeps the focus, or the keyboard would close at every tap.
  const keepFocus = (event: Event): void => event.preventDefault();
  return (
    <div class="key-row" role="group" aria-label={STRINGS.editor.keys} onMouseDown={keepFocus}>
      {KEYS.map((key) => <button key={key} type="button" onClick={() => editor.type(key)}>{key}</button>)}
      <button type="button" aria-label={STRINGS.editor.undoTyping} onClick={() => editor.undo()}>↶</button>
    </div>
  );
}
