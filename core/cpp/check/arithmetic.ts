/**
 * Converts numbers between C++ types, for constant folding and for running code alike. Results are exact to the bit,
 * and where C++ leaves a conversion undefined they are those of x86-64.
 */
import type { Value } from "../values.ts";
import { type IntegerType, representation, type Type } from "./types.ts";

export type Convert = (value: Value) => Value;

const { fround } = Math;
const { asIntN, asUintN } = BigInt;

export const identity: Convert = (value) => value;

/** Cuts a value of `type` down to `bits`, as storing it in a bitfield or a narrower integer does. */
export function wrapTo({ signed, bits: width }: IntegerType, bits: number): Convert {
  if (width === 64) {
    return signed ? (value) => asIntN(bits, value as bigint) : (value) => asUintN(bits, value as bigint);
  }
  const shift = 32 - bits;
  return signed ? (value) => (value as number) << shift >> shift : (value) => (value as number) << shift >>> shift;
}

/**
 * A 64-bit integer as a `float`. Going through a double would round twice, so the bits that drop out are kept as one
 * sticky bit.
 */
function wideToFloat(value: bigint): number {
  const magnitude = value < 0n ? -value : value;
  if (magnitude < 2n ** 53n) return fround(Number(value));
  const sticky = (magnitude & 0x7ffn) === 0n ? magnitude : (magnitude & ~0x7ffn) | 0x800n;
  return fround(value < 0n ? -Number(sticky) : Number(sticky));
}

/** Whether C++ defines the conversion of this floating-point value. */
export function fitsInteger(value: number, { bits, signed }: IntegerType): boolean {
  const whole = Math.trunc(value);
  return signed ? whole >= -(2 ** (bits - 1)) && whole < 2 ** (bits - 1) : whole >= 0 && whole < 2 ** bits;
}

/**
 * Truncates to an integer. A value out of range gives what x86-64 gives: it converts at 32 or 64 bits, and keeps the
 * low ones.
 */
function floatToInteger(to: IntegerType): Convert {
  const wrap = wrapTo(to, to.bits);
  if (to.bits === 64) {
    return (value) => {
      const isDefined = fitsInteger(value as number, to) || Math.abs(value as number) < 2 ** 63;
      return wrap(isDefined ? BigInt(Math.trunc(value as number)) : 1n << 63n);
    };
  }
  const [limit, indefinite] = to.bits === 32 && !to.signed ? [2 ** 63, 0] : [2 ** 31, -(2 ** 31)];
  return (value) => wrap(Math.abs(value as number) < limit ? value : indefinite);
}

/** The conversion between two types that are each `bool`, an integer, an enum or floating-point. */
export function convertNumber(fromType: Type, toType: Type): Convert {
  const from = representation(fromType);
  const to = representation(toType);
  const isWide = from.kind === "integer" && from.bits === 64;
  if (from === to) return identity;
  if (to.kind === "bool") return isWide ? (value) => value !== 0n : (value) => value !== 0;
  if (to.kind === "float") {
    if (to.bits === 64) return from.kind === "bool" || isWide ? Number : identity;
    return isWide ? (value) => wideToFloat(value as bigint) : (value) => fround(value as number);
  }
  if (to.kind !== "integer") throw new Error(`No numeric conversion to ${to.kind}`);
  if (from.kind === "float") return floatToInteger(to);
  const wrap = wrapTo(to, to.bits);
  if (to.bits === 64) return isWide ? wrap : (value) => wrap(BigInt(value as number));
  if (isWide) return (value) => wrap(Number(asUintN(32, value as bigint)));
  if (from.kind !== "integer") return (value) => value ? 1 : 0;
  return from.bits < to.bits && (to.signed || !from.signed) ? identity : wrap;
}

export function unaryOperationFor(operator: string, type: Type): Convert {
  if (operator === "!") return (value) => !value;
  if (type.kind !== "integer") return (value) => -(value as number);
  const wrap = wrapTo(type, type.bits);
  return operator === "-" ? (value) => wrap(-(value as number)) : (value) => wrap(~(value as number));
}

const scratch = new DataView(new ArrayBuffer(8));

/** The memory of a scalar, as an unsigned number. */
export function toMemory(value: Value, type: Type): bigint {
  const held = representation(type);
  if (held.kind !== "float") return asUintN(held.kind === "integer" ? held.bits : 8, BigInt(value as number));
  if (held.bits === 64) scratch.setFloat64(0, value as number);
  else scratch.setFloat32(0, value as number);
  return held.bits === 64 ? scratch.getBigUint64(0) : BigInt(scratch.getUint32(0));
}

export function fromMemory(memory: bigint, type: Type): Value {
  const held = representation(type);
  if (held.kind === "integer") return wrapTo(held, held.bits)(held.bits === 64 ? memory : Number(memory));
  if (held.kind !== "float") return memory !== 0n;
  if (held.bits === 64) scratch.setBigUint64(0, memory);
  else scratch.setUint32(0, Number(memory));
  return held.bits === 64 ? scratch.getFloat64(0) : scratch.getFloat32(0);
}
