/**
 * A source file, and how its bytes become text. Decoded text has no byte order mark, and its lines end in `\n`
 * whichever editor saved it.
 */

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** Where `text` begins, when it is part of a larger file. Its later lines are indented as far as its first. */
  readonly start?: { readonly line: number; readonly column: number };
  /** It came with a folder or a glob, so the code that runs may have no need of it. */
  readonly isFromFolder?: boolean;
}

export function isCppFile(name: string): boolean {
  return /\.(h|hh|hpp|hxx|inl|ipp|tpp|cpp|cc|cxx)$/i.test(name);
}

export function guessEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, UTF-16 shows in the zero half of its first ASCII character.
  if (bytes.length >= 2 && (bytes[0] === 0) !== (bytes[1] === 0)) return bytes[0] === 0 ? "utf-16be" : "utf-16le";
  return "utf-8";
}

export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Reads a text file as editors save it: UTF-8 or UTF-16, with or without a BOM, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  return normalizeText(new TextDecoder(guessEncoding(bytes)).decode(bytes));
}
