/**
 * The modules that are at hand from the start: all of them. The site's bundler replaces this file with one that has
 * Core and the outlines alone, so a page downloads the others when a program names them.
 */
import { AI_MODULE } from "./ai_module/mod.ts";
import { MODULE_NAMES, type ModuleName } from "./catalog.ts";
import { CHARACTER_MOVEMENT } from "./character_movement/mod.ts";
import { COLLISION } from "./collision/mod.ts";
import { COMPONENTS } from "./components/mod.ts";
import { CORE_LIBRARY } from "./core_library/mod.ts";
import { CORE_MATH } from "./core_math/mod.ts";
import { CORE_TEXT } from "./core_text/mod.ts";
import { CORE_UTILITIES } from "./core_utilities/mod.ts";
import { CORE } from "./core/mod.ts";
import { DAMAGE } from "./damage/mod.ts";
import { ENGINE } from "./engine/mod.ts";
import { ENHANCED_INPUT } from "./enhanced_input/mod.ts";
import { GAMEPLAY_ABILITIES } from "./gameplay_abilities/mod.ts";
import { GAMEPLAY_TAGS } from "./gameplay_tags/mod.ts";
import { INPUT_CORE } from "./input_core/mod.ts";
import { KISMET } from "./kismet/mod.ts";
import { MASS } from "./mass/mod.ts";
import { MATCH } from "./match/mod.ts";
import type { EngineModule } from "./module.ts";
import { MOVER } from "./mover/mod.ts";
import { NET_CORE } from "./net_core/mod.ts";
import { type ModuleOutline, outlineOf } from "./outline.ts";
import { PHYSICS_CORE } from "./physics_core/mod.ts";
import { SERIALIZATION } from "./serialization/mod.ts";
import { SOFT_OBJECTS } from "./soft_objects/mod.ts";
import { STRUCT_UTILS } from "./struct_utils/mod.ts";

const ALL: Readonly<Record<ModuleName, EngineModule>> = {
  Core: CORE,
  CoreUtilities: CORE_UTILITIES,
  CoreMath: CORE_MATH,
  CoreText: CORE_TEXT,
  SoftObjects: SOFT_OBJECTS,
  CoreLibrary: CORE_LIBRARY,
  NetCore: NET_CORE,
  Serialization: SERIALIZATION,
  StructUtils: STRUCT_UTILS,
  GameplayTags: GAMEPLAY_TAGS,
  PhysicsCore: PHYSICS_CORE,
  Engine: ENGINE,
  Collision: COLLISION,
  CharacterMovement: CHARACTER_MOVEMENT,
  Components: COMPONENTS,
  Damage: DAMAGE,
  Match: MATCH,
  Kismet: KISMET,
  AIModule: AI_MODULE,
  InputCore: INPUT_CORE,
  EnhancedInput: ENHANCED_INPUT,
  GameplayAbilities: GAMEPLAY_ABILITIES,
  Mass: MASS,
  Mover: MOVER,
};

export const PRELOADED: Readonly<Partial<Record<ModuleName, EngineModule>>> = ALL;

let outlines: [ModuleName, ModuleOutline][] | undefined;

/** The outline of every module but Core, which every program has. */
export function moduleOutlines(): [ModuleName, ModuleOutline][] {
  return outlines ??= MODULE_NAMES.slice(1).map((name) => [name, outlineOf(ALL[name])]);
}
