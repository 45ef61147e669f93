/** The ability system. */
import gameplayEffectTypes from "./GameplayEffectTypes.h" with { type: "text" };
import gameplayAbilityTargetTypes from "./GameplayAbilityTargetTypes.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const GAMEPLAY_ABILITIES: EngineModule = {
  headers: [gameplayEffectTypes, gameplayAbilityTargetTypes],
  natives: {},
};
