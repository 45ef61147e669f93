/**
 * Reads bytes in the forms that people copy them in: hex digits, an array or a string from source code, or a hex dump.
 * Text that could stand for two different sets of bytes is a `ValueError` that says why.
 */
import { ValueError } from "../unreal/without_world.ts";
import { toHex } from "../wire/mod.ts";
import { readHexDump } from "./hex_dump.ts";

const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
/** An array, with the declaration round it. `xxd -i` adds a variable for the length. */
const ARRAY = /^(?:[^{}]*\{([^{}]*)\}|\[([^[\]]*)\])[\s;,]*(?:unsigned int \w+ = \d+;)?$/;
const PYTHON_BYTES = /^b(["'])((?:\\x[\da-f]{2}|\\[tnr\\'"]|(?!\1)[ -[\]-~])*)\1$/;
const ESCAPED: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r" };

function quoted(text: string): string {
  return JSON.stringify(text.slice(0, 40));
}

function readPythonBytes(contents: string): string {
  const bytes = (contents.match(/\\x..|\\?./g) ?? []).map((part) =>
    part.length === 4 ? parseInt(part.slice(2), 16) : (ESCAPED[part[1]] ?? part.at(-1)).charCodeAt(0)
  );
  return toHex(Uint8Array.from(bytes));
}

function readEscapes(text: string): string {
  const escapes = text.replace(/^[^="'\\]*=/, "").replace(/\\(?=\s|$)|[\s"',;]/g, "");
  return escapes.split(/(?=\\)/).map((escape) => {
    if (/^\\x[\da-f]{1,2}$/i.test(escape)) return escape.slice(2).padStart(2, "0");
    throw new ValueError(`Each byte of a string must be \\x and two hex digits, and '${escape.slice(0, 40)}' is not.`);
  }).join("");
}

/** A group with `0x` is a number, so one digit is a whole byte. */
function readGroup(group: string): string {
  const digits = group.replace(/^0x/i, "");
  const stray = /[^\da-f]/iu.exec(digits);
  if (stray) throw new ValueError(`The bytes to decode must be hexadecimal, and ${quoted(stray[0])} is no hex digit.`);
  if (digits === "" && group !== "") throw new ValueError(`${quoted(group)} has no digits after it.`);
  if (digits.length === 1 && digits !== group) return `0${digits}`;
  if (digits.length % 2 === 0) return digits;
  throw new ValueError(`Each byte to decode takes two hex digits, and ${quoted(group)} has an odd number.`);
}

/** In source code a bare number is decimal, but some languages print bytes as bare hex in brackets. */
function readArray(contents: string): string {
  const items = contents.split(/[\s,]+/).filter((item) => item !== "").map((item) => item.replace(/(?<=\w)u$/i, ""));
  const isBareHex = items.every((item) => /^[\da-f]{2}$/i.test(item)) && items.some((item) => /^0|[a-f]/i.test(item));
  return items.map((item) => {
    if (/^\d$/.test(item)) return `0${item}`;
    if (/^-?\d+$/.test(item) && !isBareHex) {
      throw new ValueError(`${quoted(item)} in an array could be decimal or hex. Write each byte in hex, with 0x.`);
    }
    const digits = readGroup(item);
    if (digits.length === 2) return digits;
    throw new ValueError(`${quoted(item)} is more than one byte, and the order of its bytes is not known.`);
  }).join("");
}

function readSource(text: string): string {
  const python = PYTHON_BYTES.exec(text);
  if (python) return readPythonBytes(python[2]);
  const code = text.replace(COMMENT, " ").trim();
  if (code.includes("\\x")) return readEscapes(code);
  const array = ARRAY.exec(code);
  if (array) return readArray(array[1] ?? array[2]);
  return code.replace(/^(["'])(.*)\1$/, "$2").split(/[\s,:-]+/).map(readGroup).join("");
}

/** Two lower-case hex digits for each byte. */
export function readCapturedBytes(pasted: string): string {
  const text = pasted.replace(/\u200b/g, "").trim();
  return (readHexDump(text) ?? readSource(text)).toLowerCase();
}
