/**
 * The way into core/unreal: the engine that game code runs against, and the means to inspect what game code declares.
 */
import { PROFILE } from "./profile.ts";

export * from "./world/actor_model.ts";
export * from "./world/appearance.ts";
export * from "./archives/archive.ts";
export * from "./reflection/commands.ts";
export * from "./engine.ts";
export type * from "./engine_program.ts";
export { type EngineProfile, NET_HISTORY, PROFILE } from "./profile.ts";
export type * from "./world/engine_for_worlds.ts";
export * from "./reflection/identity.ts";
export { buildWarningsFor } from "./header_tool/build_warnings.ts";
export * from "./header_tool/class_checks.ts";
export * from "./reflection/fast_arrays.ts";
export * from "./reflection/places.ts";
export * from "./world/game.ts";
export { type ModuleName, ModulesMissing, modulesNamedIn } from "./modules/mod.ts";
export * from "./archives/number_encoding.ts";
export * from "./world/move_reports.ts";
export * from "./world/objects.ts";
export * from "./world/relevancy.ts";
export * from "./world/replication_calls.ts";
export * from "./reflection/registrations.ts";
export * from "./reflection/rpcs.ts";
export * from "./world/stand_in_objects.ts";
export * from "./reflection/structs.ts";
export * from "./world/transform_values.ts";
export { isSameTriple, UNIT_SCALE } from "./world/transforms.ts";
export { type ValueCodec, ValueError } from "./values/scalar_codecs.ts";
export * from "./values/value_codecs.ts";
export * from "./values/value_shapes.ts";
export * from "./values/value_text.ts";
export * from "./world/world.ts";
export type { MemberDefault } from "./reflection/class_defaults.ts";
export type { SkippedFunction } from "./unknown/skipped_functions.ts";
export type { InlineCode } from "./unknown/unknown_code.ts";

// Earlier names, which programs outside RepLab may import.
export { MAX_ELEMENTS_SHOWN as MOST_ELEMENTS_SHOWN } from "./values/value_text.ts";
export { footprintOf } from "./world/footprint.ts";
export { MAX_ACTORS as MOST_ACTORS } from "./world/world.ts";
export const NET_VERSION: number = PROFILE.netVersion;
