import { getChunks, unifiedMergeView } from "@codemirror/merge";
import type { EditorState, Extension } from "@codemirror/state";

/**
 * Shows the document as changes to `original`. `editor.css` also marks each changed line with a sign, for users who
 * cannot tell the colours apart.
 */
export function diffAgainst(original: string): Extension {
  return unifiedMergeView({ original, mergeControls: false, gutter: false, highlightChanges: false });
}

export function firstChangedLine(state: EditorState): number | undefined {
  const first = getChunks(state)?.chunks[0];
  return first && state.doc.lineAt(Math.min(first.fromB, state.doc.length)).number;
}
