/**
 * Runs what is left of code that RepLab does not know. Its known parts still run, and its notice is reported only when
 * the run gets there.
 */
import type { ExprOf } from "../check/ir.ts";
import { labelOf } from "../check/opaque.ts";
import { typeName } from "../check/types.ts";
import type { Evaluate, Slots } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { classOf } from "./typed_values.ts";

/** Runs what is left of an opaque expression, and says what was assumed. An opaque value itself is held as `null`. */
export function compileAssumed(compiler: Compiler, expr: ExprOf<"assumed">): Evaluate {
  const { runtime } = compiler;
  const { notice, keepsIf, at } = expr;
  const effects = expr.effects.map((effect) => compiler.expression(effect));
  const receiver = expr.receiver && compiler.expression(expr.receiver);
  const value = expr.value && compiler.expression(expr.value);
  if (keepsIf !== undefined) {
    return (frame) => {
      const pointer = value!(frame) as Slots | null;
      if (pointer === null || (keepsIf && classOf(pointer).derivesFrom(keepsIf))) return pointer;
      runtime.take(notice!);
      return null;
    };
  }
  let hasSeenNull = false;
  return (frame) => {
    // A null receiver is no fault here: it is most often an asset or a widget, which a Blueprint would have set.
    if (receiver?.(frame) === null && !hasSeenNull) {
      hasSeenNull = true;
      const message = `${labelOf(expr.receiver!)} is null here, and the run went on past its ${
        typeName(expr.type)
      }. In Unreal that would crash, unless a Blueprint or an asset sets the pointer.`;
      runtime.note("null-receiver", message, at);
    }
    for (const effect of effects) effect(frame);
    if (notice) runtime.take(notice);
    return value ? value(frame) : null;
  };
}
