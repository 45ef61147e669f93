/**
 * A position in a range of tokens, with the lookahead, backtracking and bracket matching that all parsers share. Past
 * the end of its range `peek` gives an `end` token, and nesting is bounded by `LIMITS.nesting`.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { invalidTokenError, isInvalid, type Token } from "./lexer.ts";

/** Tokens kept for later: bodies and initialisers are parsed only if they are reached. */
export interface TokenRange {
  readonly tokens: readonly Token[];
  readonly start: number;
  readonly end: number;
  /** Where to report that the range ends too early. */
  readonly at: Location;
}

export function rangeOf(tokens: readonly Token[], fallback: Location): TokenRange {
  return { tokens, start: 0, end: tokens.length, at: tokens.at(-1) ?? fallback };
}

const CLOSERS: ReadonlyMap<string, string> = new Map([["(", ")"], ["[", "]"], ["{", "}"]]);
const NEVER_IN_TEMPLATE_ARGUMENTS: ReadonlySet<string> = new Set([
  ";",
  "{",
  "}",
  ")",
  "]",
  "||",
  "=",
  "?",
  ".",
  "->",
  "",
]);
const AFTER_TEMPLATE_ARGUMENTS = /^([(){}\],;?:.=]|::|&&|\|\||[=!]=|->|\.\.\.|)$/;

export const KEYWORDS: ReadonlySet<string> = new Set(
  (`alignas alignof asm auto bool break case catch char char16_t class co_await co_return co_yield const const_cast consteval
  constexpr continue decltype default delete do double dynamic_cast else enum explicit extern false float for friend goto
  if inline int long mutable namespace new noexcept nullptr operator private protected public reinterpret_cast return
  short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try typedef
  typeid typename union unsigned using virtual void volatile wchar_t while`).split(/\s+/),
);

export function isIdentifier(token: Token): boolean {
  return token.kind === "name" && !KEYWORDS.has(token.text);
}

export class Cursor {
  position: number;
  private depth = 0;
  private readonly tokens: readonly Token[];
  private readonly end: number;
  private knownEndToken: Token | undefined;

  constructor(readonly range: TokenRange) {
    this.position = range.start;
    this.tokens = range.tokens;
    this.end = range.end;
  }

  private get endToken(): Token {
    const { file, line, column } = this.range.at;
    return this.knownEndToken ??= {
      kind: "end",
      text: "",
      file,
      line,
      column,
      spaceBefore: true,
      startsLine: false,
      groupLength: 0,
    };
  }

  get atEnd(): boolean {
    return this.position >= this.end;
  }

  peek(ahead = 0): Token {
    const index = this.position + ahead;
    return index < this.end && index >= 0 ? this.tokens[index] : this.endToken;
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  is(text: string, ahead = 0): boolean {
    const index = this.position + ahead;
    return index < this.end && index >= 0 && this.tokens[index].text === text;
  }

  accept(text: string): boolean {
    if (!this.is(text)) return false;
    this.position++;
    return true;
  }

  expect(text: string): Token {
    if (this.is(text)) return this.next();
    throw this.missing(`'${text}'`);
  }

  expectIdentifier(what = "a name"): Token {
    if (isIdentifier(this.peek())) return this.next();
    throw this.missing(what);
  }

  /**
   * The error for an expected token. One that is missing at the end of a line is reported there, not at the start of
   * the next.
   */
  missing(what: string): CppError {
    const previous = this.peek(-1);
    const found = this.range.tokens[this.position] ?? this.endToken;
    if (isInvalid(found)) return invalidTokenError(found);
    if (previous.kind !== "end" && (found.kind === "end" || found.line !== previous.line)) {
      const at = { file: previous.file, line: previous.line, column: previous.column + previous.text.length };
      return new CppError("syntax", `Expected ${what} after '${previous.text}'.`, at);
    }
    return new CppError("syntax", `Expected ${what}${found.text ? ` before '${found.text}'` : ""}.`, found);
  }

  /** Runs `parse`, and goes back if it finds a syntax error or returns nothing. */
  attempt<T>(parse: () => T | undefined): T | undefined {
    const start = this.position;
    try {
      const result = parse();
      if (result !== undefined) return result;
    } catch (error) {
      if (!(error instanceof CppError) || error.code !== "syntax") throw error;
    }
    this.position = start;
    return undefined;
  }

  nested<T>(parse: () => T): T {
    if (this.depth >= LIMITS.nesting) throw nestingError(this.peek());
    this.depth++;
    try {
      return parse();
    } finally {
      this.depth--;
    }
  }

  /** Passes a bracketed group and returns what is inside. */
  group(opener?: string): TokenRange {
    const first = opener ? this.expect(opener) : this.next();
    const start = this.position;
    const isKnown = first.groupLength > 0 && start + first.groupLength <= this.end;
    const open = isKnown ? [] : [{ token: first, end: start }];
    if (isKnown) this.position += first.groupLength;
    while (open.length > 0) {
      const token = this.next();
      if (token.kind !== "punctuation" && token.kind !== "end") continue;
      const innermost = open[open.length - 1].token;
      const closer = CLOSERS.get(innermost.text);
      if (token.text === closer) innermost.groupLength = this.position - open.pop()!.end;
      else if (CLOSERS.has(token.text)) {
        if (open.push({ token, end: this.position }) > LIMITS.nesting) throw nestingError(token);
      } else if (token.text === "" || token.text === "}" || (")]".includes(token.text) && closer !== "}")) {
        throw new CppError("syntax", `This '${innermost.text}' has no matching '${closer}'.`, innermost);
      } else if (")]".includes(token.text)) {
        throw new CppError("syntax", `This '${token.text}' closes nothing.`, token);
      }
    }
    return { tokens: this.range.tokens, start, end: this.position - 1, at: this.peek(-1) };
  }

  /** Passes tokens up to one of `stops` that is outside brackets and apparent template arguments. */
  until(...stops: readonly string[]): TokenRange {
    const start = this.position;
    while (!this.atEnd && !stops.includes(this.peek().text)) {
      if (CLOSERS.has(this.peek().text)) this.group();
      else if (this.next().kind === "name" && this.is("<")) this.position += this.apparentTemplateArguments();
    }
    return { tokens: this.range.tokens, start, end: this.position, at: this.peek() };
  }

  /** At a `<`: how many tokens form an argument list, or 0. What follows it must be a call's bracket, or no operand. */
  apparentTemplateArguments(): number {
    for (let ahead = 0, angles = 0, parentheses = 0; ahead < 200; ahead++) {
      const { text } = this.peek(ahead);
      if (text === "(") parentheses++;
      else if (parentheses > 0 && text !== "") parentheses -= Number(text === ")");
      else if (text === "<") angles++;
      else if (text === ">" && --angles === 0) {
        const endsType = /^[&*]$/.test(this.peek(ahead + 1).text) && /^[{),>]$/.test(this.peek(ahead + 2).text);
        return endsType || AFTER_TEMPLATE_ARGUMENTS.test(this.peek(ahead + 1).text) ? ahead + 1 : 0;
      } else if (
        NEVER_IN_TEMPLATE_ARGUMENTS.has(text) || (text === "&&" && !/^[>,]$/.test(this.peek(ahead + 1).text))
      ) {
        break;
      }
    }
    return 0;
  }
}

export function nestingError(at: Location): CppError {
  return new CppError("limit", `The code nests more than ${LIMITS.nesting} levels deep.`, at);
}

export function unsupported(what: string, at: Location): CppError {
  return new CppError("unsupported", `RepLab does not support ${what}.`, at);
}
