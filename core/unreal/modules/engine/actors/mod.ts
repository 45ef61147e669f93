/** The world, its actors and their components. */
import world from "./World.h" with { type: "text" };
import actor from "./Actor.h" with { type: "text" };
import actorComponent from "./ActorComponent.h" with { type: "text" };
import { WORLD_NATIVES } from "./natives.ts";
import type { EngineModule } from "../../module.ts";

export const ACTORS: EngineModule = {
  headers: [world, actor, actorComponent],
  natives: { ...WORLD_NATIVES },
};
