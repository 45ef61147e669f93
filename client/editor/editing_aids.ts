/**
 * What the editor can do without: the C++ grammar, completion, underlined problems and the view of changes. They are a
 * script of their own, which is downloaded once the text can be edited.
 */
import { cpp } from "@codemirror/lang-cpp";
import { type Diagnostic as InlineDiagnostic, diagnosticCount, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import type { CompletionClient } from "../completion/completion_client.ts";
import { assistance } from "./assistance.ts";
import { diagnosticKind, isYaml } from "./diagnostic_kinds.ts";
import { offsetOf } from "./line_marks.ts";
import { diffAgainst } from "./solution_diff.ts";

export { firstChangedLine } from "./solution_diff.ts";

/** `original` is the text that the file is shown as a change to. */
export function aidsFor(fileName: string, original: string | undefined, client: CompletionClient): Extension {
  return [
    isYaml(fileName) ? [] : cpp(),
    assistance(client, fileName),
    original === undefined ? [] : diffAgainst(original),
    keymap.of([{ key: "F8", run: nextDiagnostic }]),
    EditorView.contentAttributes.of({ "data-aided": "" }),
  ];
}

/** A diagnostic has only a start, so the word there is underlined. Where no word is, the rest of the line is. */
function inlineDiagnostic(state: EditorState, diagnostic: Diagnostic): InlineDiagnostic {
  const at = offsetOf(state, diagnostic.line, diagnostic.column);
  const line = state.doc.lineAt(at);
  const codeStart = line.from + line.text.search(/\S|$/);
  return {
    from: Math.max(at, codeStart),
    to: at < codeStart ? line.to : Math.max(state.wordAt(at)?.to ?? line.to, Math.min(at + 1, line.to)),
    severity: diagnostic.severity === "note" ? "info" : diagnostic.severity,
    message: `${diagnosticKind(diagnostic)}: ${diagnostic.message}`,
  };
}

export function underline(view: EditorView, diagnostics: readonly Diagnostic[]): void {
  const { state } = view;
  if (diagnostics.length === 0 && diagnosticCount(state) === 0) return;
  view.dispatch(setDiagnostics(state, diagnostics.map((diagnostic) => inlineDiagnostic(state, diagnostic))));
}
