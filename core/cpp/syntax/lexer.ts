import { CppError, type Location } from "../diagnostics.ts";
import { normalizeText, type SourceFile } from "../source_text.ts";

/** An `invalid` token is an error only if the preprocessor keeps it: `#if 0` blocks may hold any text. */
export type TokenKind = "name" | "number" | "string" | "character" | "punctuation" | "invalid" | "end";

export interface Token extends Location {
  readonly kind: TokenKind;
  readonly text: string;
  readonly spaceBefore: boolean;
  readonly startsLine: boolean;
}

const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ["string", /(?:u8|[LuU])?(?:R"([^\s()\\]{0,16})\([^]*?\)\1"|"[^"\\\n]*(?:\\[^][^"\\\n]*)*")/y],
  // Taking all the rest keeps many unclosed raw strings from each searching to the end.
  ["invalid", /(?:u8|[LuU])?R"[^\s()\\]{0,16}\([^]*/y],
  ["character", /(?:u8|[LuU])?'[^'\\\n]*(?:\\.[^'\\\n]*)*'/y],
  ["name", /[\p{L}_$][\p{L}\p{N}_$]*/uy],
  ["number", /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/y],
  // `>>` stays two tokens, as it may close two template argument lists; the expression parser joins them.
  ["punctuation", /\.\.\.|<<=|<=>|->\*?|\.\*|::|\+\+|--|<<|&&|\|\||##|[-+*/%^&|<>=!]=|[-+*/%^&|<>=!~?:;,.(){}[\]#]/y],
  ["invalid", /[^]/uy],
];
// Includes the no-break and zero-width spaces that come along with code copied from a web page.
const BLANK = /[^\S\n]+|\u200b|\\[ \t]*\n|\/\/[^\n\\]*(?:\\[^]?[^\n\\]*)*/y;

const ALTERNATIVE_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ and: "&&", or: "||", not: "!", not_eq: "!=", bitand: "&", bitor: "|", xor: "^", compl: "~" }),
);

export function tokenize(source: SourceFile): Token[] {
  const text = normalizeText(source.text);
  const file = source.name;
  const tokens: Token[] = [];
  let [offset, line, lineOffset] = [0, source.start?.line ?? 1, 0];
  let [spaceBefore, startsLine] = [false, true];

  const advanceTo = (end: number): void => {
    for (; offset < end; offset++) {
      if (text.charCodeAt(offset) === 10) [line, lineOffset] = [line + 1, offset + 1];
    }
  };
  const matches = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    return pattern.test(text);
  };

  while (offset < text.length) {
    const column = offset - lineOffset + (source.start?.column ?? 1);
    if (text[offset] === "\n") {
      advanceTo(offset + 1);
      spaceBefore = startsLine = true;
    } else if (matches(BLANK)) {
      advanceTo(BLANK.lastIndex);
      spaceBefore = true;
    } else if (text.startsWith("/*", offset)) {
      const close = text.indexOf("*/", offset + 2);
      if (close < 0) throw new CppError("syntax", "This comment is never closed. Add '*/'.", { file, line, column });
      advanceTo(close + 2);
      spaceBefore = true;
    } else {
      const [kind, pattern] = PATTERNS.find(([, candidate]) => matches(candidate))!;
      const spelling = text.slice(offset, pattern.lastIndex);
      const operator = ALTERNATIVE_SPELLINGS.get(spelling);
      const token = operator ?? spelling;
      tokens.push({ kind: operator ? "punctuation" : kind, text: token, file, line, column, spaceBefore, startsLine });
      advanceTo(pattern.lastIndex);
      spaceBefore = startsLine = false;
    }
  }
  return tokens;
}

export function invalidTokenError(token: Token): CppError {
  if (token.text.includes('R"')) return new CppError("syntax", "This raw string is never closed.", token);
  const message = token.text === '"' || token.text === "'"
    ? `This text has no closing ${token.text} on its line.`
    : /[‘’“”]/.test(token.text)
    ? `${token.text} is a typographic quote. Replace it with a plain one.`
    : `The character ${JSON.stringify(token.text)} cannot appear here in C++.`;
  return new CppError("syntax", message, token);
}
