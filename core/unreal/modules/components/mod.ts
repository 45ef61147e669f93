/** The Components module: projectile and rotating movement, spring arms, child actors, and the bounds of components. */
import projectileMovementComponent from "./ProjectileMovementComponent.h" with { type: "text" };
import springArmComponent from "./SpringArmComponent.h" with { type: "text" };
import childActorComponent from "./ChildActorComponent.h" with { type: "text" };
import bounds from "./Bounds.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const COMPONENTS: EngineModule = {
  headers: [projectileMovementComponent, springArmComponent, childActorComponent, bounds],
  natives: {},
};
