/**
 * Compiles a call or a construction: makes the callee's frame, fills in the arguments, and dispatches virtual calls.
 * During a call from game code, `runtime.site` is that call, so a fault inside the engine is reported there.
 */
import { isAssignment } from "../check/entities.ts";
import type { CallExpr } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import { type CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { type Evaluate, newFrame, type Slots, type Value } from "../values.ts";
import type { Code, Compiler } from "./compiler.ts";
import { compileOperand, constantOperand, read } from "./operands.ts";
import type { Runtime } from "./runtime.ts";
import { classOf } from "./typed_values.ts";

/**
 * Whether only the host can make a `record`: it has a handle, and is not an engine class that fills that in with
 * `__Open`.
 */
function isMadeByHost(record: RecordType): boolean {
  if (!record.fields.some(({ declared }) => declared.type.kind === "handle")) return false;
  const members = record.isEngine ? record.lineage().flatMap((ancestor) => ancestor.members) : [];
  return !members.some((member) => member.kind === "function" && member.name.last.text === "__Open");
}

function refuseConstruction(runtime: Runtime, record: RecordType, at: Location): CppError {
  if (!record.lineage().some(({ name }) => name === "UObject")) return unsupported(`making a new ${record.name}`, at);
  const message =
    `A ${record.name} cannot be made by value or with new. Use NewObject, CreateDefaultSubobject or SpawnActor.`;
  return runtime.fault(message, at);
}

export function compileCall(compiler: Compiler, expr: CallExpr): Evaluate {
  const { runtime, lifecycle } = compiler;
  const { callee, at } = expr;
  const values = expr.arguments.map((value) => compileOperand(compiler, value));
  const self = expr.self ? compileOperand(compiler, expr.self) : constantOperand(undefined);
  const constructed = expr.kind === "construct" ? expr.type as RecordType : undefined;
  const observe = compiler.host.observeCall(expr);
  const site = at.file === ENGINE_FILE ? undefined : at;
  if (site && constructed && isMadeByHost(constructed)) {
    return () => {
      throw refuseConstruction(runtime, constructed, site);
    };
  }
  const isVirtual = expr.isVirtual === true;
  const right = isAssignment(callee) ? values.pop() : undefined;
  // Remembers the last class seen, as most call sites only ever see one.
  let lastClass: RecordType | undefined;
  let code: Code | undefined;

  return (frame): Value => {
    const assigned = right === undefined ? undefined : read<Value>(right, frame);
    const object = constructed === undefined ? read<Slots>(self, frame) : lifecycle.blank(constructed);
    if (isVirtual && classOf(object) !== lastClass) {
      code = compiler.code(compiler.override(callee, classOf(object)));
      lastClass = classOf(object);
    }
    const target = code ??= compiler.code(callee);
    const inner = newFrame(target.slotCount, object);
    for (let index = 0; index < values.length; index++) inner[index + 1] = read<Value>(values[index], frame);
    if (right !== undefined) inner[values.length + 1] = assigned;
    const outerSite = runtime.site;
    if (site !== undefined) runtime.site = site;
    const result = observe === undefined ? target.run(inner) : observe(frame, inner, target.run);
    runtime.site = outerSite;
    return constructed === undefined ? result : object;
  };
}
