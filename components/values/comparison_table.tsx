import type { JSX } from "preact";
import type { Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { MemberComparison } from "../../core/serializer/mod.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { classes, pointsAt, useRevealedLit } from "../common/pointing.ts";

/** The headings. Without one for `sent`, that column is left out. */
export interface ComparisonColumns {
  readonly sent?: string;
  readonly received: string;
}

interface ComparisonTableProps {
  readonly columns?: ComparisonColumns;
  readonly members: readonly MemberComparison[];
  readonly highlight: Highlight;
}

/** What was sent beside what was received. */
export function ComparisonTable(
  { members, highlight, columns = STRINGS.values.columns }: ComparisonTableProps,
): JSX.Element {
  const box = useRevealedLit<HTMLElement>(highlight);
  const words = STRINGS.values;
  return (
    <section class="comparison table-box result" aria-label={words.comparison} ref={box}>
      <table>
        <thead>
          <tr>
            <th>{words.columns.member}</th>
            {columns.sent && <th>{columns.sent}</th>}
            <th>{columns.received}</th>
          </tr>
        </thead>
        <tbody>
          {capped(members).map(({ path, sent, received, status, error }) => (
            <tr
              key={path}
              class={classes("pointable", highlight.hasMember({ path }) && "lit")}
              {...pointsAt(highlight, { kind: "member", path })}
            >
              <th scope="row">
                <button type="button" class="plain">{path}</button>
              </th>
              {columns.sent && <td>{shortened(sent)}</td>}
              <td>
                {shortened(received)} {status === "different" && <span class="badge warning">{words.different}</span>}
                {status === "rounded" && (
                  <span class="badge">
                    {error === undefined ? words.rounded : words.offBy({ error: String(Number(error.toPrecision(2))) })}
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <CapNotice items={members} />
    </section>
  );
}
