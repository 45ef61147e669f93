/** Components with a place or a shape, and what moves them. */
import sceneComponent from "./SceneComponent.h" with { type: "text" };
import projectileMovementComponent from "./ProjectileMovementComponent.h" with { type: "text" };
import character from "./Character.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";

export const SCENE: EngineModule = {
  headers: [sceneComponent, projectileMovementComponent, character],
  natives: {},
};
