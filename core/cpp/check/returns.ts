/**
 * Checks `return`, and deduces `auto` results. A returned local is moved, or is itself the result; where compilers
 * differ on whether its destructor runs, the code is refused.
 */
import { CppError } from "../diagnostics.ts";
import { type TokenRange, unsupported } from "../syntax/cursor.ts";
import type { Declaration, StatementSyntax } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import { convertImplicitly, findConversion } from "./conversions.ts";
import { functionName } from "./entities.ts";
import { checkArgument, parseTokens } from "./expressions.ts";
import { deduceAuto } from "./initialization.ts";
import type { Statement } from "./ir.ts";
import { tryResolve } from "./name_resolution.ts";
import { isOpaque } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { adopt, fullExpression, needsDestruction } from "./temporaries.ts";
import { hasAuto } from "./type_resolver.ts";
import { sameType, typeName, VOID } from "./types.ts";

function returnsIn(syntax: StatementSyntax | undefined): TokenRange[] {
  switch (syntax?.kind) {
    case "return":
      return [syntax.tokens];
    case "block":
    case "switch":
      return syntax.statements.flatMap(returnsIn);
    case "if":
      return [syntax.whenTrue, syntax.whenFalse].flatMap(returnsIn);
    case "loop":
    case "rangeFor":
      return returnsIn(syntax.body);
    default:
      return [];
  }
}

/** The variable of the outermost block that every `return` names. All compilers leave out its copy. */
export function namedResult(statements: readonly StatementSyntax[]): Declaration | undefined {
  if (!statements.some(({ kind }) => kind === "declarations")) return undefined;
  const names = new Set(
    statements.flatMap(returnsIn).map(({ tokens, start, end }) => end === start + 1 && tokens[start].text),
  );
  if (names.size !== 1) return undefined;
  return statements.flatMap((syntax) => syntax.kind === "declarations" ? syntax.declarations : [])
    .find((declaration) => declaration.kind === "variable" && names.has(declaration.name.last.text));
}

export function checkReturn(scope: Scope, { tokens, at }: StatementSyntax & { readonly kind: "return" }): Statement {
  const entity = bodyOf(scope).owner;
  const isEmpty = tokens.start === tokens.end;
  if (!entity) {
    if (isEmpty) return { kind: "return" };
    throw new CppError("type", "There is nothing to return a value to here.", at);
  }
  if (isEmpty) {
    entity.result ??= { type: VOID };
    if (entity.result.type.kind === "void" || entity.result.type.kind === "unknown") return { kind: "return" };
    throw new CppError("type", `${functionName(entity)} must return a ${typeName(entity.result.type)}.`, at);
  }
  let releases: number | undefined;
  const value = fullExpression(scope, () => {
    const syntax = parseTokens(scope, tokens);
    const given = checkArgument(scope, syntax);
    if (isOpaque(given) && entity.result?.type.kind === "void") return given;
    const isSettled = entity.result && (isOpaque(given) || entity.result.type.kind === "unknown");
    if (given.kind !== "braced" && !isSettled && hasAuto(entity.declaration.returnType)) {
      const deduced = deduceAuto(scope, entity.declaration.returnType, given);
      const { type } = entity.result ??= deduced;
      if (!sameType(type, deduced.type)) {
        const message = `This returns ${typeName(deduced.type)}, and an earlier return gives ${
          typeName(type)
        }. Write the return type.`;
        throw new CppError("type", message, at);
      }
    }
    if (!entity.result) throw new CppError("type", "A return type cannot be deduced from braces.", at);
    if (entity.result.type.kind === "void" && (given.kind === "braced" || given.type.kind !== "void")) {
      throw new CppError("type", `${functionName(entity)} is void, so it cannot return a value.`, at);
    }
    const named = syntax.kind === "name" ? tryResolve(scope, syntax.name) : undefined;
    const dies = named?.kind === "local" && !named.declared.reference && !entity.result.reference;
    if (!dies || given.kind === "braced") return adopt(convertImplicitly(scope, given, entity.result));
    if (named.isResult && given.type.kind === "record" && given.type === entity.result.type) {
      releases = named.slot;
      return given;
    }
    if (given.type === entity.result.type && needsDestruction(given.type)) {
      throw unsupported(
        "returning this variable, as compilers differ on whether its destructor runs. Declare it in the function's outermost block, and return it everywhere",
        at,
      );
    }
    const moved = findConversion(scope, { ...given, isExpiring: true }, entity.result);
    return adopt(moved?.apply() ?? convertImplicitly(scope, given, entity.result));
  });
  return { kind: "return", value, releases };
}
