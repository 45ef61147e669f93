/**
 * `FRepMovement::NetSerialize`. It follows the archive's network version, so bytes captured from older games decode
 * too.
 */
import type { Reference, Slots, Value } from "../../../../cpp/mod.ts";
import { type BitStream, serializeIntPacked } from "../../../../wire/mod.ts";
import { type Archive, archiveIn } from "../../../archives/archive.ts";
import { NET_HISTORY } from "../../../profile.ts";
import { fieldCost, moveCompressedRotator, movePackedVector } from "../../core/natives/archive.ts";
import type { EngineForNatives, NativeTable } from "../../native.ts";

const INDEX_NONE = -1;

/** In the order of `EVectorQuantization`. */
const QUANTIZATIONS = [
  { scale: 1, legacyMaxBits: 24 },
  { scale: 10, legacyMaxBits: 27 },
  { scale: 100, legacyMaxBits: 30 },
] as const;

function moveVector(engine: EngineForNatives, archive: Archive, vector: Slots, level: number): boolean {
  return movePackedVector(engine, archive, vector, QUANTIZATIONS[level] ?? QUANTIZATIONS[0]);
}

function moveBitfield(stream: BitStream, movement: Slots, slot: number, part: string): boolean {
  return (movement[slot] = stream.field(movement[slot] as number, 1, part)) === 1;
}

function movePackedInt(stream: BitStream, movement: Slots, slot: number, part: string): void {
  movement[slot] = serializeIntPacked(stream, movement[slot] as number, part) | 0;
}

/** Every moving actor sends an `FRepMovement`, so its serializer is not left to the interpreter. */
export const MOVEMENT_NATIVES: NativeTable = {
  "FRepMovement::SerializeQuantizedVector": (engine) => (frame) =>
    moveVector(engine, archiveIn(frame, 1), frame[2] as Slots, frame[3] as number),
  "FRepMovement::NetSerialize": (engine, { owner }) => {
    const slotOf = (name: string): number => owner!.field(name)!.slot;
    const [isAsleep, hasPhysics, hasAcceleration] = ["bSimulatedPhysicSleep", "bRepPhysics", "bRepAcceleration"]
      .map(slotOf);
    const [serverFrame, physicsHandle] = ["ServerFrame", "ServerPhysicsHandle"].map(slotOf);
    const [rotation, rotationLevel] = ["Rotation", "RotationQuantizationLevel"].map(slotOf);
    const [location, locationLevel, velocityLevel] = [
      "Location",
      "LocationQuantizationLevel",
      "VelocityQuantizationLevel",
    ]
      .map(slotOf);
    const [linear, angular, acceleration] = ["LinearVelocity", "AngularVelocity", "Acceleration"].map(slotOf);
    const vector = (archive: Archive, name: string, value: Value, level: Value): boolean => {
      const outer = archive.stream.enterPart(name);
      const fits = moveVector(engine, archive, value as Slots, level as number);
      archive.stream.context = outer;
      return fits;
    };

    return (frame) => {
      const movement = frame[0] as Slots;
      const archive = archiveIn(frame, 1);
      const { stream, netVersion } = archive;
      engine.runtime.charge(7 * fieldCost(stream));
      moveBitfield(stream, movement, isAsleep, "IsAsleep");
      const spins = moveBitfield(stream, movement, hasPhysics, "HasPhysics");
      const mayHaveFrame = netVersion >= NET_HISTORY.RepMoveServerFrameAndHandle;
      const hasFrame = mayHaveFrame && stream.flag(movement[serverFrame] as number > 0, "HasServerFrame");
      const hasHandle = mayHaveFrame && stream.flag(movement[physicsHandle] !== INDEX_NONE, "HasPhysicsHandle");
      let fits = vector(archive, "Location", movement[location], movement[locationLevel]);
      const outer = stream.enterPart("Rotation");
      moveCompressedRotator(engine, stream, movement[rotation] as Slots, movement[rotationLevel] === 0 ? 8 : 16);
      stream.context = outer;
      fits = vector(archive, "LinearVelocity", movement[linear], movement[velocityLevel]) && fits;
      if (spins) fits = vector(archive, "AngularVelocity", movement[angular], movement[velocityLevel]) && fits;
      if (hasFrame) movePackedInt(stream, movement, serverFrame, "ServerFrame");
      if (hasHandle) movePackedInt(stream, movement, physicsHandle, "ServerPhysicsHandle");
      const accelerates = netVersion >= NET_HISTORY.RepMoveOptionalAcceleration &&
        moveBitfield(stream, movement, hasAcceleration, "HasAcceleration");
      if (accelerates) fits = vector(archive, "Acceleration", movement[acceleration], movement[velocityLevel]) && fits;
      (frame[3] as Reference).set(fits);
      return true;
    };
  },
};
