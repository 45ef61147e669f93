/**
 * `printf` formatting, for `FString::Printf`, `UE_LOG` and assertions. A value of the wrong type is a fault here, where
 * C would print garbage.
 */
import { representation, type Runtime, type Typed, typeName, unsupported } from "../../../../cpp/mod.ts";
import { formatFloat } from "./float_formats.ts";

const CONVERSION = /%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(hh?|ll?|[zjt]|I64)?([a-zA-Z%])/g;

interface Conversion {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly size: string;
  readonly letter: string;
}

function signOf({ flags }: Conversion, isNegative: boolean): string {
  return isNegative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}

/** Joins a number's sign or base to its digits, with zeros between them if the flags ask for that. */
function zeroPadded({ flags, width }: Conversion, prefix: string, digits: string): string {
  return prefix + (flags.includes("0") && !flags.includes("-") ? digits.padStart(width - prefix.length, "0") : digits);
}

function convertFloat(conversion: Conversion, value: number): string {
  const { flags, letter, precision = 6 } = conversion;
  const sign = signOf(conversion, value < 0 || Object.is(value, -0));
  if (!Number.isFinite(value)) return sign + (Number.isNaN(value) ? "nan" : "inf");
  const digits = formatFloat(Math.abs(value), letter.toLowerCase(), precision, flags.includes("#"));
  return zeroPadded(conversion, sign, digits);
}

function convertInteger(conversion: Conversion, given: bigint): string {
  const { flags, letter, precision, size } = conversion;
  const bits = size === "" ? 32 : size === "h" ? 16 : size === "hh" ? 8 : 64;
  const isSigned = letter === "d" || letter === "i";
  const value = isSigned ? BigInt.asIntN(bits, given) : BigInt.asUintN(bits, given);
  const base = letter === "o" ? 8 : /x/i.test(letter) ? 16 : 10;
  let digits = (value === 0n ? "" : (value < 0n ? -value : value).toString(base)).padStart(precision ?? 1, "0");
  if (flags.includes("#") && base === 8 && digits[0] !== "0") digits = `0${digits}`;
  const showsBase = flags.includes("#") && base === 16 && value !== 0n;
  const prefix = isSigned ? signOf(conversion, value < 0n) : showsBase ? "0x" : "";
  return precision === undefined ? zeroPadded(conversion, prefix, digits) : prefix + digits;
}

/** The text of one conversion, before it is padded with spaces. `undefined` if the value's type does not suit it. */
function convert(conversion: Conversion, { type, value }: Typed): string | undefined {
  const { letter, precision } = conversion;
  const held = representation(type);
  if (held.kind === "unknown") return letter === "s" ? "" : "0";
  if (letter === "p" && (held.kind === "pointer" || held.kind === "null")) {
    return value === null ? "0".repeat(16) : "(an address)";
  }
  if (/s/i.test(letter)) return held.kind === "text" ? (value as string).slice(0, precision) : undefined;
  const isInteger = held.kind === "integer" || held.kind === "bool";
  if (letter === "c") return isInteger ? String.fromCharCode(Number(value)) : undefined;
  const text = /[feg]/i.test(letter)
    ? held.kind === "float" ? convertFloat(conversion, value as number) : undefined
    : isInteger && letter !== "p"
    ? convertInteger(conversion, BigInt(value as number))
    : undefined;
  return /[A-Z]/.test(letter) ? text?.toUpperCase() : text;
}

export function formatText(runtime: Runtime, format: string, values: readonly Typed[]): string {
  let next = 0;
  const text = format.replace(
    CONVERSION,
    (whole, flags: string, width: string, precision?: string, size = "", letter = "") => {
      if (letter === "%") return "%";
      if (!/[diuoxXfFeEgGcsSp]/.test(letter)) throw unsupported(`the format ${whole}`, runtime.site);
      if (width === "*") width = `${values[next++]?.value}`;
      if (precision === "*") precision = `${values[next++]?.value}`;
      if (Number(width) < 0) [flags, width] = [`${flags}-`, width.slice(1)];
      if (Number(width) > 999 || Number(precision) > 99) {
        throw unsupported(`a format as wide as ${whole}`, runtime.site);
      }
      const value = values[next++];
      if (!value) throw runtime.fault(`The format has no value for its ${whole}.`);
      const digits = Number(precision) >= 0 ? Number(precision) : undefined;
      const part = convert({ flags, width: Number(width), precision: digits, size, letter }, value);
      if (part === undefined) {
        const hint = typeName(value.type) === "FString" ? " Put * in front of an FString." : "";
        throw runtime.fault(`${whole} cannot print a value of type ${typeName(value.type)}.${hint}`);
      }
      return flags.includes("-") ? part.padEnd(Number(width)) : part.padStart(Number(width));
    },
  );
  runtime.allocate(text.length + 40, 2);
  return text;
}
