/** The Damage module: `AActor::TakeDamage`, with its events and delegates. */
import damageEvents from "./DamageEvents.h" with { type: "text" };
import takeDamage from "./TakeDamage.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const DAMAGE: EngineModule = {
  headers: [damageEvents, takeDamage],
  natives: {},
};
