/** The part of the Engine module for components that have a place, and the bases of those that move them. */
import sceneComponent from "./SceneComponent.h" with { type: "text" };
import sceneTransforms from "./SceneTransforms.h" with { type: "text" };
import actorTransforms from "./ActorTransforms.h" with { type: "text" };
import camera from "./Camera.h" with { type: "text" };
import movementComponent from "./MovementComponent.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { SCENE_NATIVES } from "./natives.ts";

export const SCENE: EngineModule = {
  headers: [
    sceneComponent,
    sceneTransforms,
    actorTransforms,
    camera,
    movementComponent,
  ],
  natives: SCENE_NATIVES,
};
