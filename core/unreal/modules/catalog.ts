/**
 * The engine's modules, with what each depends on, as in a Build.cs file, and how a page downloads it. Those that
 * Unreal has keep their names, and the rest are parts of its Core and Engine. A module's C++ may use only what it
 * needs.
 */
import type { EngineModule } from "./module.ts";

/** Each comes after those that it needs. */
export const MODULE_NAMES = [
  "Core",
  "CoreUtilities",
  "CoreMath",
  "CoreText",
  "SoftObjects",
  "CoreLibrary",
  "NetCore",
  "Serialization",
  "StructUtils",
  "GameplayTags",
  "PhysicsCore",
  "Engine",
  "Collision",
  "CharacterMovement",
  "Components",
  "Damage",
  "Match",
  "Kismet",
  "AIModule",
  "InputCore",
  "EnhancedInput",
  "GameplayAbilities",
  "Mass",
  "Mover",
] as const;
export type ModuleName = typeof MODULE_NAMES[number];

interface CatalogEntry {
  readonly needs: readonly ModuleName[];
  load(): Promise<EngineModule>;
}

export const CATALOG: Readonly<Record<ModuleName, CatalogEntry>> = {
  Core: { needs: [], load: async () => (await import("./core/mod.ts")).CORE },
  CoreUtilities: { needs: ["Core"], load: async () => (await import("./core_utilities/mod.ts")).CORE_UTILITIES },
  CoreMath: { needs: ["CoreUtilities"], load: async () => (await import("./core_math/mod.ts")).CORE_MATH },
  CoreText: { needs: ["CoreUtilities"], load: async () => (await import("./core_text/mod.ts")).CORE_TEXT },
  SoftObjects: { needs: ["Core"], load: async () => (await import("./soft_objects/mod.ts")).SOFT_OBJECTS },
  CoreLibrary: {
    needs: ["CoreMath", "CoreText"],
    load: async () => (await import("./core_library/mod.ts")).CORE_LIBRARY,
  },
  NetCore: { needs: ["Core"], load: async () => (await import("./net_core/mod.ts")).NET_CORE },
  Serialization: { needs: ["Core"], load: async () => (await import("./serialization/mod.ts")).SERIALIZATION },
  StructUtils: { needs: ["Core"], load: async () => (await import("./struct_utils/mod.ts")).STRUCT_UTILS },
  GameplayTags: { needs: ["Core"], load: async () => (await import("./gameplay_tags/mod.ts")).GAMEPLAY_TAGS },
  Engine: { needs: ["CoreUtilities", "NetCore"], load: async () => (await import("./engine/mod.ts")).ENGINE },
  PhysicsCore: { needs: ["Core"], load: async () => (await import("./physics_core/mod.ts")).PHYSICS_CORE },
  Collision: { needs: ["Engine"], load: async () => (await import("./collision/mod.ts")).COLLISION },
  CharacterMovement: {
    needs: ["Collision"],
    load: async () => (await import("./character_movement/mod.ts")).CHARACTER_MOVEMENT,
  },
  Components: { needs: ["Collision", "CoreMath"], load: async () => (await import("./components/mod.ts")).COMPONENTS },
  Damage: { needs: ["Engine"], load: async () => (await import("./damage/mod.ts")).DAMAGE },
  Match: { needs: ["Engine"], load: async () => (await import("./match/mod.ts")).MATCH },
  Kismet: {
    needs: ["Collision", "Damage", "CoreText", "SoftObjects"],
    load: async () => (await import("./kismet/mod.ts")).KISMET,
  },
  AIModule: { needs: ["Engine"], load: async () => (await import("./ai_module/mod.ts")).AI_MODULE },
  InputCore: { needs: ["Engine"], load: async () => (await import("./input_core/mod.ts")).INPUT_CORE },
  EnhancedInput: { needs: ["Engine"], load: async () => (await import("./enhanced_input/mod.ts")).ENHANCED_INPUT },
  GameplayAbilities: {
    needs: ["Collision", "GameplayTags"],
    load: async () => (await import("./gameplay_abilities/mod.ts")).GAMEPLAY_ABILITIES,
  },
  Mover: { needs: ["Core"], load: async () => (await import("./mover/mod.ts")).MOVER },
  Mass: { needs: ["Engine"], load: async () => (await import("./mass/mod.ts")).MASS },
};
