import { CppError, diagnostic, UnknownNameError } from "../diagnostics.ts";
import type { TokenRange } from "../syntax/cursor.ts";
import type { ExpressionSyntax } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import { mentionedNames } from "./deduction.ts";
import { checkExpression, parseTokens } from "./expressions.ts";
import type { Statement } from "./ir.ts";
import type { Scope } from "./scope.ts";
import { fullExpression } from "./temporaries.ts";

/** The names along the spine of an expression, leaving out the arguments of its calls. */
function namesIn(syntax: ExpressionSyntax): string[] {
  switch (syntax.kind) {
    case "name":
      return mentionedNames({ kind: "named", name: syntax.name, at: syntax.at });
    case "member":
      return [...namesIn(syntax.object), syntax.name.last.text];
    case "call":
      return namesIn(syntax.callee);
    case "index":
      return namesIn(syntax.object);
    case "unary":
    case "cast":
      return namesIn(syntax.operand);
    default:
      return [];
  }
}

function isInside(error: CppError, syntax: ExpressionSyntax): boolean {
  if (error.at === syntax.at || (syntax.kind === "name" && syntax.name.qualifiers.some(({ at }) => at === error.at))) {
    return true;
  }
  if (syntax.kind === "member" || syntax.kind === "index") return isInside(error, syntax.object);
  return syntax.kind === "call" && isInside(error, syntax.callee);
}

/** The arguments still run, where RepLab understands them. */
function keepArguments(scope: Scope, values: readonly ExpressionSyntax[], mayWrite: boolean): Statement[] {
  return values.flatMap((syntax): Statement[] => {
    try {
      if (syntax.kind === "braced") return keepArguments(scope, syntax.items, mayWrite);
      if (syntax.kind === "designated") return keepArguments(scope, [syntax.value], mayWrite);
      return [{ kind: "evaluate", value: fullExpression(scope, () => checkExpression(scope, syntax)) }];
    } catch (error) {
      if (error instanceof UnknownNameError && !mayWrite) return [];
      throw error;
    }
  });
}

/** An expression statement. One that calls or sets engine code with no bearing on replication is left out, with a note. */
export function checkExpressionStatement(scope: Scope, tokens: TokenRange): Statement {
  const syntax = parseTokens(scope, tokens);
  try {
    return { kind: "evaluate", value: fullExpression(scope, () => checkExpression(scope, syntax)) };
  } catch (error) {
    const [target, values] = syntax.kind === "call"
      ? [syntax.callee, syntax.arguments]
      : syntax.kind === "assignment"
      ? [syntax.left, [syntax.right]]
      : [];
    if (!(error instanceof UnknownNameError) || error.message.includes("Did you mean")) {
      throw error;
    }
    if (!target || !values || !isInside(error, target)) throw error;
    const names = namesIn(target);
    if (!scope.checker.host.canSkip(names, bodyOf(scope).owner)) throw error;
    const message = `Skipped ${names.at(-1)}: RepLab takes it for engine code that has no bearing on replication.`;
    scope.checker.report(diagnostic("note", "skipped-call", message, target.at));
    const writes = tokens.tokens.slice(tokens.start, tokens.end).filter(({ text }) =>
      /^(\+\+|--|[-+*/%^&|]?=)$/.test(text)
    );
    return {
      kind: "block",
      statements: keepArguments(scope, values, writes.length > Number(syntax.kind === "assignment")),
    };
  }
}
