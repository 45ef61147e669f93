/** How a character moves on one machine. */
import character from "./Character.h" with { type: "text" };
import characterMovementComponent from "./CharacterMovementComponent.h" with { type: "text" };
import movementTick from "./MovementTick.h" with { type: "text" };
import velocity from "./Velocity.h" with { type: "text" };
import sweeping from "./Sweeping.h" with { type: "text" };
import capsule from "./Capsule.h" with { type: "text" };
import floor from "./Floor.h" with { type: "text" };
import walking from "./Walking.h" with { type: "text" };
import falling from "./Falling.h" with { type: "text" };
import crouching from "./Crouching.h" with { type: "text" };
import flying from "./Flying.h" with { type: "text" };
import rotation from "./Rotation.h" with { type: "text" };
import leftOut from "./LeftOut.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { PHYSICS_NATIVES } from "./natives.ts";

export const PHYSICS: EngineModule = {
  headers: [
    character,
    characterMovementComponent,
    movementTick,
    velocity,
    sweeping,
    capsule,
    floor,
    walking,
    falling,
    crouching,
    flying,
    rotation,
    leftOut,
  ],
  natives: PHYSICS_NATIVES,
};
