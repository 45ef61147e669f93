import {
  type EditorState,
  type Extension,
  RangeSet,
  type RangeValue,
  StateEffect,
  type StateEffectType,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, gutter, GutterMarker } from "@codemirror/view";
import { costText, type LineCost } from "../bits/line_costs.ts";
import { STRINGS } from "../strings/mod.ts";

class CostMarker extends GutterMarker {
  constructor(private readonly cost: LineCost) {
    super();
  }

  override eq(other: CostMarker): boolean {
    const { bits, sends, isEven } = this.cost;
    return other.cost.bits === bits && other.cost.sends === sends && other.cost.isEven === isEven;
  }

  override toDOM(): Node {
    const title = `${STRINGS.editor.cost}: ${STRINGS.bits.amount({ count: this.cost.bits })}`;
    const label = { textContent: costText(this.cost), title };
    return Object.assign(document.createElement("span"), label);
  }
}

const setCosts = StateEffect.define<RangeSet<GutterMarker>>();
const setLitLines = StateEffect.define<DecorationSet>();

/** Marks move with their lines as the user types, until the next result replaces them. */
const costField = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setCosts))?.value ?? marks.map(changes),
});

const litField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setLitLines))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const LIT_LINE = Decoration.line({ class: "lit" });

export const lineMarks: Extension = [
  costField,
  litField,
  gutter({ class: "cost-gutter", side: "after", markers: ({ state }) => state.field(costField) }),
];

/** The nearest place in the text to a line and a column, which count from 1. */
export function offsetOf({ doc }: EditorState, line: number, column: number): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

function hasLine(doc: Text, line: number): boolean {
  return line >= 1 && line <= doc.lines;
}

/**
 * Dispatches only if the marks differ. Most keys change none, and any dispatch makes the editor measure itself again.
 */
function replaceMarks<Mark extends RangeValue>(
  view: EditorView,
  field: StateField<RangeSet<Mark>>,
  replace: StateEffectType<RangeSet<Mark>>,
  byLine: readonly (readonly [line: number, mark: Mark])[],
): void {
  const { doc } = view.state;
  const ranges = byLine.filter(([line]) => hasLine(doc, line)).map(([line, mark]) => mark.range(doc.line(line).from));
  const marks = RangeSet.of(ranges, true);
  if (!RangeSet.eq([view.state.field(field)], [marks])) view.dispatch({ effects: replace.of(marks) });
}

export function showCosts(view: EditorView, costs: ReadonlyMap<number, LineCost>): void {
  replaceMarks(view, costField, setCosts, [...costs].map(([line, cost]) => [line, new CostMarker(cost)]));
}

export function lightLines(view: EditorView, lines: readonly number[]): void {
  replaceMarks(view, litField, setLitLines, [...new Set(lines)].map((line) => [line, LIT_LINE]));
}
