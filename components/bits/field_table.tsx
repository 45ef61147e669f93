import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Palette } from "../../client/bits/bit_layout.ts";
import {
  type FieldGroup,
  type FieldRow,
  fieldRows,
  fieldTree,
  isGroup,
  soleValue,
} from "../../client/bits/field_tree.ts";
import { totalLength } from "../../client/bits/line_costs.ts";
import { fieldTarget, type Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { Span } from "../../core/wire/mod.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { Identifier } from "../common/identifier.tsx";
import { classes, pointsAt, useRevealedLit } from "../common/pointing.ts";

const words = STRINGS.bits;

interface RowProps {
  readonly row: FieldRow;
  readonly highlight: Highlight;
  readonly changed: ReadonlySet<number>;
  readonly palette: Palette;
}

/** The field whose value a row shows. */
function valueIn({ node, isOpen }: FieldRow): Span | undefined {
  if (!isGroup(node)) return node;
  return isOpen === undefined ? soleValue(node) : undefined;
}

function Value({ span, changed }: { span: Span; changed: ReadonlySet<number> }): JSX.Element {
  const isChanged = [...changed].some((bit) => bit >= span.start && bit < span.start + span.length);
  return (
    <span class="value">
      {isChanged ? <mark>{shortened(span.value)}</mark> : shortened(span.value)}
      {isChanged && <span class="visually-hidden">{words.changedField}</span>}
      {span.note && <span class="note-mark" title={span.note}>{words.noteMark}</span>}
    </span>
  );
}

/** Under `Homing`, the field `Homing.Mode` is just `Mode`. */
function ownName({ label, path }: Span): string {
  const prefix = `${path.at(-1)}.`;
  return path.length > 2 && label.startsWith(prefix) ? label.slice(prefix.length) : label;
}

function SpanRow({ span, row, highlight, changed, palette }: RowProps & { span: Span }): JSX.Element {
  return (
    <tr
      class={classes("pointable", span.role === "header" && "muted", highlight.spans.has(span) && "lit")}
      {...pointsAt(highlight, fieldTarget(span))}
    >
      <th scope="row" style={{ "--depth": row.depth }}>
        <button type="button" class="plain">
          <span class={classes("swatch", palette(span))} />
          <Identifier name={ownName(span) || words.unnamed} />
        </button>
      </th>
      <td class="number">{span.start}</td>
      <td class="number">{span.length}</td>
      <td>
        <Value span={span} changed={changed} />
      </td>
    </tr>
  );
}

function levelOf({ depth, name, children, spans }: FieldGroup): string {
  const isSet = (flag: string): boolean => spans.some(({ label, value }) => label === `Bunch.${flag}` && value === "1");
  if (depth === 0) return words.levels[isSet("Closes") ? "closing" : isSet("Opens") ? "opening" : "bunch"];
  if (name.endsWith("()")) return words.levels.rpc;
  return depth === 1 && children.some(isGroup) ? words.levels.object : "";
}

function GroupRow(
  { group, row, highlight, changed, palette, onToggle }: RowProps & { group: FieldGroup; onToggle: () => void },
): JSX.Element {
  const [{ start }] = group.spans;
  const length = totalLength(group.spans);
  const name = group.name.replace(/^Bunch: /, "");
  const value = valueIn(row);
  // A folded group stands for the fields in it.
  const isSpanLit = (span: Span): boolean => highlight.spans.has(span);
  const isLit = row.isOpen ? group.spans.every(isSpanLit) : group.spans.some(isSpanLit);
  return (
    <tr
      class={classes("pointable", !value && "field-group", isLit && "lit")}
      {...pointsAt(highlight, value ? fieldTarget(value) : { kind: "range", start, end: start + length })}
    >
      <th scope="row" style={{ "--depth": row.depth }}>
        <button
          type="button"
          class="plain"
          aria-expanded={row.isOpen}
          onClick={row.isOpen === undefined ? undefined : onToggle}
        >
          <span class={value ? classes("swatch", palette(value)) : "twisty"} />
          <Identifier name={name} />
        </button>
      </th>
      <td class="number">{start}</td>
      <td class="number">{length}</td>
      <td>{value ? <Value span={value} changed={changed} /> : <span class="level">{levelOf(group)}</span>}</td>
    </tr>
  );
}

interface FieldTableProps extends Omit<RowProps, "row"> {
  readonly spans: readonly Span[];
  readonly listsHeaders: boolean;
  /** Goes in the heading of the values. */
  readonly children?: ComponentChildren;
}

/** The fields of a stream. Those of a packet hang from its bunches, objects and properties. */
export function FieldTable({ spans, listsHeaders, children, ...shared }: FieldTableProps): JSX.Element {
  const box = useRevealedLit<HTMLDivElement>(shared.highlight);
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => fieldRows(fieldTree(spans), listsHeaders, folded), [spans, listsHeaders, folded]);
  const noteOf = (row: FieldRow | undefined): string | undefined => row && valueIn(row)?.note;
  return (
    <div class="field-table table-box" ref={box}>
      <table>
        <thead>
          <tr>
            <th>
              <div>{words.columns.field} {children}</div>
            </th>
            <th class="number">{words.columns.start}</th>
            <th class="number">{words.columns.length}</th>
            <th>{words.columns.value}</th>
          </tr>
        </thead>
        <tbody>
          {capped(rows).map((row, index) => {
            const { node } = row;
            return (
              <Fragment key={isGroup(node) ? node.key : node.start}>
                {isGroup(node)
                  ? (
                    <GroupRow
                      {...shared}
                      group={node}
                      row={row}
                      onToggle={() => setFolded(folded.symmetricDifference(new Set([node.key])))}
                    />
                  )
                  : <SpanRow {...shared} span={node} row={row} />}
                {noteOf(row) && noteOf(row) !== noteOf(rows[index - 1]) && (
                  <tr>
                    <td class="field-note" colSpan={4}>{words.noteMark} {noteOf(row)}</td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      <CapNotice items={rows} />
    </div>
  );
}
