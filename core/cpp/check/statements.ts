/**
 * Checks statements, and reduces `for`, `while` and `do` to one kind of loop that carries the cost of a turn. Each
 * statement is checked by itself, so that a refused one can become a trap.
 */
import { CppError } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { type ConditionSyntax, simpleName, type StatementSyntax } from "../syntax/tree.ts";
import type { Value } from "../values.ts";
import { orZero } from "./assumptions.ts";
import { bodyOf } from "./body.ts";
import { convertConstant, requireConstant } from "./constants.ts";
import { convertToBool } from "./conversions.ts";
import { checkExpressionStatement } from "./expression_statements.ts";
import { checkExpression, checkTokens, classifier } from "./expressions.ts";
import type { Expr, Statement } from "./ir.ts";
import { declareLocals, declareVariable } from "./local_declarations.ts";
import { isOpaque } from "./opaque.ts";
import { asScalar, checkUnary, promote } from "./operators.ts";
import { checkRangeFor } from "./range_loops.ts";
import { checkReturn } from "./returns.ts";
import type { Scope } from "./scope.ts";
import { fullExpression } from "./temporaries.ts";
import { trapping } from "./traps.ts";
import { representation, typeName } from "./types.ts";

type SyntaxOf<Kind extends StatementSyntax["kind"]> = StatementSyntax & { readonly kind: Kind };

function block(statements: readonly Statement[]): Statement {
  return statements.length === 1 && statements[0].kind !== "declare" ? statements[0] : { kind: "block", statements };
}

export function checkStatements(scope: Scope, list: readonly StatementSyntax[]): Statement[] {
  const statements: Statement[] = [];
  for (const syntax of list) for (const statement of checkStatement(scope, syntax)) statements.push(statement);
  return statements;
}

function checkNested(scope: Scope, syntax: StatementSyntax): Statement {
  return block(checkStatement(scope.child(), syntax));
}

export function checkLoopBody(scope: Scope, syntax: StatementSyntax): Statement {
  const body = bodyOf(scope);
  body.loopDepth++;
  const statement = checkNested(scope, syntax);
  body.loopDepth--;
  return statement;
}

/**
 * Checks a condition, and has `finish` convert its value. If it declares a variable, `before` holds that declaration.
 */
function checkCondition(
  scope: Scope,
  syntax: ConditionSyntax,
  finish: (value: Expr) => Expr,
): { before: Statement[]; value: Expr } {
  if (!("kind" in syntax)) {
    return {
      before: [],
      value: fullExpression(scope, () => finish(checkTokens(scope, syntax))),
    };
  }
  const before = declareVariable(scope, syntax);
  return { before, value: finish(checkExpression(scope, { kind: "name", name: syntax.name, at: syntax.at })) };
}

function checkIf(scope: Scope, syntax: SyntaxOf<"if">): Statement[] {
  const { before, value } = checkCondition(scope, syntax.condition, (given) => convertToBool(scope, given));
  if (syntax.isConstexpr) {
    const taken = requireConstant(scope, value).value ? syntax.whenTrue : syntax.whenFalse;
    return taken ? [checkNested(scope, taken)] : [];
  }
  const whenTrue = checkNested(scope, syntax.whenTrue);
  return [...before, {
    kind: "if",
    condition: value,
    whenTrue,
    whenFalse: syntax.whenFalse && checkNested(scope, syntax.whenFalse),
  }];
}

function checkLoop(outer: Scope, syntax: SyntaxOf<"loop">): Statement {
  const { at, testsFirst } = syntax;
  const scope = outer.child();
  const firstSize = bodyOf(scope).size;
  const test = syntax.condition && checkCondition(scope, syntax.condition, (given) => convertToBool(scope, given));
  const step = syntax.step && fullExpression(scope, () => checkTokens(scope, syntax.step!));
  const body = checkLoopBody(scope, syntax.body);
  const cost = bodyOf(scope).size - firstSize + 2;
  if (!test?.before.length) return { kind: "loop", condition: test?.value, step, body, testsFirst, cost, at };
  const leave: Statement = {
    kind: "if",
    condition: checkUnary(scope, "!", test.value, at),
    whenTrue: { kind: "break" },
  };
  return { kind: "loop", step, body: block([...test.before, leave, body]), testsFirst, cost, at };
}

function checkSwitch(outer: Scope, syntax: SyntaxOf<"switch">): Statement[] {
  let isAssumed = false;
  const { before, value } = checkCondition(outer, syntax.condition, (given) => {
    const scalar = asScalar(outer, given);
    isAssumed = isOpaque(scalar);
    return promote(orZero(outer, scalar));
  });
  if (representation(value.type).kind !== "integer") {
    throw new CppError("type", `A switch needs an integer or an enum, not ${typeName(value.type)}.`, value.at);
  }
  const scope = outer.child();
  const cases = new Map<Value, number>();
  const statements: Statement[] = [];
  const lastLabel = syntax.statements.findLastIndex(({ kind }) => kind === "case" || kind === "default");
  let defaultCase: number | undefined;
  bodyOf(scope).switchDepth++;
  for (const [index, inner] of syntax.statements.entries()) {
    if (inner.kind === "default") {
      if (defaultCase !== undefined) throw new CppError("type", "This switch already has a default.", inner.at);
      defaultCase = statements.length;
    } else if (inner.kind === "case") {
      const written = checkTokens(scope, inner.tokens);
      // A case for an undeclared enumerator is dropped, since no value in the run can have come from that enumerator.
      if (isOpaque(written)) continue;
      const known = requireConstant(scope, written);
      const label = isAssumed ? Number(known.value) : convertConstant(scope, known, value.type, inner.at).value;
      if (cases.has(label)) throw new CppError("type", `This switch already has a case for ${label}.`, inner.at);
      cases.set(label, statements.length);
    } else if (inner.kind === "declarations" && index < lastLabel) {
      if (
        inner.declarations.some((declaration) =>
          declaration.kind === "variable" && declaration.initializer && !declaration.modifiers.has("static")
        )
      ) {
        throw new CppError(
          "type",
          "A later case would jump past this variable. Put braces around this case's body.",
          inner.at,
        );
      }
      before.push(...checkStatement(scope, inner));
    } else statements.push(...checkStatement(scope, inner));
  }
  bodyOf(scope).switchDepth--;
  return [...before, { kind: "switch", value, cases, defaultCase: defaultCase ?? statements.length, statements }];
}

function checkStatement(scope: Scope, syntax: StatementSyntax): Statement[] {
  return trapping(scope, syntax, () => checkByKind(scope, syntax));
}

function checkByKind(scope: Scope, syntax: StatementSyntax): Statement[] {
  const body = bodyOf(scope);
  body.size++;
  switch (syntax.kind) {
    case "block":
      return [block(checkStatements(scope.child(), syntax.statements))];
    case "declarations":
      if (syntax.asExpression && classifier(scope)(simpleName(syntax.at)) === "value") {
        return [checkExpressionStatement(scope, syntax.asExpression)];
      }
      return declareLocals(scope, syntax.declarations);
    case "expression":
      return [checkExpressionStatement(scope, syntax.tokens)];
    case "if":
      return checkIf(scope, syntax);
    case "loop":
      return [checkLoop(scope, syntax)];
    case "rangeFor":
      return [checkRangeFor(scope, syntax)];
    case "switch":
      return checkSwitch(scope, syntax);
    case "return":
      return [checkReturn(scope, syntax)];
    case "break":
    case "continue":
      if (body.loopDepth + (syntax.kind === "break" ? body.switchDepth : 0) > 0) return [{ kind: syntax.kind }];
      throw new CppError("type", `There is no loop here for '${syntax.kind}' to act on.`, syntax.at);
    case "case":
    case "default":
      if (body.switchDepth > 0) throw unsupported("a case label inside a nested block", syntax.at);
      throw new CppError("syntax", `'${syntax.kind}' belongs inside a switch.`, syntax.at);
  }
}
