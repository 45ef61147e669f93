/**
 * The part of `mod.ts` that needs no world. A serializer's code imports it from here, so that a serializer lesson does
 * not download actors, ticking and relevancy.
 */
export * from "./archives/archive.ts";
export * from "./reflection/commands.ts";
export * from "./engine.ts";
export type * from "./engine_program.ts";
export { type EngineProfile, NET_HISTORY, PROFILE } from "./profile.ts";
export * from "./reflection/identity.ts";
export { buildWarningsFor } from "./header_tool/build_warnings.ts";
export * from "./header_tool/class_checks.ts";
export * from "./reflection/fast_arrays.ts";
export * from "./reflection/places.ts";
export { type ModuleName, ModulesMissing, modulesNamedIn } from "./modules/mod.ts";
export * from "./archives/number_encoding.ts";
export * from "./world/objects.ts";
export * from "./reflection/registrations.ts";
export * from "./reflection/rpcs.ts";
export * from "./reflection/structs.ts";
export { type ValueCodec, ValueError } from "./values/scalar_codecs.ts";
export * from "./values/value_codecs.ts";
export * from "./values/value_shapes.ts";
export * from "./values/value_text.ts";
export type { MemberDefault } from "./reflection/class_defaults.ts";
export type { SkippedFunction } from "./unknown/skipped_functions.ts";
export type { InlineCode } from "./unknown/unknown_code.ts";
export * from "./world/stand_in_objects.ts";
