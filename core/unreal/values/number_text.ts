/**
 * Reads a number that a user typed into a value, in any form of C++'s literals: `0x10`, `0b101`, `1'000`, `5u`, `1.5f`.
 * One exception: leading zeros do not make it octal, as a field that held 0 is often typed into without being cleared.
 */
import { CppError, parseNumber } from "../../cpp/mod.ts";

const SIGNED = /^([-+\u2212]?)\s*(\.?\d[\w.'+-]*)$/;

/** A bigint for an integer literal, a number for any other, and `undefined` for text that is no literal. */
export function numberInText(typed: string): bigint | number | undefined {
  const [, sign, literal] = SIGNED.exec(typed.trim()) ?? [];
  if (literal === undefined) return undefined;
  // C++ refuses `2f`, but its meaning is plain.
  const text = literal.replace(/^0+(?=\d)/, "").replace(/^(\d+)f$/i, "$1.f");
  try {
    const { value } = parseNumber({ text, file: "", line: 1, column: 1 });
    return sign === "" || sign === "+" ? value : -value;
  } catch (error) {
    if (error instanceof CppError) return undefined;
    throw error;
  }
}
