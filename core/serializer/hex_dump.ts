/**
 * Reads the lines that xxd, hexdump, Wireshark, tcpdump and debuggers print: an offset, bytes, and perhaps those bytes
 * as text. The offset and the text are never data. They are used to check the bytes, and a doubt is a `ValueError`.
 */
import { ValueError } from "../unreal/without_world.ts";
import { fromHex } from "../wire/mod.ts";

/** WinDbg puts a backtick in an address, and gdb a symbol after it. */
const OFFSET = /^(?:0x)?([\da-f][\da-f`]{3,16})(?: <[^>]*>)?(:?)(\s+|$)/i;
const GROUP = /^(?:0x)?((?:[\da-f]{2})+)$/i;
/** No tool prints a longer line. */
const MAX_LINE_LENGTH = 1200;
const MAX_REPEATED_BYTES = 65_536;

interface Columns {
  /** The hex digits, in the groups that were printed. */
  readonly groups: readonly string[];
  /** What follows them. */
  readonly text: string;
}

/** Whether `text` is `hex` as a dump shows it. Spaces are left out, as tools add some and copying trims others. */
function spells(hex: string, text: string): boolean {
  const bytes = [...fromHex(hex).bytes].filter((byte) => byte !== 32);
  return [text, text.replace(/^\|(.*)\|$|^>(.*)<$/, "$1$2")].some((column) => {
    const shown = column.replace(/\s/g, "");
    return shown.length === bytes.length &&
      bytes.every((byte, at) => byte > 32 && byte < 127 ? shown.charCodeAt(at) === byte : !/[!-\-/-~]/.test(shown[at]));
  });
}

/** Each way to cut a line into hex and what follows, with the gap between the two. The shortest hex is first. */
function cutsOf(line: string): (Columns & { readonly gap: number })[] {
  const cuts = [];
  const groups: string[] = [];
  for (const { 0: whole, 1: word, 2: gap, index } of line.matchAll(/([^\s-]*)(\s+|-|$)/gy)) {
    const digits = GROUP.exec(word)?.[1];
    if (digits === undefined) break;
    groups.push(digits);
    cuts.push({ groups: [...groups], text: line.slice(index + whole.length), gap: gap.length });
  }
  return cuts;
}

/** The cut at which the text spells the bytes before it. */
function checkedCut(line: string): Columns | undefined {
  return cutsOf(line).findLast(({ groups, text, gap }) =>
    text !== "" && (gap > 1 || /[^\da-f\s]/i.test(text)) && spells(groups.join(""), text)
  );
}

/** Where no text spells the bytes: there is none, or it is plainly text, as after the user has edited a byte. */
function uncheckedCut(line: string): Columns | undefined {
  return cutsOf(line).find(({ groups, text, gap }, index, cuts) => {
    const isMidLine = gap === 2 && groups.length % 4 === 0 && index < cuts.length - 1;
    return text === "" || (gap > 1 && !isMidLine);
  });
}

function swapped(group: string): string {
  return group.match(/../g)!.reverse().join("");
}

function bytesOfLine(line: string, isWordDump: boolean, refuse: (cause: string) => never): string {
  const checked = checkedCut(line);
  const { groups, text } = checked ?? uncheckedCut(line) ??
    refuse("has something other than hex bytes after its offset");
  const width = groups[0].length;
  const mayBeWords = width > 4 || (width === 4 && (isWordDump || /^0x/i.test(line)));
  const isProven = checked !== undefined && !spells(groups.map(swapped).join(""), text);
  if (!isProven && (mayBeWords || (!checked && width > 2 && spells(groups.map(swapped).join(""), text)))) {
    refuse("has words of several bytes, whose order is not known. Dump single bytes, as with hexdump -C or xxd -g1");
  }
  const isEven = groups.every(({ length }, at) => length === width || (length < width && at === groups.length - 1));
  const isText = text === "" || (/[.|]/.test(text) && text.length <= Math.max(groups.join("").length / 2, 16) + 3);
  if (!isEven || !(checked || isText)) refuse("cannot be split into bytes and their text. Give each row its own line");
  return groups.join("");
}

/** Offsets are hex, but for od's, which have seven octal digits. */
function offsetValue(digits: string): bigint {
  return BigInt((/^[0-7]{7}$/.test(digits) ? "0o" : "0x") + digits.replaceAll("`", ""));
}

function readRows(lines: readonly string[]): string {
  let hex = "";
  let row = "";
  let start: bigint | undefined;
  for (const [index, line] of lines.entries()) {
    const refuse = (cause: string): never => {
      throw new ValueError(`Line ${index + 1} of the hex dump ${cause}.`);
    };
    if (line === "*" && index === lines.length - 1) refuse("is a *, and no offset after it says how many rows repeat");
    if (line === "*") continue;
    if (line.length > MAX_LINE_LENGTH) refuse("is too long for a row. Give each row its own line");
    const [head, digits, colon, gap] = OFFSET.exec(line) ?? refuse("does not start with an offset, as the first does");
    const offset = offsetValue(digits);
    start ??= offset;
    const missing = Number(offset - start) - hex.length / 2;
    const repeats = lines[index - 1] === "*" && missing > 0 ? missing * 2 / row.length : 0;
    if (repeats > 0 && Number(offset - start) > MAX_REPEATED_BYTES) refuse("repeats a row past 65,536 bytes");
    if (repeats > 0 && Number.isInteger(repeats)) hex += row.repeat(repeats);
    else if (missing !== 0) refuse(`has the offset ${digits}, which does not follow from the bytes before it`);
    // hexdump and od print words with no colon, and xxd -e pads a short word on its left.
    row = head === line ? "" : bytesOfLine(line.slice(head.length), colon === "" || gap.length > 2, refuse);
    hex += row;
  }
  return hex;
}

/** Whether the first line starts with an offset. Throws if its first group could as well be data. */
function startsWithOffset([first, second = ""]: readonly string[]): boolean {
  const [head, digits, colon, gap] = OFFSET.exec(first) ?? [];
  if (head === undefined || head === first) return false;
  const rest = first.slice(head.length);
  const cuts = cutsOf(rest);
  if (colon || checkedCut(rest)) return true;
  if (cuts.length === 0) return false;
  const isWider = digits.length > cuts[0].groups[0].length;
  const isApart = gap !== " " && (isWider || gap.length > cuts[0].gap);
  const isRound = /^00.*0$/.test(digits);
  const next = OFFSET.exec(second)?.[1];
  const rowLength = BigInt(uncheckedCut(rest)?.groups.join("").length ?? 0) / 2n;
  const isCounted = next !== undefined && offsetValue(next) - offsetValue(digits) === rowLength;
  if (isWider && (isCounted || digits.length === 7 || (isApart && isRound))) return true;
  if (!isApart && !(isWider && isRound)) return false;
  throw new ValueError(
    `"${digits}" could be an offset or data. Put a colon after an offset, or write all the bytes in groups of one size.`,
  );
}

/** The hex digits of a dump's bytes, or `undefined` if the text has neither offsets nor a column of text. */
export function readHexDump(text: string): string | undefined {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim()).filter((line) => line !== "");
  if (lines.length === 0) return undefined;
  if (startsWithOffset([lines[0].slice(0, MAX_LINE_LENGTH), ...lines.slice(1, 2)])) {
    return readRows(lines);
  }
  if (lines.some(({ length }) => length > MAX_LINE_LENGTH)) return undefined;
  const rows = lines.map(checkedCut);
  if (!rows.every((row) => row !== undefined)) return undefined;
  if (rows.some(({ text }) => !GROUP.test(text))) return rows.flatMap(({ groups }) => groups).join("");
  throw new ValueError(
    `"${rows[0].text}" could be data, or the bytes before it as text. Remove it, or the gap before it.`,
  );
}
