/** What the editor says about a name: its signatures, its meaning and its place. */
import type { EditorState, SelectionRange } from "@codemirror/state";
import type { Tooltip } from "@codemirror/view";
import type { Completion } from "../completion/completion.ts";
import { HELP_STRINGS } from "../strings/help.ts";
import { STRINGS, wordFor } from "../strings/mod.ts";
import type { Ask } from "./assistance.ts";

export interface NameHelp extends Tooltip {
  /** The same for a screen reader. */
  readonly spoken: string;
}

function helpLines({ name, at, comment }: Completion): string[] {
  const lines = [
    comment ?? wordFor(HELP_STRINGS, name),
    at && STRINGS.editor.declaredIn({ place: `${at.file}:${at.line}` }),
  ];
  return lines.filter((line) => line !== undefined);
}

export function helpElement(completion: Completion): HTMLElement {
  const element = (tag: string, textContent: string): Node =>
    Object.assign(document.createElement(tag), { textContent });
  const box = Object.assign(document.createElement("div"), { className: "name-help" });
  box.append(
    ...completion.signatures.map((text) => element("code", text)),
    ...helpLines(completion).map((text) => element("p", text)),
  );
  return box;
}

export async function helpOn(state: EditorState, { from, to }: SelectionRange, ask: Ask): Promise<NameHelp | null> {
  const [completion] = await ask(state, from, state.sliceDoc(from, to));
  if (completion === undefined || (completion.kind === "keyword" && helpLines(completion).length === 0)) return null;
  const spoken = [...completion.signatures, ...helpLines(completion)].join(". ");
  return { pos: from, end: to, above: true, create: () => ({ dom: helpElement(completion) }), spoken };
}
