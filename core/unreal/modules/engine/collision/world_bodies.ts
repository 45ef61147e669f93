/**
 * What the Engine module asks of a world's bodies, which the Collision module keeps: Unreal's physics scene. A world
 * has none until it makes a shape or a trace, and without them nothing overlaps or blocks.
 */
import type { Slots } from "../../../../cpp/mod.ts";
import type { Triple } from "../../../../wire/mod.ts";
import type { EngineObject } from "../../../world/objects.ts";
import { add, writeTriple } from "../../../world/transforms.ts";
import type { World } from "../../../world/world.ts";

export interface WorldBodies {
  /** A component's collision settings or its size have changed. */
  changed(component: EngineObject, updatesOverlaps: boolean, notifies: boolean): void;
  /** A scene component has moved, and with it everything that is attached to it. */
  moved(component: EngineObject): void;
  overlapping(component: EngineObject): EngineObject[];
  /** Whether the actor's root would be inside another actor's shape at `location`. */
  isBlockedAt(actor: EngineObject, location: Triple): boolean;
  /**
   * `component` has been put at the end of its move from `start`. If the move sweeps and something blocks it, this takes
   * it back to there. Then come the overlaps on the way, those at the end, and the hit. False if it did not move at all.
   */
  sweep(component: EngineObject, start: Triple, isSweep: boolean, outHit: Slots | null): boolean;
}

export const WORLD_BODIES: WeakMap<World, WorldBodies> = new WeakMap();

const defaultResults = new WeakMap<World, Slots>();

/** The `FHitResult` of a trace that hit nothing. It holds only the two ends, and is written over `target` if given. */
export function missResult(world: World, start: Triple, delta: Triple, target?: Slots): Slots {
  const { engine: { program }, model } = world;
  const record = world.engine.record("FHitResult");
  const create = program.creator(record, record.declaration.at) as () => Slots;
  if (!defaultResults.has(world)) defaultResults.set(world, create());
  if (target) program.assigner(record)(target, defaultResults.get(world)!);
  const result = target ?? create();
  writeTriple(result[model.slotOf("FHitResult", "TraceStart")] as Slots, start);
  writeTriple(result[model.slotOf("FHitResult", "TraceEnd")] as Slots, add(start, delta));
  return result;
}
