/** The natives of character movement: sweeps of the capsule, and the test that lets an idle character sleep. */
import { diagnostic, type Slots, type Value } from "../../../../cpp/mod.ts";
import type { Triple } from "../../../../wire/mod.ts";
import { type EngineObject, engineObject } from "../../../world/objects.ts";
import { readQuat } from "../../../world/transform_values.ts";
import {
  add,
  isSameTriple,
  lengthOf,
  NO_ROTATION,
  quatOf,
  readTriple,
  rotatorOf,
  times,
  writeTriple,
} from "../../../world/transforms.ts";
import type { World } from "../../../world/world.ts";
import { BLOCK, type Body, responseBetween } from "../../collision/bodies.ts";
import { type Hit, hitResult, type Query, runQuery } from "../../collision/queries.ts";
import { moveQuery, pulledBack, sceneOf, sweepComponent } from "../../collision/sweeping.ts";
import { missResult } from "../../engine/collision/world_bodies.ts";
import { type NativeFactory, type NativeTable, worldMethod } from "../../native.ts";

const COMPONENT = "UCharacterMovementComponent";
/** `MAX_FLOOR_DIST`, in centimetres. */
const WIDEST_FLOOR_GAP = 2.4;
/** `MOVE_Walking`. */
const WALKING = 1;

/** A member function of the movement component, which is given the component that it moves. */
function capsuleMethod(run: (world: World, capsule: EngineObject, frame: Slots) => Value): NativeFactory {
  return (engine, entity) => {
    const updated = engine.slot("UMovementComponent", "UpdatedComponent");
    return worldMethod((world, { slots }, frame) => {
      const capsule = slots[updated] as Slots | null;
      if (!capsule) throw engine.runtime.fault("This movement component has no UpdatedComponent to move.");
      return run(world, engineObject(capsule), frame);
    })(engine, entity);
  };
}

/** Notes a move that takes the capsule from outside another pawn's shape to inside it. */
function notePassing({ engine }: World, { shape, delta }: Query, other: Body): void {
  const { center, extent, radius } = other.shape;
  const isInside = ([x, y, z]: Triple): boolean =>
    Math.hypot(x - center[0], y - center[1], Math.max(Math.abs(z - center[2]) - extent[2] - shape.extent[2], 0)) <
      radius + extent[0] + shape.radius;
  if (other.isMesh || isInside(shape.center) || !isInside(add(shape.center, delta))) return;
  const message = "A character walks through another pawn here. In Unreal they would block each other.";
  engine.report(diagnostic("note", "simplified", message, engine.runtime.site));
}

function throughPawns(world: World, query: Query, isMove: boolean): Query {
  const ignores = (body: Body): boolean => {
    if (query.ignores(body)) return true;
    if (!body.isPawn || responseBetween(query.mover!.filter, body.filter) !== BLOCK) return false;
    if (isMove && world.model.role(query.mover!.actor!) === "authority") notePassing(world, query, body);
    return true;
  };
  return { ...query, ignores };
}

/** The first thing that blocks the capsule, which also goes into `outHit`. `changes` alter the query of a move. */
function firstBlock(
  world: World,
  capsule: EngineObject,
  [start, delta]: readonly [Triple, Triple],
  changes: Partial<Query>,
  outHit: Slots,
): Hit | undefined {
  const scene = sceneOf(world);
  const mover = scene.bodyOf(capsule);
  const query = mover?.answersQueries &&
    throughPawns(
      world,
      { ...moveQuery(world, mover, start, delta, changes.shape), wanted: "first", ...changes },
      false,
    );
  const hit = query ? runQuery(scene, query).at(0) : undefined;
  if (query && hit) hitResult(world, query, hit, outHit);
  else missResult(world, start, delta, outHit);
  return hit;
}

function gapToGround({ model, driver }: World, capsule: EngineObject): number {
  const { scene } = model;
  const halfHeight = capsule.slots[model.slotOf("UCapsuleComponent", "CapsuleHalfHeight")] as number;
  const [, , scale] = readTriple(capsule.slots[scene.slots.scale] as Slots);
  return scene.location(capsule)[2] - (driver.groundHeight + Math.fround(halfHeight * Math.abs(scale)));
}

/** Where each sleeping character was when something first controlled it. */
const restingPlaces = new WeakMap<EngineObject, Triple>();

/** A crowd of characters asks this at every tick, so it reads their fields directly. */
const isDisturbed: NativeFactory = (engine, entity) => {
  const slotsOf = (className: string, names: string): number[] =>
    names.split(" ").map((name) => engine.slot(className, name));
  const flags = slotsOf(COMPONENT, "bWantsToCrouch bForceMaxAccel bUseControllerDesiredRotation");
  const vectors = slotsOf(COMPONENT, "Velocity PendingLaunchVelocity PendingImpulseToApply PendingForceToApply");
  const [owner, mode, needsNoController] = slotsOf(
    COMPONENT,
    "CharacterOwner MovementMode bRunPhysicsWithNoController",
  );
  const [jump, input, controller, listeners] = slotsOf(
    "ACharacter",
    "bPressedJump ControlInputVector Controller OnCharacterMovementUpdated",
  );
  const stock = engine.record(COMPONENT);
  const isNonZero = (value: Value): boolean => {
    const vector = value as Slots;
    return vector[1] !== 0 || vector[2] !== 0 || vector[3] !== 0;
  };
  return worldMethod((world, { slots, record }) => {
    const character = slots[owner] as Slots | null;
    if (!character) return false;
    if (record !== stock || slots[mode] !== WALKING) return true;
    if (character[jump] || character[listeners] || isNonZero(character[input])) return true;
    if (flags.some((slot) => slots[slot]) || vectors.some((slot) => isNonZero(slots[slot]))) return true;
    if (!character[controller] && !slots[needsNoController]) return false;
    const capsule = world.model.root(engineObject(character))!;
    const place = world.model.scene.location(capsule);
    if (!restingPlaces.has(capsule)) restingPlaces.set(capsule, place);
    return !isSameTriple(restingPlaces.get(capsule)!, place) || gapToGround(world, capsule) > WIDEST_FLOOR_GAP;
  })(engine, entity);
};

export const PHYSICS_NATIVES: NativeTable = {
  [`${COMPONENT}::__IsDisturbed`]: isDisturbed,
  [`${COMPONENT}::__GapToGround`]: capsuleMethod(gapToGround),
  [`${COMPONENT}::__Ground`]: worldMethod((world) => sceneOf(world).ground.component.slots),
  [`${COMPONENT}::__Facing`]: capsuleMethod(({ engine, model }, capsule) => [
    engine.record("FQuat"),
    ...quatOf(model.scene.rotation(capsule)),
  ]),
  [`${COMPONENT}::__Move`]: capsuleMethod((world, capsule, [, delta, facing, isSweep, outHit]) => {
    const { scene } = world.model;
    const start = scene.location(capsule);
    const location = add(start, readTriple(delta as Slots));
    if (!location.every(Number.isFinite)) throw world.engine.runtime.fault("This move has a NaN or an infinity in it.");
    const quat = readQuat(facing as Slots);
    // Going through a quaternion and back would change the last digits of a rotation that is meant to stay.
    const turns = quatOf(scene.rotation(capsule)).some((part, index) => Math.abs(part - quat[index]) > 1e-12);
    scene.setWorld(capsule, { location, rotation: turns ? rotatorOf(quat) : undefined });
    const adjust = (query: Query): Query => throughPawns(world, query, true);
    return sweepComponent(sceneOf(world), capsule, start, isSweep === true, outHit as Slots | null, adjust);
  }),
  [`${COMPONENT}::__Probe`]: capsuleMethod((world, capsule, [, outHit, at, wanted]) => {
    const [start, delta] = [readTriple(at as Slots), readTriple(wanted as Slots)];
    const hit = firstBlock(world, capsule, [start, delta], {}, outHit as Slots);
    writeTriple(at as Slots, add(start, times(delta, hit ? pulledBack(hit, lengthOf(delta)) : 1)));
    return hit !== undefined;
  }),
  [`${COMPONENT}::__SweepDown`]: capsuleMethod((world, capsule, [, outHit, start, distance, radius, halfHeight]) => {
    const center = readTriple(start as Slots);
    const extent: Triple = [0, 0, Math.max(halfHeight as number - (radius as number), 0)];
    const shape = { center, rotation: NO_ROTATION, extent, radius: radius as number };
    const path = [center, [0, 0, -(distance as number)]] as const;
    return firstBlock(world, capsule, path, { shape, initialOverlaps: "find" }, outHit as Slots) !== undefined;
  }),
};
