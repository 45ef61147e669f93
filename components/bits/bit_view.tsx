import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { digitsOf } from "../../client/bit_layout.ts";
import { totalLength } from "../../client/line_costs.ts";
import { STRINGS } from "../../client/strings.ts";
import { shortened } from "../caps.tsx";
import { BitGrid, type BitViewProps } from "./bit_grid.tsx";
import { FieldTable } from "./field_table.tsx";

const MOST_BINARY_DIGITS = 32;

/** Describes what is lit, and the bit order when nothing is. */
function FieldDetail({ stream, highlight }: BitViewProps): JSX.Element {
  const spans = [...highlight.spans];
  if (spans.length === 0) return <p class="field-detail muted">{STRINGS.bits.order}</p>;
  if (spans.length > 1) {
    return (
      <p class="field-detail">
        {STRINGS.bits.several({ count: spans.length, bits: STRINGS.bits.amount({ count: totalLength(spans) }) })}
      </p>
    );
  }
  const [{ label, value, start, length, note }] = spans;
  const binary = length > 1 && length <= MOST_BINARY_DIGITS &&
    STRINGS.bits.binary({ digits: [...digitsOf(stream.hex, start, start + length)].reverse().join("") });
  return (
    <p class="field-detail">
      <code>{label || STRINGS.bits.unnamed} = {shortened(value)}</code> {[
        length === 1
          ? STRINGS.bits.single({ bit: start })
          : STRINGS.bits.range({ first: start, last: start + length - 1 }),
        binary,
        note,
      ].filter(Boolean).join(" · ")}
    </p>
  );
}

/** A stream as a grid of bits and a table of fields. */
export function BitView({ stream, highlight, flipping }: BitViewProps): JSX.Element {
  const [listsHeaders, setListsHeaders] = useState(false);
  const spans = stream.spans ?? [];
  const data = spans.filter(({ role }) => role === "data");
  const headerBits = totalLength(spans) - totalLength(data);
  // Where bits can be flipped, the grey ones are those left unread, and not headers.
  const canFoldHeaders = !flipping && headerBits > 0 && data.length > 0;
  return (
    <div class="bit-view result">
      <BitGrid flipping={flipping} stream={stream} highlight={highlight} />
      <FieldDetail stream={stream} highlight={highlight} />
      <FieldTable spans={canFoldHeaders && !listsHeaders ? data : spans} highlight={highlight} />
      {canFoldHeaders && (
        <label class="toggle">
          <input type="checkbox" checked={listsHeaders} onChange={() => setListsHeaders(!listsHeaders)} />
          {STRINGS.bits.headers({ bits: STRINGS.bits.amount({ count: headerBits }) })}
        </label>
      )}
    </div>
  );
}
