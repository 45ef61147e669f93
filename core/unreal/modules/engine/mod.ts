/**
 * The Engine module: the world, actors, components and the gameplay framework. Every scenario has it, so what a plain
 * actor does not need is in Collision, Components, Damage, Match or Kismet.
 */
import { type EngineModule, joinParts } from "../module.ts";
import { ACTORS } from "./actors/mod.ts";
import { PRIMITIVES } from "./collision/mod.ts";
import { FRAMEWORK } from "./framework/mod.ts";
import { SCENE } from "./scene/mod.ts";

export const ENGINE: EngineModule = joinParts([ACTORS, SCENE, PRIMITIVES, FRAMEWORK]);
