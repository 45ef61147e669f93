import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  type BitRow,
  drawnBitCount,
  layOutRows,
  type Palette,
  type Segment,
  type Stream,
} from "../../client/bits/bit_layout.ts";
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

interface RowProps extends Pick<BitGridProps, "highlight" | "changed" | "palette"> {
  readonly row: BitRow;
  readonly children: ComponentChildren;
}

/** An edit or a hover changes few of a packet's hundreds of rows, so a row is drawn again only if it looks different. */
function Row({ row, highlight, changed, palette, children }: RowProps): JSX.Element {
  const { start, segments, readSegments, bytes } = row;
  const classOf = ({ span }: Segment): string => palette(span) + (highlight.spans.has(span) ? " lit" : "");
  const lookOf = (segment: Segment): string => {
    const { span, start, digits } = segment;
    const marks = changed.size > 0 ? [...digits].map((_, index) => Number(changed.has(start + index))).join("") : "";
    return `${span.start} ${start} ${digits} ${marks} ${classOf(segment)} ${span.label}\n`;
  };
  const segmentProps = (segment: Segment, band: "written" | "read"): JSX.HTMLAttributes<HTMLDivElement> => ({
    class: classes("segment", band, classOf(segment)),
    style: { gridColumn: `${segment.start - start + 2} / span ${segment.digits.length}` },
    ...pointsAt(highlight, fieldTarget(segment.span)),
  });
  const cells = useMemo(() => (
    <>
      <span class="bit-offset">{start}</span>
      {segments.map((segment) => (
        <div key={segment.start} {...segmentProps(segment, "written")}>
          <span class="segment-label">{fittedLabel(segment.span.label, segment.digits.length)}</span>
          <Digits segment={segment} changed={changed} />
        </div>
      ))}
      {readSegments.length > 0 && <span class="read-band">{STRINGS.bits.readBand}</span>}
      {readSegments.map((segment) => (
        <div key={`read ${segment.start}`} {...segmentProps(segment, "read")}>
          <span class="segment-label">{fittedLabel(segment.span.label, segment.digits.length)}</span>
        </div>
      ))}
      {bytes.map((hex, index) => <span class="byte" key={`byte ${index}`}>{hex}</span>)}
    </>
  ), [segments.map(lookOf).join(), readSegments.map(lookOf).join(), bytes.join(), highlight.selection]);
  return <div class="bit-row">{cells}{children}</div>;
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
        {rows.map((row) => (
          <Row key={row.start} row={row} highlight={highlight} changed={changed} palette={palette}>
            {flipping && (
              <FlipCells
                flipping={flipping}
                start={row.start}
                bitsPerRow={bitsPerRow}
                bitCount={drawnBitCount(stream)}
                cursor={cursor}
              />
            )}
          </Row>
        ))}
      </div>
      {stream.bitCount === 0 && <p class="muted">{STRINGS.bits.empty}</p>}
      {stream.bitCount > drawnBitCount(stream) && (
        <p class="cap-notice">{STRINGS.bits.cappedGrid({ shown: drawnBitCount(stream), total: stream.bitCount })}</p>
      )}
    </div>
  );
}
