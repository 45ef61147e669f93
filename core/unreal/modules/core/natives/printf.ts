/**
 * `printf` formatting, for `FString::Printf`, `UE_LOG` and assertions. A value of the wrong type is a fault here, where
 * C would print garbage.
 */
import { representation, type Runtime, type Typed, typeName, unsupported } from "../../../../cpp/mod.ts";

const CONVERSION = /%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(hh?|ll?|z|I64)?([a-zA-Z%])/g;

/** The text of one conversion, before padding. `undefined` if the value's type does not suit the letter. */
function convert(
  letter: string,
  precision: number | undefined,
  isWide: boolean,
  { type, value }: Typed,
): string | undefined {
  const held = representation(type);
  if (held.kind === "unknown") return letter === "s" ? "" : "0";
  if (letter === "p" && (held.kind === "pointer" || held.kind === "null")) {
    return value === null ? "0".repeat(16) : "(an address)";
  }
  if (/s/i.test(letter)) return held.kind === "text" ? (value as string).slice(0, precision) : undefined;
  if (/[feg]/i.test(letter)) {
    if (held.kind !== "float") return undefined;
    const number = value as number;
    if (!Number.isFinite(number)) return Number.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
    if (/g/i.test(letter)) return `${Number(number.toPrecision(precision || 6))}`;
    return /f/i.test(letter)
      ? number.toFixed(precision ?? 6)
      : number.toExponential(precision ?? 6).replace(/e([+-])(\d)$/, "e$10$2");
  }
  if (held.kind !== "integer" && held.kind !== "bool") return undefined;
  const whole = BigInt(value as number);
  const bits = isWide ? 64 : 32;
  if (letter === "c") return String.fromCharCode(Number(whole));
  if (letter === "d" || letter === "i") return `${BigInt.asIntN(bits, whole)}`;
  const digits = /[uxX]/.test(letter) ? BigInt.asUintN(bits, whole).toString(letter === "u" ? 10 : 16) : undefined;
  return letter === "X" ? digits?.toUpperCase() : digits;
}

export function formatText(runtime: Runtime, format: string, values: readonly Typed[]): string {
  let next = 0;
  const text = format.replace(
    CONVERSION,
    (whole, flags: string, width: string, precision?: string, size?: string, letter = "") => {
      if (letter === "%") return "%";
      if (width === "*") width = `${values[next++]?.value}`;
      if (precision === "*") precision = `${values[next++]?.value}`;
      if (Number(width) < 0) {
        flags += "-";
        width = width.slice(1);
      }
      if (Number(precision) < 0) precision = undefined;
      if (Number(width) > 999 || Number(precision) > 99) {
        throw unsupported(`a format as wide as ${whole}`, runtime.site);
      }
      const value = values[next++];
      if (!value) throw runtime.fault(`The format has no value for its ${whole}.`);
      let part = convert(
        letter,
        precision === undefined ? undefined : Number(precision),
        /l|z|64/.test(size ?? ""),
        value,
      );
      if (part === undefined) {
        const hint = typeName(value.type) === "FString" ? " Put * in front of an FString." : "";
        throw runtime.fault(`${whole} cannot print a value of type ${typeName(value.type)}.${hint}`);
      }
      if (flags.includes("+") && /^\d/.test(part) && letter !== "s") part = `+${part}`;
      if (flags.includes("-")) return part.padEnd(Number(width));
      if (!flags.includes("0")) return part.padStart(Number(width));
      const sign = /^[+-]/.exec(part)?.[0] ?? "";
      return sign + part.slice(sign.length).padStart(Number(width) - sign.length, "0");
    },
  );
  runtime.allocate(text.length + 40, 2);
  return text;
}
