/**
 * Macro tables and macro expansion, with `#`, `##` and variable arguments. A macro never expands within itself, and the
 * depth and the size of all expansions are bounded by `LIMITS`.
 */
import { CppError } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { type Token, tokenize } from "../syntax/lexer.ts";

export interface Macro {
  /** Absent for an object-like macro. A variadic one ends with `__VA_ARGS__`. */
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

/**
 * Macros by name, over an `outer` table that `set` leaves alone. The game's lie over the engine's, which every program
 * shares.
 */
export class MacroTable {
  private readonly own = new Map<string, Macro | undefined>();

  constructor(private readonly outer?: MacroTable) {}

  get(name: string): Macro | undefined {
    return this.own.size > 0 && this.own.has(name) ? this.own.get(name) : this.outer?.get(name);
  }

  /** Whether this table has the macro, leaving the outer one aside. */
  defines(name: string): boolean {
    return this.own.get(name) !== undefined;
  }

  /** Whether `name` was ever defined or undefined. */
  mentions(name: string): boolean {
    return this.own.has(name) || this.outer?.mentions(name) === true;
  }

  *[Symbol.iterator](): Generator<[string, Macro]> {
    for (const entry of this.outer ?? []) if (!this.own.has(entry[0])) yield entry;
    for (const [name, macro] of this.own) if (macro) yield [name, macro];
  }

  /** Without a `macro`, this is `#undef`. */
  set(name: string, macro?: Macro): void {
    this.own.set(name, macro);
  }
}

/** The macros that a token came out of, which may not expand in it again. */
interface Ancestry {
  readonly name: string;
  readonly outer: Ancestry | undefined;
  readonly depth: number;
}

interface ExpandedToken extends Token {
  readonly ancestry?: Ancestry;
}

const VARIADIC = "__VA_ARGS__";

/** Reads what follows `#define`. */
export function parseMacro([name, ...rest]: readonly Token[]): Macro {
  if (rest[0]?.text !== "(" || rest[0].spaceBefore) return { body: rest };
  const close = rest.findIndex((token) => token.text === ")");
  if (close < 0) throw new CppError("syntax", `The parameters of macro '${name.text}' need a closing ')'.`, name);
  const parameters = rest.slice(1, close).filter((token) => token.text !== ",");
  return { parameters: parameters.map(({ text }) => text === "..." ? VARIADIC : text), body: rest.slice(close + 1) };
}

function descendsFrom(token: ExpandedToken, name: string): boolean {
  for (let ancestry = token.ancestry; ancestry; ancestry = ancestry.outer) if (ancestry.name === name) return true;
  return false;
}

export function spellTokens(tokens: readonly Token[]): string {
  return tokens.map((token, index) => (index > 0 && token.spaceBefore ? " " : "") + token.text).join("");
}

function relocated(token: Token, at: Token, ancestry: Ancestry | undefined): ExpandedToken {
  const { kind, text, spaceBefore } = token;
  return {
    kind,
    text,
    file: at.file,
    line: at.line,
    column: at.column,
    spaceBefore,
    startsLine: false,
    groupLength: 0,
    ancestry,
  };
}

/** `TEXT('a')` is a TCHAR. Strings need no prefix, as both kinds are held alike. */
function widened(token: Token): Token {
  return token.text.startsWith("'") ? { ...token, text: `L${token.text}` } : token;
}

function withPlace(token: Token): Token {
  if (token.text === "__LINE__") return { ...token, kind: "number", text: `${token.line}` };
  return token.text === "__FILE__" ? { ...token, kind: "string", text: JSON.stringify(token.file) } : token;
}

/** Keeps what is inside each `__VA_OPT__(...)` only if there are variable arguments. */
function resolveOptions(body: readonly Token[], hasArguments: boolean): Token[] {
  const output: Token[] = [];
  for (let index = 0; index < body.length; index++) {
    if (body[index].text !== "__VA_OPT__") {
      output.push(body[index]);
      continue;
    }
    index += 2;
    for (let depth = 0; index < body.length && (depth > 0 || body[index].text !== ")"); index++) {
      depth += Number(body[index].text === "(") - Number(body[index].text === ")");
      if (hasArguments) output.push(body[index]);
    }
  }
  return output;
}

export type FindMacro = (name: string) => Macro | undefined;

export class MacroExpander {
  private tokensLeft: number = LIMITS.expandedTokens;

  /**
   * Adds to the budget of expanded tokens, in proportion to a new file's length. What one file overspent is not charged
   * to the next.
   */
  allowFor(tokenCount: number): void {
    this.tokensLeft = Math.max(this.tokensLeft, 0) + tokenCount * LIMITS.expandedTokensPerToken;
  }

  expand(tokens: readonly ExpandedToken[], find: FindMacro, depth = 0): Token[] {
    const output: Token[] = [];
    const pending = tokens.toReversed();
    for (let token = pending.pop(); token; token = pending.pop()) {
      const macro = token.kind === "name" ? find(token.text) : undefined;
      if (!macro || descendsFrom(token, token.text) || (macro.parameters && pending.at(-1)?.text !== "(")) {
        output.push(withPlace(token));
        continue;
      }
      const ancestry = { name: token.text, outer: token.ancestry, depth: (token.ancestry?.depth ?? 0) + 1 };
      if (depth + ancestry.depth > LIMITS.nesting) {
        throw new CppError("limit", `Macros nest more than ${LIMITS.nesting} levels deep.`, token);
      }
      const actuals = macro.parameters ? this.takeArguments(token, macro.parameters, pending) : [];
      if (typeof actuals === "string") {
        output.push({ ...token, kind: "misuse", text: actuals });
        continue;
      }
      const expandInner = (actual: readonly Token[]): Token[] => this.expand(actual, find, depth + 1);
      const replacement = this.substitute(macro, actuals, token, ancestry, expandInner);
      for (let index = replacement.length - 1; index >= 0; index--) pending.push(replacement[index]);
    }
    return output;
  }

  count(tokens: number, at: Token): void {
    if ((this.tokensLeft -= tokens) >= 0) return;
    throw new CppError("limit", "Macros expand to more than two million tokens.", at);
  }

  /** The arguments, or what is wrong with their number. */
  private takeArguments(use: Token, parameters: readonly string[], pending: Token[]): Token[][] | string {
    const actuals: Token[][] = [[]];
    const variadic = parameters.at(-1) === VARIADIC;
    pending.pop();
    for (let depth = 0;;) {
      const token = pending.pop();
      if (!token) throw new CppError("syntax", `'${use.text}(' has no closing ')'.`, use);
      this.count(1, use);
      if (token.text === ")" && depth-- === 0) break;
      if (token.text === "(") depth++;
      if (token.text === "," && depth === 0 && !(variadic && actuals.length === parameters.length)) actuals.push([]);
      else actuals.at(-1)!.push(token);
    }
    const required = parameters.length - (variadic ? 1 : 0);
    const given = actuals.length === 1 && actuals[0].length === 0 && required !== 1 ? 0 : actuals.length;
    if (given < required || given > parameters.length) {
      const wanted = `${variadic ? "at least " : ""}${required} argument${required === 1 ? "" : "s"}`;
      return `${use.text} takes ${wanted}, but has ${given} here.`;
    }
    return actuals;
  }

  /**
   * The macro's body with its arguments put in. The body's tokens get the location of `use`, and an argument's keep
   * their own.
   */
  private substitute(
    macro: Macro,
    actuals: Token[][],
    use: Token,
    ancestry: Ancestry,
    expand: (actual: readonly Token[]) => Token[],
  ): Token[] {
    const { parameters = [] } = macro;
    const rest = parameters.indexOf(VARIADIC);
    const body = rest < 0 ? macro.body : resolveOptions(macro.body, actuals[rest]?.length > 0);
    this.count(macro.body.length - body.length, use);
    const output: Token[] = [];
    const expanded: Token[][] = [];
    let previousWasEmpty = false;
    for (let index = 0; index < body.length; index++) {
      if (body[index].text === "##") continue;
      const pastes = body[index - 1]?.text === "##";
      const quotes = body[index].text === "#" && parameters.includes(body[index + 1]?.text);
      const token = body[quotes ? ++index : index];
      const position = parameters.indexOf(token.text);
      const actual = actuals[position] ?? [];
      let piece: Token[];
      if (quotes) {
        piece = [relocated({ ...token, kind: "string", text: JSON.stringify(spellTokens(actual)) }, use, ancestry)];
      } else if (position < 0) piece = [relocated(token, use, ancestry)];
      else {
        const raw = pastes || body[index + 1]?.text === "##";
        piece = (raw ? actual : expanded[position] ??= expand(actual))
          .map((part: ExpandedToken) => descendsFrom(part, part.text) ? part : relocated(part, part, ancestry));
      }
      if (quotes) this.count(piece[0].text.length >> 2, use);
      if (use.text === "TEXT") piece = piece.map(widened);
      this.count(piece.length + 1, use);

      const pieceIsEmpty = piece.length === 0;
      if (pastes && token.text === VARIADIC && output.at(-1)?.text === ",") {
        if (pieceIsEmpty) output.pop();
      } else if (pastes && !previousWasEmpty && !pieceIsEmpty && output.length > 0) {
        const text = output.pop()!.text + piece[0].text;
        this.count(text.length, use);
        piece = [
          ...tokenize({ name: use.file, text }).map((part) => relocated(part, use, ancestry)),
          ...piece.slice(1),
        ];
      }
      previousWasEmpty = pieceIsEmpty && (previousWasEmpty || !pastes);
      for (const part of piece) output.push(part);
    }
    return output;
  }
}
