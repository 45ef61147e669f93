/** The GameplayTags module: tags, their containers, and the macros that declare native tags. */
import gameplayTagContainer from "./GameplayTagContainer.h" with { type: "text" };
import nativeGameplayTags from "./NativeGameplayTags.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const GAMEPLAY_TAGS: EngineModule = {
  headers: [gameplayTagContainer, nativeGameplayTags],
  natives: {},
};
