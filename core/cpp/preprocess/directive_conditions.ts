/**
 * Evaluates the condition of an `#if` or an `#elif`, in 64-bit integers as the standard requires. A name that is no
 * macro counts as 0 and is reported, since the real build may define it.
 */
import { CppError } from "../diagnostics.ts";
import { Cursor, rangeOf } from "../syntax/cursor.ts";
import { parseWholeExpression } from "../syntax/expression_parser.ts";
import type { Token } from "../syntax/lexer.ts";
import { parseNumber, parseText } from "../syntax/literals.ts";
import type { ExpressionSyntax } from "../syntax/tree.ts";

type Operation = (left: bigint, right: bigint) => bigint | boolean;

const OPERATIONS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["%", (a, b) => a % b],
  ["<<", (a, b) => a << (b & 63n)],
  [">>", (a, b) => a >> (b & 63n)],
  ["&", (a, b) => a & b],
  ["|", (a, b) => a | b],
  ["^", (a, b) => a ^ b],
  ["<", (a, b) => a < b],
  [">", (a, b) => a > b],
  ["<=", (a, b) => a <= b],
  [">=", (a, b) => a >= b],
  ["==", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
]);

/** The engine's `INT_MAX` and its kin hold a cast to one of these, where a compiler's hold none. */
const SIZED_INTEGER = /^(u?)int(8|16|32|64)$/;

/** Every value in a condition has 64 bits, and is signed unless an unsigned one takes part. */
function isUnsigned(syntax: ExpressionSyntax): boolean {
  switch (syntax.kind) {
    case "literal":
      return syntax.at.kind === "number" && (/u/i.test(syntax.at.text) || parseNumber(syntax.at).typeName === "uint64");
    case "conditional":
      return isUnsigned(syntax.whenTrue) || isUnsigned(syntax.whenFalse);
    case "unary":
      return syntax.operator !== "!" && isUnsigned(syntax.operand);
    case "binary":
      if (/^(<<|>>)$/.test(syntax.operator)) return isUnsigned(syntax.left);
      return /^[-+*/%&|^]$/.test(syntax.operator) && (isUnsigned(syntax.right) || isUnsigned(syntax.left));
    default:
      return false;
  }
}

function evaluate(syntax: ExpressionSyntax, onUndefined: (name: Token) => void): bigint {
  const valueOf = (operand: ExpressionSyntax): bigint => evaluate(operand, onUndefined);
  switch (syntax.kind) {
    case "literal": {
      if (syntax.at.kind === "character") return BigInt(parseText(syntax.at).codePointAt(0) ?? 0);
      const value = syntax.at.kind === "number" ? parseNumber(syntax.at).value : BigInt(syntax.at.text === "true");
      if (typeof value === "bigint") return value;
      break;
    }
    case "name":
      onUndefined(syntax.at);
      return 0n;
    case "cast": {
      const [, unsigned, bits] = SIZED_INTEGER.exec(syntax.type.at.text) ?? [];
      if (bits) return (unsigned ? BigInt.asUintN : BigInt.asIntN)(Number(bits), valueOf(syntax.operand));
      break;
    }
    case "call":
      return valueOf(syntax.callee);
    case "conditional":
      return valueOf(valueOf(syntax.condition) ? syntax.whenTrue : syntax.whenFalse);
    case "unary": {
      const operand = valueOf(syntax.operand);
      if (syntax.operator === "!") return BigInt(!operand);
      return syntax.operator === "-" ? -operand : syntax.operator === "~" ? ~operand : operand;
    }
    case "binary": {
      const left = valueOf(syntax.left);
      if (syntax.operator === "&&") return BigInt(!!left && !!valueOf(syntax.right));
      if (syntax.operator === "||") return BigInt(!!left || !!valueOf(syntax.right));
      const right = valueOf(syntax.right);
      const operation = OPERATIONS.get(syntax.operator);
      if (operation && (right !== 0n || !"/%".includes(syntax.operator))) {
        const unsigned = (syntax.operator !== ">>" && isUnsigned(syntax.right)) || isUnsigned(syntax.left);
        const wrap = unsigned ? BigInt.asUintN : BigInt.asIntN;
        return wrap(64, BigInt(operation(wrap(64, left), wrap(64, right))));
      }
    }
  }
  throw new CppError("syntax", "The condition of an #if must be an integer constant.", syntax.at);
}

export interface ConditionContext {
  isDefined(name: string): boolean;
  canInclude(path: readonly Token[]): boolean;
  expand(tokens: readonly Token[]): Token[];
  onUndefined(name: Token): void;
}

/** Replaces `defined(X)` and `__has_include(X)` by their values. */
function answerQueries(tokens: readonly Token[], context: ConditionContext): Token[] {
  const resolved: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.text === "defined") {
      const bracketed = tokens[index + 1]?.text === "(";
      const isDefined = context.isDefined(tokens[index + (bracketed ? 2 : 1)]?.text);
      resolved.push({ ...token, kind: "number", text: isDefined ? "1" : "0" });
      index += bracketed ? 3 : 1;
    } else if (token.text === "__has_include") {
      const start = index + 2;
      while (index < tokens.length && tokens[index].text !== ")") index++;
      const isGiven = context.canInclude(tokens.slice(start, index));
      if (!isGiven) context.onUndefined(token);
      resolved.push({ ...token, kind: "number", text: isGiven ? "1" : "0" });
    } else resolved.push(token);
  }
  return resolved;
}

/** Whether the condition after `#if` or `#elif` holds. A name that is no macro counts as 0, and is reported. */
export function conditionHolds([directive, ...tokens]: readonly Token[], context: ConditionContext): boolean {
  const expanded = answerQueries(context.expand(answerQueries(tokens, context)), context);
  const cursor = new Cursor(rangeOf(expanded, directive));
  const syntax = parseWholeExpression(cursor, ({ last }) => SIZED_INTEGER.test(last.text) ? "type" : "value");
  return evaluate(syntax, context.onUndefined) !== 0n;
}
