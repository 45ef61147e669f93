/** A C++ front end and interpreter. It knows Unreal's syntax; the engine itself comes from a `Host`. */
export { requireConstructible } from "./check/construction.ts";
export { dropKeptEngines } from "./check/engine_layer.ts";
export * from "./check/entities.ts";
export { parseMembers } from "./check/functions.ts";
export type { Leniency } from "./check/body.ts";
export type { CallExpr, Expr, Notice } from "./check/ir.ts";
export type { RecordType } from "./check/record_type.ts";
export { asRefusal } from "./check/traps.ts";
export { needsDestruction } from "./check/temporaries.ts";
export * from "./check/types.ts";
export * from "./diagnostics.ts";
export * from "./limits.ts";
export * from "./program.ts";
export { convertNumber, fromMemory, toMemory, wrapTo } from "./run/arithmetic.ts";
export type { CallObserver } from "./run/compiler.ts";
export { requireLiveValuesFit } from "./run/live_values.ts";
export type { Runtime } from "./run/runtime.ts";
export * from "./run/values.ts";
export * from "./source_text.ts";
export * from "./suggestions.ts";
export { unsupported } from "./syntax/cursor.ts";
export {
  type Annotation,
  CONSTRUCTOR,
  type Declaration,
  type FunctionDeclaration,
  type RecordDeclaration,
  simpleName,
} from "./syntax/tree.ts";
