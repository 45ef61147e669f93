/**
 * Splits source text into tokens, each with its line and column. It never throws: bad text becomes an `invalid` token,
 * as it may stand in a block that the preprocessor drops.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { normalizeText, type SourceFile } from "../source_text.ts";

/**
 * An `invalid` token is an error only if the preprocessor keeps it: `#if 0` blocks may hold any text. A `misuse` stands
 * for a fault such as a macro that could not be expanded, and its text is the message.
 */
export type TokenKind = "name" | "number" | "string" | "character" | "punctuation" | "invalid" | "misuse" | "end";

export interface Token extends Location {
  readonly kind: TokenKind;
  readonly text: string;
  readonly spaceBefore: boolean;
  readonly startsLine: boolean;
  /**
   * For an opening bracket that has been matched, how far on its closer is. It spares nested groups a second search.
   */
  groupLength: number;
}

const PATTERNS: readonly (readonly [kind: TokenKind, whole: RegExp, start?: RegExp])[] = [
  ["string", /(?:u8|[LuU])?(?:R"([^\s()\\]{0,16})\([^]*?\)\1"|"[^"\\\n]*(?:\\[^][^"\\\n]*)*")/y, /["uULR]/],
  // Taking all the rest keeps many unclosed raw strings from each searching to the end.
  ["invalid", /(?:u8|[LuU])?R"[^\s()\\]{0,16}\([^]*/y, /[uULR]/],
  ["character", /(?:u8|[LuU])?'[^'\\\n]*(?:\\.[^'\\\n]*)*'/y, /['uUL]/],
  ["name", /[\p{L}_$][\p{L}\p{N}_$]*/uy, /[A-Za-z_$]/],
  ["number", /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/y, /[\d.]/],
  // `>>` stays two tokens, as it may close two template argument lists; the expression parser joins them.
  ["punctuation", /\.\.\.|<<=|<=>|->\*?|\.\*|::|\+\+|--|<<|&&|\|\||##|[-+*/%^&|<>=!]=|[-+*/%^&|<>=!~?:;,.(){}[\]#]/y],
  ["invalid", /[^]/uy],
];
// Includes the no-break and zero-width spaces that come along with code copied from a web page.
const BLANK = /[^\S\n]+|\u200b|\\[ \t]*\n|\/\/[^\n\\]*(?:\\[^]?[^\n\\]*)*/y;

const ALTERNATIVE_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ and: "&&", or: "||", not: "!", not_eq: "!=", bitand: "&", bitor: "|", xor: "^", compl: "~" }),
);

const NEWLINE = 10;
const SLASH = 47;
const BACKSLASH = 92;

/** What decoding leaves of a byte that is not UTF-8. */
export const UNDECODED = "\uFFFD";
const HIDES_CODE =
  "This comment is not UTF-8, and its last byte may be a '\\' that makes the next line a comment too. " +
  "Save the file as UTF-8.";

/** In Shift JIS, GBK and Big5, a character's second byte may be that of a backslash. */
function mayHideCode(comment: string): boolean {
  return comment.includes(UNDECODED) && /[^\0-\x7f]\\\n\s*(?!\/\/)\S/.test(comment);
}

/** The offsets of the lines in which such a second byte may have escaped a closing quote. */
function linesThatMayHideQuotes(text: string): Set<number> {
  const lines = [...text.matchAll(/[^\n]+/g)];
  return new Set(lines.filter(([line]) => line.includes(UNDECODED) && line.includes("\\")).map(({ index }) => index));
}

/** For each ASCII character, the patterns that can start with it. */
const PATTERNS_BY_START = Array.from(
  { length: 128 },
  (_, code) => PATTERNS.filter(([, , start]) => start?.test(String.fromCharCode(code)) ?? true),
);

// The roles of ASCII characters. Those from `LETTER` on can continue a name.
const OTHER = 0;
const SPACE = 1;
/** Punctuation that is always a token by itself. */
const LONE_MARK = 2;
const LETTER = 3;
const DIGIT = 4;

function roleOf(character: string): number {
  if (/[ \t]/.test(character)) return SPACE;
  if (/[(){}[\];,?~]/.test(character)) return LONE_MARK;
  if (/[A-Za-z_$]/.test(character)) return LETTER;
  return /\d/.test(character) ? DIGIT : OTHER;
}

const ROLES = Array.from({ length: 128 }, (_, code) => roleOf(String.fromCharCode(code)));

/**
 * The end of a space, a lone mark or an ASCII name, which make up most text and need no pattern. Gives -1 for anything
 * else.
 */
function endOfPlain(text: string, offset: number, role: number): number {
  if (role !== LETTER) return role === DIGIT ? -1 : offset + 1;
  for (let end = offset + 1; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code >= 128) break;
    if (ROLES[code] < LETTER) return text[end] === '"' || text[end] === "'" ? -1 : end;
  }
  return -1;
}

function matchEnd(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

export function tokenize(source: SourceFile): Token[] {
  const text = normalizeText(source.text);
  const file = source.name;
  const firstColumn = source.start?.column ?? 1;
  const tokens: Token[] = [];
  let line = source.start?.line ?? 1;
  let lineOffset = 0;
  let spaceBefore = false;
  let startsLine = true;
  let undecoded: ReadonlySet<number> | undefined;
  const undecodedLines = (): ReadonlySet<number> => undecoded ??= linesThatMayHideQuotes(text);
  const add = (matched: TokenKind, spelling: string, column: number): void => {
    const operator = matched === "name" && spelling.length <= 6 ? ALTERNATIVE_SPELLINGS.get(spelling) : undefined;
    const kind = operator ? "punctuation" : matched;
    tokens.push({ kind, text: operator ?? spelling, file, line, column, spaceBefore, startsLine, groupLength: 0 });
    spaceBefore = startsLine = false;
  };
  for (let offset = 0; offset < text.length;) {
    const code = text.charCodeAt(offset);
    const column = offset - lineOffset + firstColumn;
    const role = code < 128 ? ROLES[code] : OTHER;
    const plainEnd = role === OTHER ? -1 : endOfPlain(text, offset, role);
    if (plainEnd >= 0) {
      if (role !== SPACE) add(role === LETTER ? "name" : "punctuation", text.slice(offset, plainEnd), column);
      else spaceBefore = true;
      offset = plainEnd;
      continue;
    }
    const mayBeBlank = code <= 32 || code >= 128 || code === SLASH || code === BACKSLASH;
    let end = code === NEWLINE ? offset + 1 : mayBeBlank ? matchEnd(BLANK, text, offset) : -1;
    if (end < 0 && mayBeBlank && text.startsWith("/*", offset)) {
      end = text.indexOf("*/", offset + 2) + 2;
      if (end < 2) {
        add("invalid", "/*", column);
        break;
      }
    }
    if (end >= 0) {
      if (code === SLASH && text[offset + 1] === "/" && mayHideCode(text.slice(offset, end))) {
        add("misuse", HIDES_CODE, column);
      }
      spaceBefore = true;
      startsLine ||= code === NEWLINE;
    } else {
      const patterns = code < 128 ? PATTERNS_BY_START[code] : PATTERNS;
      let index = 0;
      while ((end = matchEnd(patterns[index][1], text, offset)) < 0) index++;
      const [kind, spelling] = [patterns[index][0], text.slice(offset, end)];
      const isUndecoded = kind === "character"
        ? spelling.includes(UNDECODED)
        : kind === "invalid" && /^["']$/.test(spelling) && undecodedLines().has(lineOffset);
      add(isUndecoded ? "invalid" : kind, isUndecoded ? UNDECODED : spelling, column);
    }
    for (; offset < end; offset++) {
      if (text.charCodeAt(offset) !== NEWLINE) continue;
      line++;
      lineOffset = offset + 1;
    }
  }
  return tokens;
}

export function isInvalid({ kind }: Token): boolean {
  return kind === "invalid" || kind === "misuse";
}

export function invalidTokenError(token: Token): CppError {
  if (token.kind === "misuse") {
    return new CppError(token.text === HIDES_CODE ? "unsupported" : "syntax", token.text, token);
  }
  if (token.text === "/*") return new CppError("syntax", "This comment is never closed. Add '*/'.", token);
  if (token.text.includes('R"')) return new CppError("syntax", "This raw string is never closed.", token);
  if (token.text === UNDECODED) {
    return new CppError("unsupported", "This text is not UTF-8. Save the file as UTF-8.", token);
  }
  const message = token.text === '"' || token.text === "'"
    ? `This text has no closing ${token.text} on its line.`
    : /[‘’“”]/.test(token.text)
    ? `${token.text} is a typographic quote. Replace it with a plain one.`
    : `The character ${JSON.stringify(token.text)} cannot appear here in C++.`;
  return new CppError("syntax", message, token);
}
