/** Moving scene components, and gathering an actor's place for replication. */
import type { Slots, Value } from "../../../../cpp/mod.ts";
import type { Triple } from "../../../../wire/mod.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { type EngineObject, qualifiedName } from "../../../world/objects.ts";
import { MOVABLE, type Placement } from "../../../world/scene_graph.ts";
import { readTransform, rotatorValue, transformValue, vectorValue } from "../../../world/transform_values.ts";
import { normalizeRotator, readTriple, rotatorOf, subtract, writeTriple } from "../../../world/transforms.ts";
import type { World } from "../../../world/world.ts";
import { type NativeTable, worldMethod } from "../../native.ts";
import { missResult, WORLD_BODIES } from "../collision/world_bodies.ts";

function tripleOrNone(pointer: Value): Triple | undefined {
  return pointer === null ? undefined : readTriple(pointer as Slots);
}

/** Unreal's `MoveComponent`. `outHit` is the hit result to fill, or null. */
function place(
  world: World,
  component: EngineObject,
  { location, rotation, scale }: Placement,
  isInWorld: boolean,
  isSweep: Value,
  outHit: Value,
): boolean {
  const { scene, componentSlots } = world.model;
  const isRegistered = component.slots[componentSlots.registered];
  if (component.slots[scene.slots.mobility] !== MOVABLE && component.slots[componentSlots.begunPlay]) {
    const text = `Mobility of ${qualifiedName(component)} has to be 'Movable' if you'd like to move it.`;
    world.engine.log("warning", `LogSceneComponent: Warning: ${text}`);
    return false;
  }
  const start = isSweep || outHit ? scene.location(component) : undefined;
  const placement = { location, rotation: rotation && isRegistered ? normalizeRotator(rotation) : rotation, scale };
  if (isInWorld) scene.setWorld(component, placement);
  else scene.setRelative(component, placement);
  const bodies = WORLD_BODIES.get(world);
  if (start && bodies) return bodies.sweep(component, start, isSweep === true, outHit as Slots | null);
  if (start && outHit) missResult(world, start, subtract(scene.location(component), start), outHit as Slots);
  bodies?.moved(component);
  return true;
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
  "USceneComponent::__Place": worldMethod((world, self, [, location, rotation, scale, isInWorld, isSweep, outHit]) => {
    const placement = {
      location: tripleOrNone(location),
      rotation: tripleOrNone(rotation),
      scale: tripleOrNone(scale),
    };
    return place(world, self, placement, isInWorld === true, isSweep, outHit);
  }),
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
  "AActor::SetActorLocation": worldMethod((world, actor, frame) => {
    const root = world.model.root(actor);
    return root !== undefined && place(world, root, { location: tripleOrNone(frame[1]) }, true, frame[2], frame[3]);
  }),
  "AActor::SetActorLocationAndRotation": worldMethod((world, actor, frame) => {
    const root = world.model.root(actor);
    const placement = {
      location: tripleOrNone(frame[1]),
      rotation: tripleOrNone(frame[2]),
    };
    return root !== undefined && place(world, root, placement, true, frame[3], frame[4]);
  }),
  "AActor::__IsAttached": worldMethod(({ model }, actor) => model.attachParent(actor) !== undefined),

  "AActor::GatherCurrentMovement": (engine, entity) => {
    const [offset, pose] = ["AttachOffset", "AttachPose"].map((name) => engine.slot("AActor", name));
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
      (slots[model.slots.attachParent] as Slots)[WRAPPED_SLOT] = isSent ? parent.slots : null;
      if (!root) return;
      if (isSent) {
        const sent = slots[pose] as Slots;
        const holder = scene.parentOf(root)!;
        const relative = (slot: number): Triple => readTriple(root.slots[slot] as Slots);
        writeTriple(slots[offset] as Slots, relative(scene.slots.location));
        writeTriple(sent[turn] as Slots, relative(scene.slots.rotation));
        writeTriple(sent[scale] as Slots, relative(scene.slots.scale));
        (sent[socket] as Slots)[WRAPPED_SLOT] = (root.slots[scene.slots.socket] as Slots)[WRAPPED_SLOT];
        sent[component] = holder === model.root(parent) ? null : holder.slots;
      }
      if (parent || !slots[model.slots.replicatesMovement]) return;
      const movement = slots[model.slots.movement] as Slots;
      writeTriple(movement[location] as Slots, scene.location(root));
      writeTriple(movement[rotation] as Slots, scene.rotation(root));
      writeTriple(movement[velocity] as Slots, model.velocity(actor));
    })(engine, entity);
  },
};
