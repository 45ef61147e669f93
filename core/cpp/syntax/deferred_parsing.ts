/**
 * Parses the bodies and expressions that were kept as tokens, when the checker reaches them. The trees of the engine's
 * code are cached, and reused only while the names that the parser asked about mean the same.
 */
import { CppError, ENGINE_FILE } from "../diagnostics.ts";
import { Cursor, type TokenRange } from "./cursor.ts";
import { type Classify, parseArgumentList, parseWholeExpression } from "./expression_parser.ts";
import { parseStatements } from "./statement_parser.ts";
import type { NameSyntax } from "./tree.ts";
import { blamingMacro } from "./unknown_macros.ts";

interface Parsed<Syntax> {
  readonly syntax: Syntax;
  /** The meanings of names that the parser asked for. The tree holds wherever they are the same. */
  readonly asked: readonly { readonly name: NameSyntax; readonly meaning: ReturnType<Classify> }[];
}

/** `parse`, with a cache for the engine's code, which is the same in every program. */
function keptForEngine<Syntax>(
  parse: (range: TokenRange, classify: Classify) => Syntax,
): (range: TokenRange, classify?: Classify) => Syntax {
  const kept = new WeakMap<TokenRange, Parsed<Syntax>>();
  return (range, classify = () => "unknown") => {
    if (range.at.file !== ENGINE_FILE) return parse(range, classify);
    const earlier = kept.get(range);
    if (earlier?.asked.every(({ name, meaning }) => classify(name) === meaning)) return earlier.syntax;
    const asked: Parsed<Syntax>["asked"][number][] = [];
    const syntax = parse(range, (name) => {
      const meaning = classify(name);
      asked.push({ name, meaning });
      return meaning;
    });
    kept.set(range, { syntax, asked });
    return syntax;
  };
}

/** `parse`, with a syntax error turned into a refusal if an unknown macro may explain it. */
function excusingMacros<Syntax>(
  parse: (cursor: Cursor, classify: Classify) => Syntax,
): (range: TokenRange, classify: Classify) => Syntax {
  return (range, classify) => {
    try {
      return parse(new Cursor(range), classify);
    } catch (error) {
      throw error instanceof CppError ? blamingMacro(error, range.tokens, range.start, range.end) : error;
    }
  };
}

export const statementsIn = keptForEngine(parseStatements);
export const expressionIn = keptForEngine(excusingMacros(parseWholeExpression));
/** The inside of a call's or an initialiser's brackets. */
export const argumentsIn = keptForEngine(excusingMacros(parseArgumentList));
