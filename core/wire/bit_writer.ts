/**
 * Writes bits, as Unreal's `FBitWriter` does, into space that grows as needed. Bits past `position` are always zero,
 * which lets a write OR its value in.
 */
import { type BitRange, type Bits, BitSlice, BitStream, peekBits } from "./bit_stream.ts";
import { copyBits, Slab } from "./slab.ts";

const FIRST_BYTES = 64;
const LEAST_GROWN_BYTES = 1024;
const scratch = new Slab();

export class BitWriter extends BitStream {
  readonly saving = true;
  /** This writer owns `bytes` from `base` up to `end`. The rest of that array belongs to other writers. */
  private base: number;
  private end: number;
  private bytes: Uint8Array;
  private view: DataView;

  /** `expectedBits` only saves growing. */
  constructor(labelled: boolean, expectedBits = 0) {
    super(labelled);
    const byteLength = FIRST_BYTES + (expectedBits >>> 3);
    this.base = scratch.claim(byteLength);
    this.end = this.base + byteLength;
    this.bytes = scratch.bytes;
    this.view = scratch.view;
  }

  /** Starts a new run of bits after the last one, which stays as `written` gave it. It is faster than a new writer. */
  reopen(labelled: boolean): this {
    this.base += (this.position + 7) >>> 3;
    this.startOver(labelled);
    return this;
  }

  bits(value: number, count: number): number {
    const masked = count === 32 ? value | 0 : value & ~(-1 << count);
    const { position } = this;
    if (this.base + (position >>> 3) + 5 > this.end) this.grow();
    const { view } = this;
    const index = this.base + (position >>> 3);
    const offset = position & 7;
    view.setInt32(index, view.getUint8(index) | masked << offset, true);
    if (offset + count > 32) view.setUint8(index + 4, masked >>> (32 - offset));
    this.position = position + count;
    return masked >>> 0;
  }

  /** Copies bits `from` to `to` of `source`, with their labels. */
  append(source: BitRange, from = 0, to: number = source.bitCount): void {
    const { bytes, start = 0 } = source;
    while (this.base + ((this.position + to - from) >>> 3) + 5 > this.end) this.grow();
    const { view, base } = this;
    let { position } = this;
    for (let at = from; at < to; at += 24) {
      const count = Math.min(24, to - at);
      const index = base + (position >>> 3);
      view.setInt32(index, view.getUint8(index) | peekBits(bytes, start + at, count) << (position & 7), true);
      position += count;
    }
    this.position = position;
    if (source.spans) this.adoptSpans(source.spans, from, to);
    else if (this.spans) this.label("Payload", `${to - from} bits`);
  }

  /**
   * The bits so far, without a copy. Use `finish` for bits that are kept, as this keeps the whole scratch array alive.
   */
  written(): BitRange {
    return new BitSlice(this.bytes, this.base * 8, this.position, this.spans);
  }

  /** A copy of the bits so far, in bytes of their own. */
  finish(): Bits {
    return {
      bytes: copyBits(this.bytes, this.base * 8, this.position),
      start: 0,
      bitCount: this.position,
      spans: this.spans,
    };
  }

  private grow(): void {
    const written = this.bytes.subarray(this.base, this.end);
    const byteLength = Math.max(written.length * 4, LEAST_GROWN_BYTES);
    this.base = scratch.claim(byteLength);
    this.end = this.base + byteLength;
    this.bytes = scratch.bytes;
    this.view = scratch.view;
    this.bytes.set(written, this.base);
  }
}
