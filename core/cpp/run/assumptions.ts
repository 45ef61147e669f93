/**
 * Runs what is left of code that RepLab does not know. Its known parts still run, and its notice is reported only when
 * the run gets there.
 */
import type { ExprOf } from "../check/ir.ts";
import { labelOf } from "../check/opaque.ts";
import { typeName } from "../check/types.ts";
import type { Slots } from "../values.ts";
import type { Operand } from "./assembler.ts";
import type { Context } from "./context.ts";
import { compileValue } from "./expressions.ts";
import { classOf } from "./typed_values.ts";

/** Runs what is left of an opaque expression, and says what was assumed. An opaque value itself is held as `null`. */
export function compileAssumed(context: Context, expr: ExprOf<"assumed">): Operand {
  const { runtime } = context;
  const { notice, keepsIf, receiver, value, at } = expr;
  if (keepsIf !== undefined) {
    return context.compute((pointer) => {
      if (pointer === null || (keepsIf && classOf(pointer as Slots).derivesFrom(keepsIf))) return pointer;
      runtime.take(notice!);
      return null;
    }, compileValue(context, value!));
  }
  if (receiver) {
    const use = Symbol();
    // A null receiver is no fault here: it is most often an asset or a widget, which a Blueprint would have set.
    context.compute((pointer) => {
      if (pointer !== null || runtime.nullReceivers.has(use)) return;
      runtime.nullReceivers.add(use);
      const message = `${labelOf(receiver)} is null here, and the run went on past its ${
        typeName(expr.type)
      }. In Unreal that would crash, unless a Blueprint or an asset sets the pointer.`;
      runtime.note("null-receiver", message, at);
    }, compileValue(context, receiver));
  }
  for (const effect of expr.effects) compileValue(context, effect);
  if (notice) context.compute(() => runtime.take(notice));
  return value ? compileValue(context, value) : context.code.constant(null);
}
