/** Collision settings, and the events of overlaps and hits. The shapes that cause them are in the Collision module. */
import collisionTypes from "./CollisionTypes.h" with { type: "text" };
import primitiveComponent from "./PrimitiveComponent.h" with { type: "text" };
import actorCollision from "./ActorCollision.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { PRIMITIVE_NATIVES } from "./natives.ts";

export const PRIMITIVES: EngineModule = {
  headers: [
    collisionTypes,
    primitiveComponent,
    actorCollision,
  ],
  natives: PRIMITIVE_NATIVES,
};
