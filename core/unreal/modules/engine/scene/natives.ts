/** Moving scene components, and sending and receiving an actor's place. */
import type { Slots, Value } from "../../../../cpp/mod.ts";
import type { Triple } from "../../../../wire/mod.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { type EngineObject, engineObject, lazyMember, qualifiedName } from "../../../world/objects.ts";
import { MOVABLE } from "../../net_core/natives/movement_base.ts";
import { readTransform, rotatorValue, transformValue, vectorValue } from "../../../world/transform_values.ts";
import {
  copyTriple,
  normalizedValue,
  readTriple,
  rotatorOf,
  subtract,
  writeTriple,
} from "../../../world/transforms.ts";
import type { World } from "../../../world/world.ts";
import { type EngineForNatives, type NativeTable, worldMethod } from "../../native.ts";
import { missResult, WORLD_BODIES } from "../collision/world_bodies.ts";

function tripleOrNone(pointer: Value): Triple | undefined {
  return pointer === null ? undefined : readTriple(pointer as Slots);
}

/**
 * Unreal's `MoveComponent`. It takes C++ pointers, since every moving actor comes here at every tick. The parts of the
 * transform that are null stay as they are. `outHit` is the hit result to fill, or null.
 */
function place(
  world: World,
  pointer: Slots,
  location: Value,
  rotation: Value,
  scale: Value,
  isInWorld: boolean,
  isSweep: Value = false,
  outHit: Value = null,
): boolean {
  const { scene, componentSlots } = world.model;
  const component = engineObject(pointer);
  if (pointer[scene.slots.mobility] !== MOVABLE && pointer[componentSlots.begunPlay]) {
    const text = `Mobility of ${qualifiedName(component)} has to be 'Movable' if you'd like to move it.`;
    world.engine.log("warning", `LogSceneComponent: Warning: ${text}`);
    return false;
  }
  const start = isSweep || outHit ? scene.location(component) : undefined;
  const turn = rotation && pointer[componentSlots.registered] ? normalizedValue(rotation as Slots) : rotation;
  if (isInWorld && pointer[scene.slots.parent]) {
    scene.setWorld(component, {
      location: tripleOrNone(location),
      rotation: tripleOrNone(turn),
      scale: tripleOrNone(scale),
    });
  } else {
    if (location) copyTriple(pointer[scene.slots.location] as Slots, location as Slots);
    if (turn) copyTriple(pointer[scene.slots.rotation] as Slots, turn as Slots);
    if (scale) copyTriple(pointer[scene.slots.scale] as Slots, scale as Slots);
  }
  const bodies = WORLD_BODIES.get(world);
  if (start && bodies) return bodies.sweep(component, start, isSweep === true, outHit as Slots | null);
  if (start && outHit) missResult(world, start, subtract(scene.location(component), start), outHit as Slots);
  bodies?.moved(component);
  return true;
}

function placeActor(
  world: World,
  actor: EngineObject,
  location: Value,
  rotation: Value,
  isSweep?: Value,
  outHit?: Value,
): boolean {
  const root = actor.slots[world.model.slots.root] as Slots | null;
  return root !== null && place(world, root, location, rotation, null, true, isSweep, outHit);
}

/** The body of `AActor::PostNetReceiveLocationAndRotation`. */
function movementReceiver(engine: EngineForNatives): (world: World, actor: EngineObject) => void {
  const [location, rotation] = ["Location", "Rotation"].map((name) => engine.slot("FRepMovement", name));
  return (world, actor) => {
    const movement = actor.slots[world.model.slots.movement] as Slots;
    placeActor(world, actor, movement[location], movement[rotation]);
  };
}

export const SCENE_NATIVES: NativeTable = {
  "USceneComponent::GetComponentTransform": worldMethod(({ engine, model }, self) =>
    transformValue(engine, model.scene.transform(self))
  ),
  "USceneComponent::GetComponentLocation": worldMethod(({ engine, model }, self) =>
    vectorValue(engine, model.scene.location(self))
  ),
  "USceneComponent::GetComponentRotation": worldMethod(({ engine, model }, self) =>
    rotatorValue(engine, model.scene.rotation(self))
  ),
  "USceneComponent::GetComponentScale": worldMethod(({ engine, model }, self) =>
    vectorValue(engine, model.scene.scale(self))
  ),
  "USceneComponent::__Place": worldMethod((world, { slots }, frame) =>
    place(world, slots, frame[1], frame[2], frame[3], frame[4] === true, frame[5], frame[6])
  ),
  "USceneComponent::__Keep": worldMethod((world, self, [, transform, keepsLocation, keepsRotation, keepsScale]) => {
    const { location, rotation, scale } = readTransform(transform as Slots);
    world.model.scene.setWorld(self, {
      location: keepsLocation ? location : undefined,
      rotation: keepsRotation ? rotatorOf(rotation) : undefined,
      scale: keepsScale ? scale : undefined,
    });
    WORLD_BODIES.get(world)?.moved(self);
  }),
  "USceneComponent::UpdateComponentToWorld": worldMethod((world, self) => WORLD_BODIES.get(world)?.moved(self)),

  "AActor::GetActorLocation": worldMethod(({ engine, model }, actor) => vectorValue(engine, model.location(actor))),
  "AActor::GetActorRotation": worldMethod(({ engine, model }, actor) => rotatorValue(engine, model.rotation(actor))),
  "AActor::SetActorLocation": worldMethod((world, actor, frame) =>
    placeActor(world, actor, frame[1], null, frame[2], frame[3])
  ),
  "AActor::SetActorLocationAndRotation": worldMethod((world, actor, frame) =>
    placeActor(world, actor, frame[1], frame[2], frame[3], frame[4])
  ),
  "AActor::__IsAttached": worldMethod(({ model }, actor) => model.attachParent(actor) !== undefined),

  "AActor::PostNetReceiveLocationAndRotation": (engine, entity) =>
    worldMethod(movementReceiver(engine))(engine, entity),
  "AActor::OnRep_ReplicatedMovement": (engine, entity) => {
    const velocity = engine.slot("FRepMovement", "LinearVelocity");
    const receiveLocation = movementReceiver(engine);
    return worldMethod((world, actor) => {
      const { model } = world;
      const { methods } = model;
      if (model.attachParent(actor)) return;
      if (model.overrides(actor, methods.receiveVelocity)) {
        world.callVirtual(actor, methods.receiveVelocity, (actor.slots[model.slots.movement] as Slots)[velocity]);
      }
      if (model.overrides(actor, methods.receiveLocation)) world.callVirtual(actor, methods.receiveLocation);
      else receiveLocation(world, actor);
    })(engine, entity);
  },
  "AActor::GatherCurrentMovement": (engine, entity) => {
    const [offset, pose] = ["AttachOffset", "AttachPose"].map((name) => engine.record("AActor").field(name)!);
    const socketName = engine.record("USceneComponent").field("AttachSocketName")!;
    const [scale, turn, socket, component] = ["RelativeScale3D", "RotationOffset", "AttachSocket", "AttachComponent"]
      .map((name) => engine.slot("__FAttachmentPose", name));
    const [location, rotation, velocity] = ["Location", "Rotation", "LinearVelocity"]
      .map((name) => engine.slot("FRepMovement", name));
    return worldMethod((world, actor) => {
      const { model } = world;
      const { slots } = actor;
      const { scene } = model;
      const root = model.root(actor);
      // A root that replicates sends its attachment itself.
      const parent = model.attachParent(actor);
      const isSent = parent !== undefined && !model.replicates(root!);
      slots[model.slots.attachParent] = isSent ? parent.slots : null;
      if (!root) return;
      if (isSent) {
        const sent = lazyMember(engine, actor, pose);
        const holder = scene.parentOf(root)!;
        const relative = (slot: number): Triple => readTriple(root.slots[slot] as Slots);
        writeTriple(lazyMember(engine, actor, offset), relative(scene.slots.location));
        writeTriple(sent[turn] as Slots, relative(scene.slots.rotation));
        writeTriple(sent[scale] as Slots, relative(scene.slots.scale));
        (sent[socket] as Slots)[WRAPPED_SLOT] = lazyMember(engine, root, socketName)[WRAPPED_SLOT];
        sent[component] = holder === model.root(parent) ? null : holder.slots;
      }
      if (parent || !slots[model.slots.replicatesMovement]) return;
      const movement = slots[model.slots.movement] as Slots;
      if (scene.parentOf(root)) {
        writeTriple(movement[location] as Slots, scene.location(root));
        writeTriple(movement[rotation] as Slots, scene.rotation(root));
      } else {
        copyTriple(movement[location] as Slots, root.slots[scene.slots.location] as Slots);
        copyTriple(movement[rotation] as Slots, normalizedValue(root.slots[scene.slots.rotation] as Slots));
      }
      writeTriple(movement[velocity] as Slots, model.velocity(actor));
    })(engine, entity);
  },
};
