/**
 * Compiles a call or a construction, unless it is inlined. During a call from game code, `runtime.site` is that call, so
 * a fault inside the engine is reported there.
 */
import { type FunctionEntity, hasModifier, isAssignment } from "../check/entities.ts";
import type { CallExpr, Expr } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import { type CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { compileStruct } from "./aggregates.ts";
import type { Operand } from "./assembler.ts";
import type { Context } from "./context.ts";
import { compileInOrder, compileValue } from "./expressions.ts";
import { inlineConstruction, inlineOf, inlineValue, isGameCode } from "./inlining.ts";
import { type CallSite, Op } from "./interpreter.ts";
import type { Runtime } from "./runtime.ts";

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

/** The object or an argument of a call, with its slot in the callee's frame. */
interface Input {
  readonly slot: number;
  readonly expr: Expr;
}

/** In the order in which they run. */
export function inputsOf({ callee, self, arguments: values }: CallExpr): Input[] {
  const inputs = values.map((expr, index) => ({ slot: index + 1, expr }));
  if (self) inputs.unshift({ slot: 0, expr: self });
  // An assignment runs its right side first.
  if (isAssignment(callee)) inputs.unshift(inputs.pop()!);
  return inputs;
}

/** The engine keeps no constant reference that it is given, so for an unboxed member it gets a copy, which is faster. */
function passed(context: Context, callee: FunctionEntity, { slot, expr }: Input, value: Operand): Operand {
  const isConst = slot === 0 ? hasModifier(callee, "const") : callee.parameters[slot - 1]?.declared.isConst;
  if (!value.unboxed || !isConst || isGameCode(callee)) return value;
  const wrapper = expr.type.kind === "pointer" ? expr.type.target : expr.type;
  return compileStruct(context, wrapper as RecordType, [value.unboxed]);
}

export function compileCall(context: Context, expr: CallExpr): Operand {
  const { compiler, runtime, code } = context;
  const { callee, at } = expr;
  if (callee.name === "__Length" && callee.declaration.at.file === ENGINE_FILE) {
    return code.compute(Op.Length, compileValue(context, expr.arguments[0]));
  }
  const constructed = expr.kind === "construct" ? expr.type as RecordType : undefined;
  if (constructed && at.file !== ENGINE_FILE && isMadeByHost(constructed)) {
    return context.compute(() => {
      throw refuseConstruction(runtime, constructed, at);
    });
  }
  const inlined = constructed && inlineConstruction(context, expr);
  if (inlined) return inlined;
  const inline = !constructed && inlineOf(context, expr);
  if (inline) return inlineValue(context, inline);

  const inputs = inputsOf(expr);
  const bySlot: Operand[] = [];
  compileInOrder(context, inputs.map((input) => input.expr)).forEach((value, index) =>
    bySlot[inputs[index].slot] = passed(context, callee, inputs[index], value)
  );
  const { lifecycle } = compiler;
  const self = constructed ? context.compute(() => lifecycle.blank(constructed)) : bySlot[0] ?? code.constant(null);
  const target: CallSite = {
    site: context.siteOf(expr),
    observe: compiler.host.observeCall(expr),
    isVirtual: expr.isVirtual === true,
    find: (record) => compiler.code(record ? compiler.override(callee, record) : callee),
    code: undefined,
    record: undefined,
  };
  code.noteEffect();
  const result = code.compute(Op.Call, self, undefined, target, bySlot.slice(1));
  return constructed ? self : result;
}
