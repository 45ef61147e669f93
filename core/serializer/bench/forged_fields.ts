/**
 * Rewrites one field of a saved value's bits, as a cheating client could. The bits before and after the field are kept,
 * so it works on any layout. The `unbounded-count` finding and a check's `forge` are both built on it.
 */
import { type Bits, BitWriter, type Span } from "../../wire/mod.ts";

/** `bits` with one field replaced by whatever `write` writes. */
export function replaceField(bits: Bits, span: Span, write: (writer: BitWriter) => void): BitWriter {
  const writer = new BitWriter(false);
  writer.append(bits, 0, span.start);
  write(writer);
  writer.append(bits, span.start + span.length);
  return writer;
}

/** Writes a number of up to 32 bits into a field of any width. */
export function writeWide(writer: BitWriter, value: number, width: number): void {
  writer.bits(value, Math.min(width, 32));
  for (let done = 32; done < width; done += 32) writer.bits(0, Math.min(width - done, 32));
}
