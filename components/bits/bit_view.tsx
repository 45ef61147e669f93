import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { digitsOf, misreadSpans, paletteOf, type Stream } from "../../client/bits/bit_layout.ts";
import { changedBits } from "../../client/bits/changed_bits.ts";
import { dataOf } from "../../client/bits/field_tree.ts";
import { totalLength } from "../../client/bits/line_costs.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { shortened } from "../common/caps.tsx";
import { BitGrid, type BitGridProps } from "./bit_grid.tsx";
import { FieldTable } from "./field_table.tsx";

const words = STRINGS.bits;
const MAX_BINARY_DIGITS = 32;
const SIDES = ["written", "read"] as const;
const NO_BITS: ReadonlySet<number> = new Set();

/** Describes what is lit, and the bit order when nothing is. */
function FieldDetail({ stream, highlight, changed }: Omit<BitGridProps, "palette">): JSX.Element {
  const misread = new Set(misreadSpans(stream));
  const written = [...highlight.spans].filter((span) => !misread.has(span));
  const spans = written.length > 0 ? written : [...highlight.spans];
  if (spans.length === 0) {
    return (
      <p class="field-detail muted">
        {changed.size > 0 && <mark>{words.changed({ count: changed.size })}</mark>} {words.order}
      </p>
    );
  }
  if (spans.length > 1) {
    const bits = words.amount({ count: totalLength(spans) });
    return <p class="field-detail">{words.several({ count: spans.length, bits })}</p>;
  }
  const [{ label, value, start, length, note }] = spans;
  const place = length === 1 ? words.single({ bit: start }) : words.range({ first: start, last: start + length - 1 });
  const binary = length > 1 && length <= MAX_BINARY_DIGITS && start + length <= stream.bitCount &&
    words.binary({ digits: [...digitsOf(stream.hex, start, start + length)].reverse().join("") });
  const facts = [place, binary, note].filter(Boolean).join(" · ");
  return (
    <p class="field-detail">
      <code>{label || words.unnamed} = {shortened(value)}</code> {facts}
    </p>
  );
}

interface BitViewProps extends Omit<BitGridProps, "changed" | "palette"> {
  /** The same stream before the last edit. */
  readonly previous?: Stream;
}

/** A stream as a grid of bits and a tree of fields. */
export function BitView({ stream, previous, highlight, flipping }: BitViewProps): JSX.Element {
  const [listsHeaders, setListsHeaders] = useState(false);
  const [side, setSide] = useState<typeof SIDES[number]>("written");
  const changed = useMemo(() => changedBits(previous, stream), [previous, stream]);
  const palette = useMemo(() => paletteOf(stream), [stream]);
  const spans = stream.spans ?? [];
  const headerBits = totalLength(spans) - totalLength(dataOf(spans));
  // Where bits can be flipped, the grey ones are those left unread, and not headers.
  const canFoldHeaders = !flipping && headerBits > 0 && spans.some(({ path }) => path.length > 0);
  const [firstMisread] = misreadSpans(stream);
  const readBits = totalLength(stream.readSpans ?? spans);
  const misreading = firstMisread
    ? words.outOfStep({ bit: firstMisread.start })
    : readBits < totalLength(spans) && words.stopsShort({ bit: readBits });
  const listsRead = misreading !== false && side === "read";
  return (
    <div class="bit-view result">
      <BitGrid palette={palette} flipping={flipping} stream={stream} changed={changed} highlight={highlight} />
      <FieldDetail stream={stream} changed={changed} highlight={highlight} />
      {misreading && (
        <div class="misread-bar">
          <p>{misreading}</p>
          {SIDES.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === side}
              onClick={() => setSide(name)}
            >
              {words.sides[name]}
            </button>
          ))}
        </div>
      )}
      {stream.spans && (
        <FieldTable
          spans={listsRead ? stream.readSpans ?? spans : spans}
          changed={listsRead ? NO_BITS : changed}
          palette={palette}
          listsHeaders={listsHeaders || !canFoldHeaders}
          highlight={highlight}
        >
          {canFoldHeaders && (
            <label class="toggle">
              <input type="checkbox" checked={listsHeaders} onChange={() => setListsHeaders(!listsHeaders)} />
              {words.headers({ bits: words.amount({ count: headerBits }) })}
            </label>
          )}
        </FieldTable>
      )}
    </div>
  );
}
