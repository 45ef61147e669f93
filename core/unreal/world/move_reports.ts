/** What character movement reports as it runs, and the settings that explain a correction. Unreal has no such reports. */
import type { Triple } from "../../wire/mod.ts";
import type { ActorModel } from "./actor_model.ts";
import type { EngineObject } from "./objects.ts";

/** A character at the end of one move. */
export interface MoveReport {
  readonly location: Triple;
  readonly velocity: Triple;
  readonly mode: string;
  readonly deltaSeconds: number;
  readonly acceleration: Triple;
  readonly flags: number;
  readonly maxSpeed: number;
}

/** `actor` is the reporting machine's copy of the character. */
export interface MoveWitness {
  /** The owner has just called the RPC that carries this move. */
  moveSent(actor: EngineObject, timeStamp: number, state: MoveReport, movement: EngineObject): void;
  /** How many moves await an answer on the owner. */
  queued(actor: EngineObject, count: number): void;
  /** How far the server's end of a move was from the owner's, in centimetres. */
  checked(actor: EngineObject, distance: number): void;
  /** The server's answer to this move will be a correction, unless the throttle or a later move drops it. */
  moveRefused(actor: EngineObject, timeStamp: number, state: MoveReport, movement: EngineObject): void;
  /** The server has just called the RPC that corrects the last move that it refused. */
  correctionSent(actor: EngineObject): void;
  correctionTaken(actor: EngineObject, timeStamp: number, from: Triple): void;
  replayed(actor: EngineObject, count: number, to: Triple): void;
}

const SETTINGS = `
  MaxWalkSpeed MaxWalkSpeedCrouched MaxFlySpeed MaxCustomMovementSpeed MinAnalogWalkSpeed MaxAcceleration GroundFriction
  FallingLateralFriction BrakingFriction BrakingFrictionFactor BrakingDecelerationWalking BrakingDecelerationFalling
  BrakingDecelerationFlying GravityScale JumpZVelocity AirControl MaxStepHeight CrouchedHalfHeight Mass
`.trim().split(/\s+/);

/** A movement component's numeric settings, each with its value on a stock character. */
export function movementSettings(
  model: ActorModel,
  stockCharacter: EngineObject,
): { readonly name: string; readonly stock: number; read(movement: EngineObject): number }[] {
  const stock = model.pointee(stockCharacter, model.slotOf("ACharacter", "CharacterMovement"))!;
  return SETTINGS.map((name) => {
    const slot = model.slotOf("UCharacterMovementComponent", name);
    const read = ({ slots }: EngineObject): number => slots[slot] as number;
    return { name, stock: read(stock), read };
  });
}
