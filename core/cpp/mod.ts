/**
 * A C++ front end and interpreter. It knows Unreal's syntax, such as `UPROPERTY`, while the engine's classes come from
 * a `Host`. `Program` is the way in, and nothing here imports from outside this folder.
 */
export { type Authored, type Authorship, hashOf } from "./authorship/authored.ts";
export type { Intrusion } from "./authorship/intrusions.ts";
export { readAuthored } from "./authorship/read_authored.ts";
export { convertNumber, fromMemory, toMemory, wrapTo } from "./check/arithmetic.ts";
export type { Leniency } from "./check/body.ts";
export { requireConstructible } from "./check/construction.ts";
export { dropKeptEngines } from "./check/engine_layer.ts";
export * from "./check/entities.ts";
export type { Argument, CallExpr, CheckedBody, Expr, ExprOf, Notice, Statement } from "./check/ir.ts";
export { nodesOf } from "./check/ir_nodes.ts";
export { CAPTURED_THIS } from "./check/lambdas.ts";
export type { RecordType } from "./check/record_type.ts";
export { parseMembers } from "./check/special_members.ts";
export { needsDestruction } from "./check/temporaries.ts";
export { asRefusal } from "./check/traps.ts";
export * from "./check/types.ts";
export * from "./diagnostics.ts";
export * from "./limits.ts";
export * from "./prelude.ts";
export * from "./program.ts";
export type { CallObserver } from "./run/interpreter.ts";
export { requireLiveValuesFit } from "./live_values.ts";
export type { Runtime } from "./run/runtime.ts";
export * from "./run/typed_values.ts";
export type { Snippet, SnippetVariables } from "./snippets.ts";
export * from "./source_text.ts";
export * from "./suggestions.ts";
export { unsupported } from "./syntax/cursor.ts";
export { tokenize } from "./syntax/lexer.ts";
export { parseNumber } from "./syntax/literals.ts";
export {
  type Annotation,
  CONSTRUCTOR,
  type Declaration,
  type FunctionDeclaration,
  type RecordDeclaration,
  simpleName,
  type TypeSyntax,
} from "./syntax/tree.ts";
export * from "./values.ts";
