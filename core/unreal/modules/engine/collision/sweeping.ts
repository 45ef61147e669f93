/** A move that stops at what blocks it: the sweeping half of Unreal's `MoveComponent`. */
import type { Slots } from "../../../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../../../wire/mod.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { type EngineObject, engineObject } from "../../../world/objects.ts";
import { add, lengthOf, NO_ROTATION, subtract, times } from "../../../world/transforms.ts";
import type { World } from "../../../world/world.ts";
import type { Body } from "./bodies.ts";
import { collisionOf } from "./collision_scene.ts";
import { isPenetrating } from "./geometry.ts";
import { type Hit, hitResult, type Query, runQuery } from "./queries.ts";

function moveQuery({ model }: World, mover: Body, start: Triple, delta: Triple): Query {
  const ignored = ["MoveIgnoreActors", "MoveIgnoreComponents"].flatMap((name) =>
    (mover.component.slots[model.slotOf("UPrimitiveComponent", name)] as Slots | null)
      ?.[WRAPPED_SLOT] as (Slots | null)[] ?? []
  ).flatMap((slots) => slots ? [engineObject(slots)] : []);
  return {
    shape: { ...mover.shape, center: start },
    delta,
    filter: mover.filter,
    wanted: "until blocked",
    initialOverlaps: "leave",
    mover,
    ignores: ({ actor, component }) =>
      actor === mover.actor || ignored.some((object) => object === actor || object === component),
  };
}

/** The engine stops a move a little short, between a millimetre and a centimetre, so that it does not end in contact. */
function pulledBack(hit: Hit, distance: number): number {
  const back = Math.min(Math.max(0.1, 0.1 / distance), 1 / distance) + 0.001;
  return Math.max(hit.time - back, 0);
}

/**
 * `component` has been put at the end of its move from `start`. If the move sweeps and something blocks it, this takes it
 * back to there. Then come the overlaps on the way, those at the end, and the hit. False if it did not move at all.
 */
export function sweepComponent(
  world: World,
  component: EngineObject,
  start: Triple,
  isSweep: boolean,
  outHit: Slots | null,
): boolean {
  const { engine, model } = world;
  const scene = collisionOf(world);
  const [mover, delta] = [scene?.bodyOf(component), subtract(model.scene.location(component), start)];
  const query = isSweep && mover?.answersQueries && lengthOf(delta) > 0
    ? moveQuery(world, mover, start, delta)
    : undefined;
  const hits = query ? runQuery(world, query) : [];
  const blocker = hits.find(({ blocks }) => blocks);
  const time = blocker ? pulledBack(blocker, lengthOf(delta)) : 1;
  const point = { center: start, rotation: NO_ROTATION, extent: ZERO_TRIPLE, radius: 0 };
  const result = hitResult(world, { shape: point, delta }, blocker);
  result[model.slotOf("FHitResult", "Time")] = Math.fround(time);
  if (outHit) engine.program.assigner(engine.record("FHitResult"))(outHit, result);
  if (blocker) model.scene.setWorld(component, { location: add(start, times(delta, time)) });
  for (const hit of hits) {
    if (!hit.blocks && !isPenetrating(hit)) scene!.beginOverlap(mover!, hit.body, true, hitResult(world, query!, hit));
  }
  scene?.moved(component);
  if (blocker && !component.isDestroyed) {
    world.callVirtual(component, engine.method("UPrimitiveComponent", "__Hit"), result);
  }
  return time > 0;
}
