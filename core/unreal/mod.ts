/**
 * The way into core/unreal: the engine that game code runs against, and the means to inspect what game code declares.
 */
import { PROFILE } from "./profile.ts";

export * from "./without_world.ts";
export * from "./world/actor_model.ts";
export * from "./world/appearance.ts";
export type * from "./world/engine_for_worlds.ts";
export * from "./world/game.ts";
export * from "./world/move_reports.ts";
export * from "./world/relevancy.ts";
export * from "./world/replication_calls.ts";
export * from "./world/transform_values.ts";
export { isSameTriple, UNIT_SCALE } from "./world/transforms.ts";
export * from "./world/world.ts";

// Earlier names, which programs outside RepLab may import.
export { MAX_ELEMENTS_SHOWN as MOST_ELEMENTS_SHOWN } from "./values/value_text.ts";
export { footprintOf } from "./world/footprint.ts";
export { MAX_ACTORS as MOST_ACTORS } from "./world/world.ts";
export const NET_VERSION: number = PROFILE.netVersion;
