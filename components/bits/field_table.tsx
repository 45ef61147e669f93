import { Fragment, type JSX } from "preact";
import { fieldColour } from "../../client/bit_layout.ts";
import { fieldTarget, type Highlight } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import type { Span } from "../../core/wire/mod.ts";
import { CapNotice, capped, shortened } from "../caps.tsx";
import { Identifier } from "../identifier.tsx";
import { classes, pointsAt, useRevealedLit } from "../pointing.ts";

/** The bunch, and the object if the bunch is not named after it. Anything deeper shows in the field's own label. */
function groupOf(span: Span | undefined): string {
  const [bunch = "", object = ""] = span?.path ?? [];
  return bunch.endsWith(object) ? bunch : `${bunch} › ${object}`;
}

export function FieldTable({ spans, highlight }: { spans: readonly Span[]; highlight: Highlight }): JSX.Element {
  const box = useRevealedLit<HTMLDivElement>(highlight);
  const { columns } = STRINGS.bits;
  return (
    <div class="field-table table-box" ref={box}>
      <table>
        <thead>
          <tr>
            <th>{columns.field}</th>
            <th class="number">{columns.start}</th>
            <th class="number">{columns.length}</th>
            <th>{columns.value}</th>
          </tr>
        </thead>
        <tbody>
          {capped(spans).map((span, index) => (
            <Fragment key={span.start}>
              {groupOf(span) !== groupOf(spans[index - 1]) && (
                <tr class="field-group">
                  <td colSpan={4}>{groupOf(span)}</td>
                </tr>
              )}
              <tr
                class={classes("pointable", span.role === "header" && "muted", highlight.spans.has(span) && "lit")}
                {...pointsAt(highlight, fieldTarget(span))}
              >
                <th scope="row">
                  <button type="button" class="plain">
                    <span class={classes("swatch", fieldColour(span))} />
                    <Identifier name={span.label || STRINGS.bits.unnamed} />
                  </button>
                </th>
                <td class="number">{span.start}</td>
                <td class="number">{span.length}</td>
                <td>
                  {shortened(span.value)}
                  {span.note && <span class="note-mark" title={span.note}>{STRINGS.bits.noteMark}</span>}
                </td>
              </tr>
              {span.note && span.note !== spans[index - 1]?.note && (
                <tr>
                  <td class="field-note" colSpan={4}>{STRINGS.bits.noteMark} {span.note}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      <CapNotice items={spans} />
    </div>
  );
}
