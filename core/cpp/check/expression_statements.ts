/**
 * Checks a statement that is one expression. Where nothing else may be assumed, the host may still let an undeclared
 * cosmetic call be left out, always with a note.
 */
import { diagnostic, UnknownNameError } from "../diagnostics.ts";
import type { TokenRange } from "../syntax/cursor.ts";
import { bodyOf } from "./body.ts";
import { checkExpression, parseTokens } from "./expressions.ts";
import type { Expr, Statement } from "./ir.ts";
import { effectsOf } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { fullExpression } from "./temporaries.ts";

/** Even where nothing is assumed, a call for sound, meshes or widgets is left out, with a note. Its arguments run. */
export function checkExpressionStatement(scope: Scope, tokens: TokenRange): Statement {
  const syntax = parseTokens(scope, tokens);
  const body = bodyOf(scope);
  try {
    return { kind: "evaluate", value: fullExpression(scope, () => checkExpression(scope, syntax)) };
  } catch (error) {
    const { host, report } = scope.checker;
    if (!(error instanceof UnknownNameError) || !host.maySkipCalls(body.owner)) throw error;
    const skip = (): Expr => {
      const value = checkExpression(scope, syntax);
      if (value.kind !== "assumed" || value.type.kind !== "unknown") throw error;
      const message = `Skipped ${value.type.name}, which has no bearing on replication.`;
      report(diagnostic("note", "skipped-call", message, value.at));
      return { ...value, notice: undefined, effects: value.effects.flatMap(effectsOf) };
    };
    if (!host.isCosmetic(error.unknownName, error.owners)) throw error;
    return { kind: "evaluate", value: body.checkingAs("skip", () => fullExpression(scope, skip)) };
  }
}
