import { type Bits, BitStream, peekBits } from "./bit_stream.ts";

export class BitWriter extends BitStream {
  readonly saving = true;
  // 64 bytes is the most that V8 keeps on its own heap, where allocation is cheap.
  private bytes: Uint8Array = new Uint8Array(64);

  bits(value: number, count: number): number {
    const masked = (count === 32 ? value : value & ((1 << count) - 1)) >>> 0;
    let index = this.position >>> 3;
    if (index + 5 > this.bytes.length) this.grow();
    const bytes = this.bytes;
    const offset = this.position & 7;
    bytes[index] |= masked << offset;
    for (let rest = masked >>> (8 - offset); rest !== 0; rest >>>= 8) bytes[++index] = rest;
    this.position += count;
    return masked;
  }

  /** Copies bits `from` to `to` of `source`, with their labels. */
  append(source: Bits, from = 0, to: number = source.bitCount): void {
    for (let at = from; at < to; at += 24) {
      const count = Math.min(24, to - at);
      this.bits(peekBits(source.bytes, at, count), count);
    }
    if (source.spans) this.adoptSpans(source.spans, from, to);
    else this.label("Payload", `${to - from} bits`);
  }

  finish(): Bits {
    return { bytes: this.bytes.slice(0, (this.position + 7) >>> 3), bitCount: this.position, spans: this.spans };
  }

  private grow(): void {
    const larger = new Uint8Array(this.bytes.length * 2);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
