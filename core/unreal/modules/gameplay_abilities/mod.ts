/** The ability system, as a home for state. Abilities are not activated, and effects are not applied. */
import gameplayEffectTypes from "./GameplayEffectTypes.h" with { type: "text" };
import gameplayAbilityTargetTypes from "./GameplayAbilityTargetTypes.h" with { type: "text" };
import gameplayAbilityTypes from "./GameplayAbilityTypes.h" with { type: "text" };
import gameplayPrediction from "./GameplayPrediction.h" with { type: "text" };
import gameplayTagCounts from "./GameplayTagCounts.h" with { type: "text" };
import attributeSet from "./AttributeSet.h" with { type: "text" };
import gameplayAbilitySpec from "./GameplayAbilitySpec.h" with { type: "text" };
import abilitySystemComponent from "./AbilitySystemComponent.h" with { type: "text" };
import componentAttributes from "./ComponentAttributes.h" with { type: "text" };
import componentTags from "./ComponentTags.h" with { type: "text" };
import componentAbilities from "./ComponentAbilities.h" with { type: "text" };
import abilitySystemGlobals from "./AbilitySystemGlobals.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { ABILITY_NATIVES } from "./natives.ts";

export const GAMEPLAY_ABILITIES: EngineModule = {
  headers: [
    gameplayEffectTypes,
    gameplayAbilityTargetTypes,
    gameplayAbilityTypes,
    gameplayPrediction,
    gameplayTagCounts,
    attributeSet,
    gameplayAbilitySpec,
    abilitySystemComponent,
    componentAttributes,
    componentTags,
    componentAbilities,
    abilitySystemGlobals,
  ],
  natives: ABILITY_NATIVES,
};
