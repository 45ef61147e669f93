/**
 * Works out the values of number, character and string literals. A number gets the type that C++ gives it, and a
 * decimal `float` is rounded once, as a compiler rounds it.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { unsupported } from "./cursor.ts";
import type { Token } from "./lexer.ts";

export interface NumberLiteral {
  /** A bigint for every integer type. */
  readonly value: bigint | number;
  readonly typeName: "int32" | "uint32" | "int64" | "uint64" | "float" | "double";
}

const SMALL_INTEGER = /^(0|[1-9]\d{0,8})$/;
const INTEGER = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)(u?l{0,2}|l{1,2}u)$/;
const DECIMAL = /^(?=.*[.e])(\d*)\.?(\d*)(?:e([+-]?\d+))?(f?)$/;
const HEX_FLOAT = /^0x([\da-f]*)\.?([\da-f]*)p([+-]?\d+)(f?)$/;

/**
 * `digits` times 10 to the `exponent`, as a `float`. Rounding a double again is wrong if it lies exactly between two
 * floats.
 */
function decimalToFloat(digits: string, exponent: number): number {
  const wide = Number(`${digits}e${exponent}`);
  const nearest = Math.fround(wide);
  const other = 2 * wide - nearest;
  if (nearest === wide || !Number.isFinite(nearest) || Math.fround(other) !== other) return nearest;
  const power = 10n ** BigInt(Math.abs(exponent));
  const exact = (BigInt(digits) << 200n) * (exponent > 0 ? power : 1n);
  const midpoint = BigInt(wide * 2 ** 200) * (exponent > 0 ? 1n : power);
  return exact === midpoint ? nearest : exact > midpoint ? Math.max(nearest, other) : Math.min(nearest, other);
}

export function parseNumber(token: Location & Pick<Token, "text">): NumberLiteral {
  if (SMALL_INTEGER.test(token.text)) return { value: BigInt(token.text), typeName: "int32" };
  if (/^[\d.]+_/.test(token.text)) throw unsupported("user-defined literals", token);
  // `i64` is Visual C++'s `ll`.
  const text = token.text.replaceAll("'", "").toLowerCase().replace(/i64$/, "ll");
  if (text.length > 400) throw new CppError("limit", "This number has more than 400 digits.", token);
  const integer = INTEGER.exec(text);
  if (integer) {
    const [, digits, suffix] = integer;
    const value = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
    const unsigned = suffix.includes("u");
    const long = suffix.includes("l");
    if (!long && !unsigned && value < 2n ** 31n) return { value, typeName: "int32" };
    if (!long && (unsigned || digits.startsWith("0")) && value < 2n ** 32n) return { value, typeName: "uint32" };
    if (!unsigned && value < 2n ** 63n) return { value, typeName: "int64" };
    if (value < 2n ** 64n) return { value, typeName: "uint64" };
    throw new CppError("type", `${token.text} is too large for any integer type.`, token);
  }
  const hex = HEX_FLOAT.exec(text);
  const [, whole, fraction, exponentText = "0", suffix] = hex ?? DECIMAL.exec(text) ?? [];
  if (whole === undefined) {
    if (DECIMAL.test(text.replace(/l$/, ""))) throw unsupported("long double", token);
    const hint = /^\d+f$/.test(text) ? ` A float needs a point: write ${text.slice(0, -1)}.f.` : "";
    throw new CppError("syntax", `'${token.text}' is not a number.${hint}`, token);
  }
  const typeName = suffix ? "float" : "double";
  if (hex) {
    const value = parseInt(whole + fraction, 16) * 2 ** (Number(exponentText) - 4 * fraction.length);
    return { value: suffix ? Math.fround(value) : value, typeName };
  }
  const exponent = Number(exponentText) - fraction.length;
  return { value: suffix ? decimalToFloat(whole + fraction, exponent) : Number(text), typeName };
}

const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** The contents of a string or character literal. */
export function parseText(token: Token): string {
  const raw = /^\w*R"([^(]*)\(([^]*)\)\1"$/.exec(token.text);
  if (raw) return raw[2];
  const contents = token.text.slice(token.text.search(/["']/) + 1, -1);
  return contents.replace(/\\(x[\da-fA-F]+|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g, (_, escape: string) => {
    if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8));
    if (escape.length > 1) return String.fromCodePoint(Math.min(parseInt(escape.slice(1), 16), 0x10ffff));
    return escape === "\n" ? "" : ESCAPES[escape] ?? escape;
  });
}
