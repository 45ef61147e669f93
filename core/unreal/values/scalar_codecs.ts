/**
 * What a codec is, and the codecs of bools, integers, enums and floats. A number that does not fit its type is rejected,
 * where C++ would wrap it.
 */
import type { EnumType, IntegerType, Value } from "../../cpp/mod.ts";
import { shortestFloat } from "../../wire/mod.ts";
import { numberInText } from "./number_text.ts";
import type { Json, ValueShape } from "./value_shapes.ts";

/** A value that does not fit its C++ type. The message starts with the member's path. */
export class ValueError extends Error {}

/** Between a C++ value and its JSON. */
export interface ValueCodec {
  readonly shape: ValueShape;
  read(value: Value): Json;
  /** Returns the new value. A struct is changed in place, and keeps the members that `json` does not name. */
  write(json: Json, current: Value, path: string): Value;
}

export function reject(path: string, wanted: string, json: Json): never {
  throw new ValueError(`${path || "The value"} must be ${wanted}, not ${JSON.stringify(json).slice(0, 60)}.`);
}

export function boolCodec(name: string, toValue: (flag: boolean) => Value): ValueCodec {
  return {
    shape: { kind: "bool", typeName: name },
    read: Boolean,
    write: (json, _, path) =>
      [true, false, 1, 0].includes(json as boolean) ? toValue(Boolean(json)) : reject(path, "true or false", json),
  };
}

export function integerCodec(type: IntegerType, bits: number): ValueCodec {
  const min = type.signed ? -(1n << BigInt(bits - 1)) : 0n;
  const max = min + (1n << BigInt(bits)) - 1n;
  return {
    shape: { kind: "integer", typeName: type.name, min: `${min}`, max: `${max}` },
    read: (value) => Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`,
    write: (json, _, path) => {
      const given = typeof json === "string" ? numberInText(json) : json;
      const isWhole = typeof given === "bigint" || Number.isSafeInteger(given);
      const isRounded = type.bits === 64 && Number.isInteger(json) && !isWhole;
      const value = isWhole ? BigInt(given as number | bigint) : undefined;
      if (value !== undefined && value >= min && value <= max) return type.bits === 64 ? value : Number(value);
      return reject(
        path,
        `a whole number from ${min} to ${max}${isRounded ? " (as a string, if it has over 15 digits)" : ""}`,
        json,
      );
    },
  };
}

export function enumCodec(type: EnumType, bitWidth: number | undefined): ValueCodec {
  const numbers = integerCodec(type.underlying, bitWidth ?? type.underlying.bits);
  const enumerators = [...type.enumerators].map(([name, value]) => ({ name, value: Number(value) }));
  return {
    shape: { kind: "enum", typeName: type.name, enumerators },
    read: numbers.read,
    write: (json, current, path) => {
      if (typeof json !== "string" || /^-?\d/.test(json)) return numbers.write(json, current, path);
      const value = type.enumerators.get(json.split("::").at(-1)!);
      return value ?? reject(path, `a number or one of ${[...type.enumerators.keys()].join(", ")}`, json);
    },
  };
}

export function floatCodec(name: string, bits: 32 | 64): ValueCodec {
  return {
    shape: { kind: "float", typeName: name, bits },
    read: (value) =>
      !Number.isFinite(value) ? `${value}` : bits === 32 ? shortestFloat(value as number) : value as number,
    write: (json, _, path) => {
      const isNumber = typeof json === "number" || /^(NaN|-?Infinity)$/.test(`${json}`);
      const literal = typeof json === "string" ? numberInText(json) : undefined;
      if (!isNumber && !Number.isFinite(Number(literal))) reject(path, "a number", json);
      const value = Number(isNumber ? json : literal);
      return bits === 32 ? Math.fround(value) : value;
    },
  };
}
