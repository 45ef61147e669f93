/** Underlines problems in the text. It is downloaded when a file first has one. */
import { type Diagnostic as InlineDiagnostic, diagnosticCount, setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { diagnosticKind } from "./diagnostic_kinds.ts";
import { offsetOf } from "./line_marks.ts";

export { nextDiagnostic } from "@codemirror/lint";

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
