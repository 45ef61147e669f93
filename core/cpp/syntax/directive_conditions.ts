import { CppError } from "../diagnostics.ts";
import { Cursor, rangeOf } from "./cursor.ts";
import { parseWholeExpression } from "./expression_parser.ts";
import type { Token } from "./lexer.ts";
import { parseNumber } from "./literals.ts";
import type { MacroExpander } from "./macros.ts";
import type { ExpressionSyntax } from "./tree.ts";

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

function evaluate(syntax: ExpressionSyntax, onUndefined: (name: Token) => void): bigint {
  const valueOf = (operand: ExpressionSyntax): bigint => evaluate(operand, onUndefined);
  switch (syntax.kind) {
    case "literal": {
      const value = syntax.at.kind === "number" ? parseNumber(syntax.at).value : BigInt(syntax.at.text === "true");
      if (typeof value === "bigint") return value;
      break;
    }
    case "name":
      onUndefined(syntax.at);
      return 0n;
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
        return BigInt.asIntN(64, BigInt(operation(left, right)));
      }
    }
  }
  throw new CppError("syntax", "The condition of an #if must be an integer constant.", syntax.at);
}

/** Whether the condition after `#if` or `#elif` holds. A name that is no macro counts as 0, and is reported. */
export function conditionHolds(
  [directive, ...tokens]: readonly Token[],
  expander: MacroExpander,
  onUndefined: (name: Token) => void,
): boolean {
  const resolved: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.text === "defined") {
      const bracketed = tokens[index + 1]?.text === "(";
      const isDefined = expander.macros.has(tokens[index + (bracketed ? 2 : 1)]?.text);
      resolved.push({ ...token, kind: "number", text: isDefined ? "1" : "0" });
      index += bracketed ? 3 : 1;
    } else if (token.text === "__has_include") {
      onUndefined(token);
      resolved.push({ ...token, kind: "number", text: "0" });
      while (index < tokens.length && tokens[index].text !== ")") index++;
    } else resolved.push(token);
  }
  const cursor = new Cursor(rangeOf(expander.expand(resolved), directive));
  return evaluate(parseWholeExpression(cursor, () => "value"), onUndefined) !== 0n;
}
