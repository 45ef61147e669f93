/**
 * The base of `BitWriter` and `BitReader`, as `FArchive` is in Unreal, and the types that hold finished bits. Bits fill
 * each byte from its lowest bit up, and labels never change which bits are moved.
 */
import { EMPTY_CONTEXT, joinLabel, makeSpan, type Span, type SpanContext } from "./spans.ts";

/** A run of bits within a larger array, which spares a copy. Bit `i` of `bytes` is bit `i % 8` of byte `i >> 3`. */
export interface BitRange {
  readonly bytes: Uint8Array;
  /** Where in `bytes` the first bit is, if not at 0. */
  readonly start?: number;
  readonly bitCount: number;
  /** Absent when the bits were written without labels. */
  readonly spans?: readonly Span[];
}

/**
 * The `BitRange` that streams hand out. It is a class and not a literal since V8, having seen some ranges live long,
 * would put every later one straight into its old space.
 */
export class BitSlice implements BitRange {
  constructor(
    readonly bytes: Uint8Array,
    readonly start: number,
    readonly bitCount: number,
    readonly spans: readonly Span[] | undefined,
  ) {}
}

/** Bits with bytes of their own. Unused top bits are zero. */
export interface Bits extends BitRange {
  readonly start?: 0;
}

export interface LabelledBits extends Bits {
  readonly spans: readonly Span[];
}

/**
 * What a writer and a reader share, so that each encoding is written once for both directions, as with `FArchive`.
 * An encoding takes the value to write, which a reader ignores, and returns the value that is on the wire.
 */
export abstract class BitStream {
  abstract readonly saving: boolean;
  position = 0;
  /** What the next spans are labelled with. */
  context: SpanContext = EMPTY_CONTEXT;
  /** Why the stream can no longer be trusted; the first reason is kept. */
  error: string | undefined;
  /** Absent if the stream keeps no labels, which is faster. */
  spans: Span[] | undefined;
  private labelledUpTo = 0;

  constructor(labelled: boolean) {
    this.spans = labelled ? [] : undefined;
  }

  /** Moves the low `count` bits (0 to 32), unlabelled, and returns them as an unsigned number. */
  abstract bits(value: number, count: number): number;

  /** Names every bit moved since the previous label. */
  label(part: string, value: string | number | bigint | boolean): void {
    if (this.spans === undefined || this.position === this.labelledUpTo) return;
    const { context, labelledUpTo: start } = this;
    this.spans.push(
      makeSpan(start, this.position - start, joinLabel(context.name, part), `${value}`, context.path, context),
    );
    this.labelledUpTo = this.position;
  }

  /** Moves `count` bits, and labels them as `part` of the current value. */
  field(value: number, count: number, part = ""): number {
    const moved = this.bits(value, count);
    if (this.spans !== undefined) this.label(part, moved);
    return moved;
  }

  flag(value: boolean, part = ""): boolean {
    return this.field(value ? 1 : 0, 1, part) === 1;
  }

  /** Runs `action` with a changed context. */
  within<T>(change: Partial<SpanContext>, action: () => T): T {
    if (this.spans === undefined) return action();
    const outer = this.context;
    this.context = { ...outer, ...change };
    try {
      return action();
    } finally {
      this.context = outer;
    }
  }

  /** Runs `action` on a part of the current value. */
  part<T>(part: string, action: () => T): T {
    return this.spans === undefined ? action() : this.within({ name: joinLabel(this.context.name, part) }, action);
  }

  /** As `part`, for code that is too hot to make a closure. It returns the `context` to put back afterwards. */
  enterPart(part: string): SpanContext {
    const outer = this.context;
    if (this.spans !== undefined) this.context = { ...outer, name: joinLabel(outer.name, part) };
    return outer;
  }

  fail(reason: string): void {
    this.error ??= reason;
  }

  protected startOver(labelled: boolean): void {
    this.position = this.labelledUpTo = 0;
    this.context = EMPTY_CONTEXT;
    this.error = undefined;
    this.spans = labelled ? [] : undefined;
  }

  /** Takes over the spans of bits that were copied in, ending at the current position. */
  protected adoptSpans(spans: readonly Span[], from: number, to: number): void {
    if (this.spans === undefined) return;
    const shift = this.position - to;
    const outer = this.context.path;
    for (const span of spans) {
      const start = Math.max(span.start, from);
      const end = Math.min(span.start + span.length, to);
      if (start >= end) continue;
      const path = outer.length === 0 ? span.path : [...outer, ...span.path];
      this.spans.push(makeSpan(start + shift, end - start, span.label, span.value, path, span));
    }
    this.labelledUpTo = this.position;
  }
}

/** Reads up to 32 bits at any offset. Bytes past the end read as zero. */
export function peekBits(bytes: Uint8Array, position: number, count: number): number {
  const index = position >>> 3;
  const offset = position & 7;
  let word = 0;
  if (index + 3 < bytes.length) {
    word = bytes[index] | bytes[index + 1] << 8 | bytes[index + 2] << 16 | bytes[index + 3] << 24;
  } else for (let at = bytes.length - 1; at >= index; at--) word = word << 8 | bytes[at];
  word >>>= offset;
  if (offset + count > 32) word |= bytes[index + 4] << (32 - offset);
  return (count === 32 ? word : word & ~(-1 << count)) >>> 0;
}
