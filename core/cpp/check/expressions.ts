/**
 * Checks an expression, by handing each kind of syntax to the file that knows it. Every expression adds to its body's
 * `size`, which is what running it is charged.
 */
import { CppError, diagnostic } from "../diagnostics.ts";
import { type TokenRange, unsupported } from "../syntax/cursor.ts";
import { argumentsIn, expressionIn } from "../syntax/deferred_parsing.ts";
import type { Classify } from "../syntax/expression_parser.ts";
import { type Token, UNDECODED } from "../syntax/lexer.ts";
import { parseNumber, parseText } from "../syntax/literals.ts";
import type { ExpressionSyntax } from "../syntax/tree.ts";
import { checkAssignment, checkIncrement } from "./assignments.ts";
import { assignedName, storingIn, withGivenValue, withoutGivenValue } from "./assumptions.ts";
import { bodyOf } from "./body.ts";
import { checkCall } from "./calls.ts";
import { checkCast, checkFunctionalCast } from "./casts.ts";
import { checkConditional } from "./conditionals.ts";
import { convertBraced } from "./construction.ts";
import { requireDeclaredBefore } from "./declaration_order.ts";
import { checkFold } from "./folds.ts";
import { addressOf, afterEffectsOf, type Argument, type BracedList, constant, type Expr } from "./ir.ts";
import { checkLambda } from "./lambdas.ts";
import { checkObject, computedMember, entityValue } from "./members.ts";
import { resolveName, tryResolve } from "./name_resolution.ts";
import { isOpaque, opaque, opaqueName, requireUsable, resolveOrAssume } from "./opaque.ts";
import { checkBinary, checkIndex, checkUnary } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { expandPacks } from "./templates.ts";
import { adopt } from "./temporaries.ts";
import { resolveDeclared } from "./type_resolver.ts";
import {
  BOOL,
  BUILTIN_TYPES,
  byteSize,
  CHAR,
  INT32,
  isAggregate,
  NULL,
  requireKnown,
  TCHAR,
  TEXT,
  typeName,
  UINT64,
  VOID,
} from "./types.ts";
import { requireConcrete } from "./virtuals.ts";

/** Tells the parser which names are types, templates and values in `scope`. */
export function classifier(scope: Scope): Classify {
  return (name) => {
    const entity = tryResolve(scope, name);
    if (!entity) return "unknown";
    if (entity.kind === "type" || entity.kind === "template") return entity.kind;
    if (entity.kind === "namespace") return "unknown";
    if (entity.kind === "pack") return entity.items[0]?.kind === "type" ? "type" : "unknown";
    return entity.kind === "functions" && entity.overloads.some(({ kind }) => kind === "functionTemplate")
      ? "template"
      : "value";
  };
}

export function parseTokens(scope: Scope, tokens: TokenRange): ExpressionSyntax {
  return expressionIn(tokens, classifier(scope));
}

export function checkTokens(scope: Scope, tokens: TokenRange): Expr {
  return checkExpression(scope, parseTokens(scope, tokens));
}

/** The inside of an initialiser's brackets. */
export function checkList(scope: Scope, tokens: TokenRange): BracedList {
  return bracedList(scope, argumentsIn(tokens, classifier(scope)), tokens.tokens[tokens.start - 1]);
}

function bracedList(scope: Scope, items: readonly ExpressionSyntax[], at: Token): BracedList {
  const designators = items.map((item) => item.kind === "designated" ? item.at.text : undefined);
  const values = checkArguments(scope, items.map((item) => item.kind === "designated" ? item.value : item));
  return { kind: "braced", items: values, designators, at };
}

export function checkArgument(scope: Scope, syntax: ExpressionSyntax): Argument {
  return syntax.kind === "braced" ? bracedList(scope, syntax.items, syntax.at) : checkExpression(scope, syntax);
}

export function checkArguments(scope: Scope, list: readonly ExpressionSyntax[]): Argument[] {
  const values: Argument[] = [];
  for (const syntax of list) {
    if (syntax.kind !== "expansion") {
      values.push(checkArgument(scope, syntax));
      continue;
    }
    for (const inner of expandPacks(scope, syntax.names, syntax.at)) values.push(checkArgument(inner, syntax.operand));
  }
  return values;
}

function checkLiteral(at: Token): Expr {
  if (at.kind === "number") {
    const { value, typeName } = parseNumber(at);
    return constant(BUILTIN_TYPES.get(typeName)!, typeName.endsWith("64") ? value : Number(value), at);
  }
  if (at.kind !== "character") {
    return at.text === "nullptr" ? constant(NULL, null, at) : constant(BOOL, at.text === "true", at);
  }
  const text = parseText(at);
  // A four-character code, as all of Unreal's compilers read it.
  if (/^'[A-Z\d ]{4}'$/.test(at.text)) {
    return constant(
      INT32,
      [...text].reduce((code, letter) => code << 8 | letter.charCodeAt(0), 0),
      at,
    );
  }
  if (text.length !== 1) {
    throw new CppError("syntax", "Single quotes hold one character. Text goes in double quotes.", at);
  }
  const code = text.charCodeAt(0);
  if (/^(U|u8)/.test(at.text)) throw unsupported("char8_t and char32_t", at);
  // A character beyond ASCII has no portable value as a char, so it is taken to be a TCHAR.
  return at.text.startsWith("'") && code < (at.text.includes("\\") ? 256 : 128)
    ? constant(CHAR, code << 24 >> 24, at)
    : constant(TCHAR, code, at);
}

export function checkExpression(scope: Scope, syntax: ExpressionSyntax): Expr {
  const value = checkByKind(scope, syntax);
  requireUsable(scope, value.type);
  if (!isOpaque(value)) return value;
  bodyOf(scope).hasMetOpaque = true;
  return withGivenValue(scope, syntax, value);
}

function checkByKind(scope: Scope, syntax: ExpressionSyntax): Expr {
  const { at } = syntax;
  const body = bodyOf(scope);
  body.size++;
  scope.checker.budget.step(at);
  switch (syntax.kind) {
    case "literal":
      return checkLiteral(at);
    case "text":
      if (syntax.value.includes(UNDECODED)) {
        const message = "This text is not UTF-8, so some of its characters were replaced. Save the file as UTF-8.";
        scope.checker.report(diagnostic("warning", "encoding", message, at));
      }
      return constant(TEXT, syntax.value, at);
    case "this":
      if (!body.self) throw new CppError("type", "There is no 'this' here.", at);
      return { ...addressOf(body.self), at };
    case "name": {
      const entity = resolveOrAssume(scope, syntax.name);
      if (entity.kind === "unknown") return opaqueName(scope, entity, undefined, at);
      requireDeclaredBefore(scope, syntax.name, entity);
      return entityValue(scope, entity, syntax.name);
    }
    case "member": {
      const object = checkObject(scope, syntax);
      const computed = computedMember(scope, object, syntax.name);
      if (computed) return computed;
      const entity = resolveOrAssume(scope, syntax.name, object);
      if (entity.kind === "unknown") return opaqueName(scope, entity, object, at);
      const value = entityValue(scope, entity, syntax.name, object);
      return entity.kind === "field" ? value : afterEffectsOf(object, value);
    }
    case "unary":
    case "postfix": {
      const named = syntax.operator === "&" && syntax.operand.kind === "name" ? syntax.operand.name : undefined;
      if (named?.qualifiers.length && resolveOrAssume(scope, named).kind === "field") {
        throw unsupported("pointers to data members", at);
      }
      const operand = checkExpression(scope, syntax.operand);
      if (syntax.operator === "&") return checkUnary(scope, "&", withoutGivenValue(operand), at);
      if (syntax.operator.length === 1) return checkUnary(scope, syntax.operator, operand, at);
      return checkIncrement(scope, syntax.operator, withoutGivenValue(operand), syntax.kind === "postfix", at);
    }
    case "binary":
      return checkBinary(
        scope,
        syntax.operator,
        checkExpression(scope, syntax.left),
        checkExpression(scope, syntax.right),
        at,
      );
    case "assignment":
      return storingIn(scope, assignedName(syntax.left), () => {
        const target = withoutGivenValue(checkExpression(scope, syntax.left));
        return checkAssignment(scope, syntax.operator, target, checkArgument(scope, syntax.right), at);
      });
    case "conditional":
      return checkConditional(scope, syntax);
    case "index":
      return checkIndex(scope, checkExpression(scope, syntax.object), checkExpression(scope, syntax.index), at);
    case "call":
      return checkCall(scope, syntax);
    case "cast":
      return checkCast(
        scope,
        syntax.style,
        resolveDeclared(scope, syntax.type),
        checkExpression(scope, syntax.operand),
        at,
      );
    case "construct":
    case "new": {
      const declared = resolveDeclared(scope, syntax.type);
      requireConcrete(requireUsable(scope, declared.type), at);
      const list = bracedList(scope, syntax.arguments, at);
      if (declared.type.kind === "unknown") return opaque(declared.type, [list], at);
      const value = syntax.braced
        ? convertBraced(scope, list, declared.type)
        : checkFunctionalCast(scope, declared, list.items, at);
      if (syntax.kind === "construct") return value;
      return addressOf(
        isAggregate(value.type) ? adopt(value) : { kind: "convert", operand: value, type: value.type, at },
      );
    }
    case "delete": {
      const operand = checkExpression(scope, syntax.operand);
      if (isOpaque(operand)) return operand;
      if (operand.type.kind !== "pointer") throw new CppError("type", "Only a pointer can be deleted.", at);
      return { kind: "delete", operand, type: VOID, at };
    }
    case "sizeof": {
      const { type } = syntax.type ? resolveDeclared(scope, syntax.type) : checkExpression(scope, syntax.operand!);
      const size = byteSize(requireKnown(type));
      if (size === undefined) throw unsupported(`sizeof(${typeName(type)}), which depends on the memory layout`, at);
      return constant(UINT64, BigInt(size), at);
    }
    case "packSize": {
      const pack = resolveName(scope, syntax.name);
      if (pack.kind !== "pack") throw new CppError("type", "sizeof... needs a parameter pack.", at);
      return constant(UINT64, BigInt(pack.items.length), at);
    }
    case "fold":
      return checkFold(scope, syntax);
    case "lambda":
      return checkLambda(scope, syntax);
    case "braced":
    case "designated":
    case "expansion":
      throw new CppError("syntax", "A value is needed here.", at);
  }
}
