/** How a character moves on one machine. */
import character from "./Character.h" with { type: "text" };
import characterMovementComponent from "./CharacterMovementComponent.h" with { type: "text" };
import movementTick from "./MovementTick.h" with { type: "text" };
import velocity from "./Velocity.h" with { type: "text" };
import unfinished from "./Unfinished.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";

export const PHYSICS: EngineModule = {
  headers: [character, characterMovementComponent, movementTick, velocity, unfinished],
  natives: {},
};
