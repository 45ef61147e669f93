/**
 * Moves that stop at what blocks them: the sweeping half of Unreal's `MoveComponent`. It also makes each world's
 * collision scene, and hands it to the Engine module.
 */
import type { Slots, Value } from "../../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../../wire/mod.ts";
import { WRAPPED_SLOT } from "../../reflection/structs.ts";
import type { EngineObject } from "../../world/objects.ts";
import { add, lengthOf, subtract, times } from "../../world/transforms.ts";
import type { World } from "../../world/world.ts";
import { missResult, WORLD_BODIES } from "../engine/collision/world_bodies.ts";
import type { Body } from "./bodies.ts";
import { CollisionScene } from "./collision_scene.ts";
import { type Convex, isPenetrating, movedTo } from "./geometry.ts";
import { type Hit, hitResult, type Query, runQuery } from "./queries.ts";

/** The objects in one of a component's lists of what its moves ignore. */
function ignoredBy({ model }: World, { component }: Body, name: string): readonly Value[] {
  const list = component.slots[model.slotOf("UPrimitiveComponent", name)] as Slots | null;
  return list ? list[WRAPPED_SLOT] as Slots : [];
}

/** The query of a move of `shape`, which is the mover's own at `start` unless given. */
export function moveQuery(world: World, mover: Body, start: Triple, delta: Triple, shape?: Convex): Query {
  const actors = ignoredBy(world, mover, "MoveIgnoreActors");
  const components = ignoredBy(world, mover, "MoveIgnoreComponents");
  return {
    shape: shape ?? movedTo(mover.shape, start),
    delta,
    filter: mover.filter,
    wanted: "until blocked",
    initialOverlaps: "leave",
    mover,
    ignores: ({ actor, component }) =>
      actor === mover.actor || (actor !== undefined && actors.includes(actor.slots)) ||
      components.includes(component.slots),
  };
}

/** The engine stops a move a little short, between a millimetre and a centimetre, so that it does not end in contact. */
export function pulledBack(hit: Hit, distance: number): number {
  const back = Math.min(Math.max(0.1, 0.1 / distance), 1 / distance) + 0.001;
  return Math.max(hit.time - back, 0);
}

/** See `WorldBodies.sweep`. `adjust` may change what the move looks for. */
export function sweepComponent(
  scene: CollisionScene,
  component: EngineObject,
  start: Triple,
  isSweep: boolean,
  outHit: Slots | null,
  adjust: (query: Query) => Query = (query) => query,
): boolean {
  const { world } = scene;
  const { engine, model } = world;
  const mover = scene.bodyOf(component);
  const delta = subtract(model.scene.location(component), start);
  const query = isSweep && mover?.answersQueries && lengthOf(delta) > 0
    ? adjust(moveQuery(world, mover, start, delta))
    : undefined;
  const hits = query ? runQuery(scene, query) : [];
  const blocker = hits.find(({ blocks }) => blocks);
  const time = blocker ? pulledBack(blocker, lengthOf(delta)) : 1;
  const result = blocker ? hitResult(world, query!, blocker) : undefined;
  if (result) result[model.slotOf("FHitResult", "Time")] = Math.fround(time);
  if (outHit && result) engine.program.assigner(engine.record("FHitResult"))(outHit, result);
  else if (outHit) missResult(world, start, delta, outHit);
  if (blocker) model.scene.setWorld(component, { location: add(start, times(delta, time)) });
  for (const hit of hits) {
    if (!hit.blocks && !isPenetrating(hit)) scene.beginOverlap(mover!, hit.body, true, hitResult(world, query!, hit));
  }
  scene.moved(component);
  if (blocker && !component.isDestroyed) {
    world.callVirtual(component, engine.method("UPrimitiveComponent", "__Hit"), result);
  }
  return time > 0;
}

function isBlockedAt(scene: CollisionScene, actor: EngineObject, location: Triple): boolean {
  const root = scene.world.model.root(actor);
  const mover = root && scene.bodyOf(root);
  if (!mover?.answersQueries) return false;
  return runQuery(scene, {
    shape: movedTo(mover.shape, location),
    delta: ZERO_TRIPLE,
    filter: mover.filter,
    wanted: "first",
    initialOverlaps: "find",
    mover,
    ignores: (body) => body.actor === actor,
  }).length > 0;
}

const scenes = new WeakMap<World, CollisionScene>();

/** A world's collision scene. It is made at first use, and from then on the Engine module tells it of every move. */
export function sceneOf(world: World): CollisionScene {
  const known = scenes.get(world);
  if (known) return known;
  const scene = new CollisionScene(world);
  scenes.set(world, scene);
  WORLD_BODIES.set(world, {
    changed: (component, updatesOverlaps, notifies) => scene.changed(component, updatesOverlaps, notifies),
    moved: (component) => scene.moved(component),
    overlapping: (component) => [...scene.bodyOf(component)?.overlapping ?? []].map((body) => body.component),
    isBlockedAt: (actor, location) => isBlockedAt(scene, actor, location),
    sweep: (component, start, isSweep, outHit) => sweepComponent(scene, component, start, isSweep, outHit),
  });
  return scene;
}
