/** Collision settings, shapes, overlaps and traces. */
import collisionTypes from "./CollisionTypes.h" with { type: "text" };
import primitiveComponent from "./PrimitiveComponent.h" with { type: "text" };
import shapeComponents from "./ShapeComponents.h" with { type: "text" };
import actorCollision from "./ActorCollision.h" with { type: "text" };
import worldCollision from "./WorldCollision.h" with { type: "text" };
import kismetTraces from "./KismetTraces.h" with { type: "text" };
import bounds from "./Bounds.h" with { type: "text" };
import radialDamage from "./RadialDamage.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { COLLISION_NATIVES } from "./natives.ts";

export const COLLISION: EngineModule = {
  headers: [
    collisionTypes,
    primitiveComponent,
    shapeComponents,
    actorCollision,
    worldCollision,
    kismetTraces,
    bounds,
    radialDamage,
  ],
  natives: COLLISION_NATIVES,
};
