import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { drawnBitCount, fieldColour, layOutRows, type Stream } from "../../client/bit_layout.ts";
import { fieldTarget, type Highlight } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import { classes, pointsAt, useRevealedLit } from "../pointing.ts";
import { FlipCells, type Flipping } from "./flip_cells.tsx";

const LETTERS_PER_BIT = 2;

/** The label if it fits, or else its last part. A single bit has room for neither. */
function fittedLabel(label: string, bits: number): string {
  if (bits === 1) return "";
  return label.length <= bits * LETTERS_PER_BIT ? label : label.slice(label.lastIndexOf(".") + 1);
}

function useBitsPerRow(): number {
  const [isNarrow, setNarrow] = useState(false);
  useEffect(() => {
    const query = matchMedia("(max-width: 480px)");
    const update = (): void => setNarrow(query.matches);
    update();
    query.addEventListener("change", update);
    return (): void => query.removeEventListener("change", update);
  }, []);
  return isNarrow ? 16 : 32;
}

export interface BitViewProps {
  readonly stream: Stream;
  readonly highlight: Highlight;
  readonly flipping?: Flipping;
}

export function BitGrid({ stream, highlight, flipping }: BitViewProps): JSX.Element {
  const cursor = useSignal(0);
  const bitsPerRow = useBitsPerRow();
  const rows = useMemo(() => layOutRows(stream, bitsPerRow), [stream, bitsPerRow]);
  const box = useRevealedLit<HTMLDivElement>(highlight);
  // A packet's headers can fill the box, so it opens on the row of its first data.
  const firstDataRow = Math.floor((stream.spans?.find(({ role }) => role === "data")?.start ?? 0) / bitsPerRow);
  useLayoutEffect(() => {
    const drawn = box.current?.querySelectorAll<HTMLElement>(".bit-row");
    if (drawn?.[firstDataRow]) box.current?.scrollTo(0, drawn[firstDataRow].offsetTop - drawn[0].offsetTop);
  }, [firstDataRow]);
  return (
    <div class="bit-grid" ref={box} style={{ "--bits-per-row": bitsPerRow }}>
      <div role={flipping?.isOn ? "group" : "img"} aria-label={STRINGS.bits.grid}>
        {rows.map(({ start, segments, bytes }) => (
          <div class="bit-row" key={start}>
            <span class="bit-offset">{start}</span>
            {segments.map(({ span, digits }) => (
              <div
                key={span.start}
                class={classes("segment", fieldColour(span), highlight.spans.has(span) && "lit")}
                style={{ gridColumnEnd: `span ${digits.length}` }}
                {...pointsAt(highlight, fieldTarget(span))}
              >
                <span class="segment-label">{fittedLabel(span.label, digits.length)}</span>
                <span class="digits">{digits}</span>
              </div>
            ))}
            {bytes.map((hex, index) => <span class="byte" key={`byte ${index}`}>{hex}</span>)}
            {flipping && (
              <FlipCells
                key="flips"
                flipping={flipping}
                start={start}
                bitsPerRow={bitsPerRow}
                bitCount={drawnBitCount(stream)}
                cursor={cursor}
              />
            )}
          </div>
        ))}
      </div>
      {stream.bitCount === 0 && <p class="muted">{STRINGS.bits.empty}</p>}
      {stream.bitCount > drawnBitCount(stream) && (
        <p class="cap-notice">{STRINGS.bits.cappedGrid({ shown: drawnBitCount(stream), total: stream.bitCount })}</p>
      )}
    </div>
  );
}
