import type { Span } from "../../core/wire/mod.ts";

/** A stream to show: a struct's bits or a packet. */
export interface Stream {
  readonly bitCount: number;
  readonly hex: string;
  readonly spans?: readonly Span[];
  /** The fields as the receiver read them. */
  readonly readSpans?: readonly Span[];
}

/** The part of a field that lies in one row. */
export interface Segment {
  readonly span: Span;
  readonly start: number;
  readonly digits: string;
}

export interface BitRow {
  readonly start: number;
  readonly segments: Segment[];
  /** The fields as the receiver read them, from the first that differs from what the sender wrote. */
  readonly readSegments: Segment[];
  /** The hex of each of its bytes. */
  readonly bytes: readonly string[];
}

/** The size of a full packet. */
const MAX_DRAWN_BITS = 8192;
/**
 * The limit for a stream with no fields. Such bits say little, and playing a large run draws hundreds of those streams.
 */
const MAX_UNLABELLED_BITS = 256;
const MAX_DRAWN_FIELDS = 1024;
const FIELD_COLOURS = 6;

export function drawnBitCount({ bitCount, spans }: Stream): number {
  return Math.min(spans?.[MAX_DRAWN_FIELDS]?.start ?? bitCount, spans ? MAX_DRAWN_BITS : MAX_UNLABELLED_BITS);
}

export function drawnSpans(stream: Stream | undefined): readonly Span[] {
  return stream?.spans?.slice(0, MAX_DRAWN_FIELDS).filter(({ start }) => start < MAX_DRAWN_BITS) ?? [];
}

/** The fields that the receiver read, from the first that differs from the sender's. Empty if the two agree. */
export function misreadSpans(stream: Stream | undefined): readonly Span[] {
  const { spans = [], readSpans = [] } = stream ?? {};
  const first = readSpans.findIndex(({ length, label }, index) =>
    length !== spans[index]?.length || label !== spans[index].label
  );
  return first < 0 ? [] : readSpans.slice(first, first + MAX_DRAWN_FIELDS);
}

/** Bits in stream order, in which each byte gives its lowest bit first. */
export function digitsOf(hex: string, start: number, end: number): string {
  let digits = "";
  for (let bit = start; bit < end; bit++) {
    const at = (bit >> 3) * 2;
    digits += (parseInt(hex.slice(at, at + 2), 16) >> (bit & 7)) & 1;
  }
  return digits;
}

/** `bitsPerRow` is a multiple of 8. */
export function layOutRows(stream: Stream, bitsPerRow: number): BitRow[] {
  const drawnBits = drawnBitCount(stream);
  const rows = Array.from({ length: Math.ceil(drawnBits / bitsPerRow) }, (_, index): BitRow => {
    const start = index * bitsPerRow;
    const bytes = stream.hex.slice(start / 4, (start + bitsPerRow) / 4).match(/../g) ?? [];
    return { start, segments: [], readSegments: [], bytes };
  });
  const place = (span: Span, band: "segments" | "readSegments"): void => {
    const spanEnd = Math.min(span.start + span.length, drawnBits);
    for (let start = span.start; start < spanEnd;) {
      const row = rows[Math.floor(start / bitsPerRow)];
      const end = Math.min(spanEnd, row.start + bitsPerRow);
      row[band].push({ span, start, digits: digitsOf(stream.hex, start, end) });
      start = end;
    }
  };
  const unlabelled: Span = { start: 0, length: stream.bitCount, label: "", value: "", path: [], role: "header" };
  for (const span of stream.spans ? drawnSpans(stream) : [unlabelled]) place(span, "segments");
  for (const span of misreadSpans(stream)) place(span, "readSegments");
  return rows;
}

function hashOf(label: string): number {
  let hash = 0;
  for (let index = 0; index < label.length; index++) hash = (hash * 31 + label.charCodeAt(index)) % 65521;
  return hash;
}

/** Gives a field's colour, as a class name. */
export type Palette = (span: Span) => string;

/**
 * A field's colour comes from a hash of its label, so an edit does not reshuffle colours. It takes the next colour only
 * if the field before it has the same one.
 */
export function paletteOf(stream: Stream): Palette {
  const colours = new Map<string, number>();
  let before: number | undefined;
  for (const { role, label } of drawnSpans(stream)) {
    const own = hashOf(label) % FIELD_COLOURS;
    if (role === "data" && !colours.has(label)) colours.set(label, own === before ? (own + 1) % FIELD_COLOURS : own);
    before = role === "data" ? colours.get(label) : undefined;
  }
  return ({ role, label }) =>
    role === "header" ? "tint-header" : `tint-${colours.get(label) ?? hashOf(label) % FIELD_COLOURS}`;
}
