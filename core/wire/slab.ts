/**
 * Byte storage for bit streams, cut from large shared arrays because allocating many small ones is slow. Space is never
 * handed out twice, so a new run of bytes is always zero.
 */

const SLAB_BYTES = 16 * 1024;

/** Hands out zeroed runs of bytes. A typed array of its own would cost a small bunch more than writing it does. */
export class Slab {
  bytes: Uint8Array = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  private used = 0;

  /**
   * Reserves `byteLength` bytes, and returns their offset in `bytes`. Read `bytes` and `view` afterwards, as this may
   * replace them.
   */
  claim(byteLength: number): number {
    if (this.used + byteLength > this.bytes.length) {
      this.bytes = new Uint8Array(Math.max(byteLength, SLAB_BYTES));
      this.view = new DataView(this.bytes.buffer);
      this.used = 0;
    }
    this.used += byteLength;
    return this.used - byteLength;
  }
}

/**
 * The slab for finished bits. It is apart from the writers' slab, so that bits which are kept hold on to no scratch
 * space.
 */
const finished = new Slab();

/** A copy of `bitCount` bits of `source`, from the bit `start` on. */
export function copyBits(source: Uint8Array, start: number, bitCount: number): Uint8Array {
  const byteLength = (bitCount + 7) >>> 3;
  const base = finished.claim(byteLength);
  const { bytes } = finished;
  const first = start >>> 3;
  const shift = start & 7;
  if (shift === 0 && byteLength > 64) bytes.set(source.subarray(first, first + byteLength), base);
  else {
    for (let index = 0, from = first; index < byteLength; index++, from++) {
      bytes[base + index] = (source[from] | (from + 1 < source.length ? source[from + 1] << 8 : 0)) >>> shift;
    }
  }
  if (bitCount & 7) bytes[base + byteLength - 1] &= (1 << (bitCount & 7)) - 1;
  return bytes.subarray(base, base + byteLength);
}
