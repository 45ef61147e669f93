/**
 * Reads bits, as Unreal's `FBitReader` does. Bad input never throws: reading past the end sets `error`, and that read
 * and all later ones give zero.
 */
import { type BitRange, type Bits, BitSlice, BitStream, peekBits } from "./bit_stream.ts";
import { copyBits } from "./slab.ts";
import type { SpanContext } from "./spans.ts";

/** The first read that asked for more bits than were left. */
export interface Overrun {
  readonly position: number;
  readonly wanted: number;
  readonly context: SpanContext;
}

export class BitReader extends BitStream {
  readonly saving = false;
  bitCount: number;
  overrun: Overrun | undefined;
  private bytes: Uint8Array;
  private start: number;

  constructor(source: BitRange, labelled = false) {
    super(labelled);
    this.bytes = source.bytes;
    this.start = source.start ?? 0;
    this.bitCount = source.bitCount;
  }

  /** Makes this an unlabelled reader of `source`, which is faster than making a new one. */
  reopen(source: BitRange): this {
    this.startOver(false);
    this.overrun = undefined;
    this.bytes = source.bytes;
    this.start = source.start ?? 0;
    this.bitCount = source.bitCount;
    return this;
  }

  get bitsLeft(): number {
    return this.bitCount - this.position;
  }

  bits(_ignored: number, count: number): number {
    const { position } = this;
    if ((position + count > this.bitCount || this.overrun !== undefined) && !this.require(count)) return 0;
    this.position = position + count;
    return peekBits(this.bytes, this.start + position, count);
  }

  /** Whether `count` more bits can be read; records the overrun if not. */
  require(count: number): boolean {
    if (this.overrun !== undefined) return false;
    if (this.position + count <= this.bitCount) return true;
    this.overrun = { position: this.position, wanted: count, context: this.context };
    this.fail(`tried to read ${count} bits with ${this.bitsLeft} left`);
    return false;
  }

  /** A copy of the bits that have been read since position `start`. */
  readSince(start: number): Bits {
    const bitCount = this.position - start;
    return { bytes: copyBits(this.bytes, this.start + start, bitCount), start: 0, bitCount, spans: undefined };
  }

  /** Reads `count` bits as a run of their own, which is empty if there are too few. */
  take(count: number, part = "Payload"): BitRange {
    const start = this.position;
    if (this.require(count)) this.position += count;
    if (this.spans) this.label(part, `${count} bits`);
    return new BitSlice(this.bytes, this.start + start, this.position - start, undefined);
  }
}
