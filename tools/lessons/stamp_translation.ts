import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { isMap, isScalar, parseDocument } from "yaml";
import type { Parts } from "../../core/course/format/translation_record.ts";
import { decodeText, guessEncoding } from "../../core/cpp/mod.ts";

const FRONT_MATTER = /^(\s*---[ \t]*\n)([^]*?\n)([ \t]*---[ \t]*(?:\n[^]*)?)$/;

/** The text with its `translatedFrom` replaced, or added at the end of the front matter. Nothing else changes. */
function withRecord(text: string, record: Parts): string {
  const [, opening, front, rest] = FRONT_MATTER.exec(text)!;
  const entries = Object.entries(record).map(([name, hash]) => `${name}: "${hash}"`);
  const line = `translatedFrom: { ${entries.join(", ")} }`;
  const { contents } = parseDocument(front);
  const pairs = isMap(contents) ? contents.items : [];
  const earlier = pairs.find(({ key }) => isScalar(key) && key.value === "translatedFrom");
  if (!earlier?.value) return `${opening}${front}${/^ *(?=[^\s#])/m.exec(front)![0]}${line}\n${rest}`;
  const end = front.slice(0, earlier.value.range[1]).trimEnd().length;
  return opening + front.slice(0, earlier.key.range[0]) + line + front.slice(end) + rest;
}

/** Encodes `text` as `original` is encoded, with the same line ends and byte order mark. */
function encodedLike(original: Buffer, text: string): Buffer {
  const encoding = guessEncoding(original);
  const saved = new TextDecoder(encoding, { ignoreBOM: true }).decode(original);
  const whole = /^\uFEFF?/.exec(saved)![0] + text.replaceAll("\n", /\r\n?|\n/.exec(saved)![0]);
  const bytes = Buffer.from(whole, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Writes the record of the English text into a translation's file, which must be one that `loadCourse` could read. */
export function stampTranslation(path: string, record: Parts): void {
  const original = readFileSync(path);
  writeFileSync(path, encodedLike(original, withRecord(decodeText(original), record)));
}
