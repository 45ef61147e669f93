import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { drawnBitCount, layOutRows, type Palette, type Segment, type Stream } from "../../client/bits/bit_layout.ts";
import { fieldTarget, type Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { classes, pointsAt, useRevealedLit } from "../common/pointing.ts";
import { useIsPhone } from "../common/use_size.ts";
import { FlipCells, type Flipping } from "./flip_cells.tsx";

const LETTERS_PER_BIT = 2;

/** The label if it fits, or else its last part. A single bit has room for neither. */
function fittedLabel(label: string, bits: number): string {
  if (bits === 1) return "";
  return label.length <= bits * LETTERS_PER_BIT ? label : label.slice(label.lastIndexOf(".") + 1);
}

/** A segment's digits, with each run of changed bits marked. */
function Digits(
  { segment: { start, digits }, changed }: { segment: Segment; changed: ReadonlySet<number> },
): JSX.Element {
  const runs: { isChanged: boolean; text: string }[] = [];
  [...digits].forEach((digit, index) => {
    const isChanged = changed.has(start + index);
    if (runs.at(-1)?.isChanged !== isChanged) runs.push({ isChanged, text: "" });
    runs[runs.length - 1].text += digit;
  });
  return (
    <span class="digits">
      {runs.map(({ isChanged, text }, index) => isChanged ? <mark key={index}>{text}</mark> : text)}
    </span>
  );
}

export interface BitGridProps {
  readonly stream: Stream;
  readonly highlight: Highlight;
  /** The positions of the bits that the last edit changed. */
  readonly changed: ReadonlySet<number>;
  readonly palette: Palette;
  readonly flipping?: Flipping;
}

export function BitGrid({ stream, highlight, changed, palette, flipping }: BitGridProps): JSX.Element {
  const cursor = useSignal(0);
  const bitsPerRow = useIsPhone() ? 16 : 32;
  const rows = useMemo(() => layOutRows(stream, bitsPerRow), [stream, bitsPerRow]);
  const box = useRevealedLit<HTMLDivElement>(highlight);
  // A packet's headers can fill the box, so it opens on the row of its first data.
  const firstData = stream.spans?.find(({ role }) => role === "data") ??
    stream.spans?.find(({ path }) => path.length > 0);
  const firstDataRow = Math.floor((firstData?.start ?? 0) / bitsPerRow);
  useLayoutEffect(() => {
    const grid = box.current;
    if (!grid) return;
    const rowTops = [...grid.querySelectorAll<HTMLElement>(".bit-row")].slice(0, firstDataRow + 1)
      .map(({ offsetTop }) => offsetTop);
    const reachable = rowTops.findLast((top) => top - rowTops[0] <= grid.scrollHeight - grid.clientHeight);
    grid.scrollTo(0, (reachable ?? 0) - (rowTops[0] ?? 0));
  }, [firstDataRow, rows.length]);
  const segmentProps = (
    { span, start, digits }: Segment,
    rowStart: number,
    band: "written" | "read",
  ): JSX.HTMLAttributes<HTMLDivElement> => ({
    class: classes("segment", band, palette(span), highlight.spans.has(span) && "lit"),
    style: { gridColumn: `${start - rowStart + 2} / span ${digits.length}` },
    ...pointsAt(highlight, fieldTarget(span)),
  });
  return (
    <div
      class="bit-grid"
      ref={box}
      style={{ "--bits-per-row": bitsPerRow }}
      tabIndex={flipping?.isOn ? undefined : 0}
      role="group"
      aria-label={STRINGS.bits.grid}
    >
      <div aria-hidden={!flipping?.isOn}>
        {rows.map(({ start, segments, readSegments, bytes }) => (
          <div class="bit-row" key={start}>
            <span class="bit-offset">{start}</span>
            {segments.map((segment) => (
              <div key={segment.start} {...segmentProps(segment, start, "written")}>
                <span class="segment-label">{fittedLabel(segment.span.label, segment.digits.length)}</span>
                <Digits segment={segment} changed={changed} />
              </div>
            ))}
            {readSegments.length > 0 && <span class="read-band">{STRINGS.bits.readBand}</span>}
            {readSegments.map((segment) => (
              <div key={`read ${segment.start}`} {...segmentProps(segment, start, "read")}>
                <span class="segment-label">{fittedLabel(segment.span.label, segment.digits.length)}</span>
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
