/** The Engine module: everything that lives in a world. */
import { type EngineModule, joinParts } from "../module.ts";
import { ACTORS } from "./actors/mod.ts";
import { PRIMITIVES } from "./collision/mod.ts";
import { FRAMEWORK } from "./framework/mod.ts";
import { SCENE } from "./scene/mod.ts";

export const ENGINE: EngineModule = joinParts([ACTORS, SCENE, PRIMITIVES, FRAMEWORK]);
