/** The CharacterMovement module: all that moves an `ACharacter`, on one machine and between machines. */
import { type EngineModule, joinParts } from "../module.ts";
import { NETWORK } from "./network/mod.ts";
import { PHYSICS } from "./physics/mod.ts";

/** Other modules' names through which a program can reach a character's movement, or put a character in the air. */
const MOVING_WORDS = `
  UCharacterMovementComponent UPawnMovementComponent UNavMovementComponent UMovementComponent GetMovementComponent
  CharacterMovement AddMovementInput Internal_AddMovementInput ControlInputVector
  AddControllerYawInput AddControllerPitchInput AddYawInput AddPitchInput SetControlRotation
  SetActorLocation K2_SetActorLocation SetActorLocationAndRotation SetActorTransform SetActorRelativeLocation
  SetActorRelativeTransform AddActorWorldOffset AddActorLocalOffset AddActorWorldTransform AddActorLocalTransform
  TeleportTo K2_TeleportTo SetWorldLocation SetWorldLocationAndRotation SetWorldTransform AddWorldOffset MoveComponent
  SetRelativeLocation SetRelativeLocationAndRotation SetRelativeTransform AddRelativeLocation AddLocalOffset
  DetachFromActor SetActorScale3D SetCapsuleSize SetCapsuleHalfHeight InitCapsuleSize
  SpawnActor SpawnActorDeferred BeginDeferredActorSpawnFromClass RestartPlayerAtTransform RestartPlayerAtPlayerStart
  SpawnDefaultPawnAtTransform APlayerStart
`;

export const CHARACTER_MOVEMENT: EngineModule = {
  ...joinParts([PHYSICS, NETWORK]),
  selection: {
    onlyWith: ["ACharacter", "UCharacterMovementComponent", "GetCharacter", "GetPlayerCharacter"],
    words: MOVING_WORDS.trim().split(/\s+/),
  },
};
