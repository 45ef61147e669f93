/** The Kismet module: `UGameplayStatics` and `UKismetSystemLibrary`, the function libraries that Blueprints share with C++. */
import gameplayStatics from "./GameplayStatics.h" with { type: "text" };
import radialDamage from "./RadialDamage.h" with { type: "text" };
import kismetSystemLibrary from "./KismetSystemLibrary.h" with { type: "text" };
import kismetTraces from "./KismetTraces.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const KISMET: EngineModule = {
  headers: [gameplayStatics, radialDamage, kismetSystemLibrary, kismetTraces],
  natives: {},
};
