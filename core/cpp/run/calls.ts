import type { CallExpr } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import { findOverride } from "../check/virtuals.ts";
import { ENGINE_FILE } from "../diagnostics.ts";
import type { Code, Compiler } from "./compiler.ts";
import { classOf, type Evaluate, type Slots, type Value } from "./values.ts";

const ASSIGNMENT = /^operator([-+*/%^&|]|<<|>>)?=$/;

export function compileCall(compiler: Compiler, expr: CallExpr): Evaluate {
  const { runtime, lifecycle } = compiler;
  const { callee, at } = expr;
  const values = expr.arguments.map((value) => compiler.expression(value));
  const self: Evaluate | undefined = expr.kind === "construct"
    ? () => lifecycle.blank(expr.type as RecordType)
    : expr.self && compiler.expression(expr.self);
  const observe = compiler.host.observeCall(expr, compiler.current);
  const site = at.file === ENGINE_FILE ? undefined : at;
  const constructs = expr.kind === "construct";
  const isVirtual = expr.isVirtual === true;
  // C++17 evaluates the right side of an assignment first, even of an overloaded one.
  const right = ASSIGNMENT.test(callee.name) ? values.pop() : undefined;

  // Remembers the last class seen, as most call sites only ever see one.
  let lastClass: RecordType | undefined;
  let code: Code | undefined;
  return (frame): Value => {
    const assigned = right?.(frame);
    const object = self?.(frame);
    if (isVirtual && classOf(object as Slots) !== lastClass) {
      lastClass = classOf(object as Slots);
      code = compiler.code(findOverride(lastClass, callee));
    }
    const target = code ??= compiler.code(callee);
    const inner: Slots = new Array(target.slotCount);
    inner[0] = object;
    for (let index = 0; index < values.length; index++) inner[index + 1] = values[index](frame);
    if (right) inner[values.length + 1] = assigned;

    const outerSite = runtime.site;
    if (site) runtime.site = site;
    const result = observe ? observe(frame, inner, target.run) : target.run(inner);
    runtime.site = outerSite;
    return constructs ? object : result;
  };
}
