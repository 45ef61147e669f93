/** The part of the Engine module for the world, its actors and their components. */
import ticking from "./Ticking.h" with { type: "text" };
import world from "./World.h" with { type: "text" };
import spawning from "./Spawning.h" with { type: "text" };
import actorComponent from "./ActorComponent.h" with { type: "text" };
import actor from "./Actor.h" with { type: "text" };
import actorLife from "./ActorLife.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { LIFECYCLE_NATIVES } from "./lifecycle_natives.ts";
import { WORLD_NATIVES } from "./natives.ts";

export const ACTORS: EngineModule = {
  headers: [ticking, world, spawning, actorComponent, actor, actorLife],
  natives: { ...WORLD_NATIVES, ...LIFECYCLE_NATIVES },
  tickHooks: ["UWorld::__Tick"],
};
