import type { Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

export const TAB_SIZE = 4;
/** Past this many lines, wrapped lines go without their hanging indent. */
const MAX_INDENTED_LINES = 2000;

/** Unreal's signatures are long. A wrapped line continues one step to the right of where it began. */
export const hangingIndent: Extension = EditorView.decorations.compute(["doc"], ({ doc }): DecorationSet => {
  const lines = Array.from({ length: Math.min(doc.lines, MAX_INDENTED_LINES) }, (_, index) => doc.line(index + 1));
  return Decoration.set(lines.map(({ from, text }) => {
    const indent = text.slice(0, text.search(/\S|$/)).replaceAll("\t", " ".repeat(TAB_SIZE)).length;
    // Whole tab stops, or the line's own tabs would be drawn short.
    const tabs = Math.floor(Math.min(indent, 20) / TAB_SIZE) + 1;
    return Decoration.line({ attributes: { style: `--hanging-tabs: ${tabs}` } }).range(from);
  }));
});

const breakable = new MatchDecorator({ regexp: /\((?!\))|::/g, decoration: Decoration.mark({ class: "soft-break" }) });

/** Lets a line wrap after `(` and `::`. On a phone it would otherwise wrap in the middle of a name. */
export const softBreaks: Extension = ViewPlugin.define((view) => ({
  marks: breakable.createDeco(view),
  update(update: ViewUpdate): void {
    this.marks = breakable.updateDeco(update, this.marks);
  },
}), { decorations: ({ marks }) => marks });
