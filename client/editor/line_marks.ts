import { type EditorState, type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, gutter, GutterMarker } from "@codemirror/view";
import { costText, type LineCost } from "../line_costs.ts";
import { STRINGS } from "../strings.ts";

class CostMarker extends GutterMarker {
  constructor(private readonly cost: LineCost) {
    super();
  }

  override eq(other: CostMarker): boolean {
    return costText(other.cost) === costText(this.cost) && other.cost.bits === this.cost.bits;
  }

  override toDOM(): Node {
    const title = `${STRINGS.editor.cost}: ${STRINGS.bits.amount({ count: this.cost.bits })}`;
    const label = { textContent: costText(this.cost), title };
    return Object.assign(document.createElement("span"), label);
  }
}

const setCosts = StateEffect.define<RangeSet<GutterMarker>>();
const setLitLines = StateEffect.define<DecorationSet>();

/** Marks move with their lines as the reader types, until the next result replaces them. */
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

function hasLine(doc: Text, line: number): boolean {
  return line >= 1 && line <= doc.lines;
}

export function costsEffect({ doc }: EditorState, costs: ReadonlyMap<number, LineCost>): StateEffect<unknown> {
  const marks = [...costs].filter(([line]) => hasLine(doc, line));
  return setCosts.of(RangeSet.of(marks.map(([line, cost]) => new CostMarker(cost).range(doc.line(line).from)), true));
}

export function litLinesEffect({ doc }: EditorState, lines: readonly number[]): StateEffect<unknown> {
  const marks = [...new Set(lines)].filter((line) => hasLine(doc, line));
  return setLitLines.of(Decoration.set(marks.map((line) => LIT_LINE.range(doc.line(line).from)), true));
}
