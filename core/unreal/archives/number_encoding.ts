/** Sends a C++ number as `Ar << Number` does: at the full width of its type, with no packing. */
import { representation, type Type, type Value } from "../../cpp/mod.ts";
import * as wire from "../../wire/mod.ts";

/** An integer, an enum or a floating-point number at its full width. */
export function serializeNumber(stream: wire.BitStream, type: Type, value: Value): Value {
  const held = representation(type);
  if (held.kind === "float") {
    return (held.bits === 32 ? wire.serializeFloat : wire.serializeDouble)(stream, value as number);
  }
  if (held.kind !== "integer") throw new Error(`${held.kind} is not a number`);
  if (held.bits === 64) return wire.serializeInt64(stream, value as bigint, held.signed);
  return held.signed
    ? wire.serializeSigned(stream, value as number, held.bits)
    : stream.field(value as number, held.bits);
}
