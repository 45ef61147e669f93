/** The engine's modules, named as Unreal's, with what each depends on and how a page downloads it. */
import type { EngineModule } from "./module.ts";

/** Each comes after those that it needs. */
export const MODULE_NAMES = [
  "Core",
  "CoreUtilities",
  "CoreLibrary",
  "NetCore",
  "Serialization",
  "StructUtils",
  "GameplayTags",
  "PhysicsCore",
  "Engine",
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
  CoreLibrary: { needs: ["CoreUtilities"], load: async () => (await import("./core_library/mod.ts")).CORE_LIBRARY },
  NetCore: { needs: ["Core"], load: async () => (await import("./net_core/mod.ts")).NET_CORE },
  Serialization: { needs: ["Core"], load: async () => (await import("./serialization/mod.ts")).SERIALIZATION },
  StructUtils: { needs: ["Core"], load: async () => (await import("./struct_utils/mod.ts")).STRUCT_UTILS },
  GameplayTags: { needs: ["Core"], load: async () => (await import("./gameplay_tags/mod.ts")).GAMEPLAY_TAGS },
  Engine: { needs: ["CoreUtilities", "NetCore"], load: async () => (await import("./engine/mod.ts")).ENGINE },
  PhysicsCore: { needs: ["Core"], load: async () => (await import("./physics_core/mod.ts")).PHYSICS_CORE },
  AIModule: { needs: ["Engine"], load: async () => (await import("./ai_module/mod.ts")).AI_MODULE },
  InputCore: { needs: ["Engine"], load: async () => (await import("./input_core/mod.ts")).INPUT_CORE },
  EnhancedInput: { needs: ["Engine"], load: async () => (await import("./enhanced_input/mod.ts")).ENHANCED_INPUT },
  GameplayAbilities: {
    needs: ["Engine", "GameplayTags"],
    load: async () => (await import("./gameplay_abilities/mod.ts")).GAMEPLAY_ABILITIES,
  },
  Mover: { needs: ["Core"], load: async () => (await import("./mover/mod.ts")).MOVER },
  Mass: { needs: ["Engine"], load: async () => (await import("./mass/mod.ts")).MASS },
};
