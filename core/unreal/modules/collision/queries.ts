/**
 * Line traces, sweeps and overlap tests against one world's bodies and its ground, as Unreal's scene queries. Where a
 * mesh or a project's settings could change the answer, the query warns.
 */
import type { Slots, Value } from "../../../cpp/mod.ts";
import type { Triple } from "../../../wire/mod.ts";
import { WRAPPED_SLOT } from "../../reflection/structs.ts";
import { mapValues } from "../../values/map_values.ts";
import { outlineOf, type ShotReport } from "../../world/appearance.ts";
import { add, dot, lengthOf, subtract, times, writeTriple } from "../../world/transforms.ts";
import type { World } from "../../world/world.ts";
import { missResult } from "../engine/collision/world_bodies.ts";
import { BLOCK, type Body, type Filter, IGNORE, isUncertain, responseBetween } from "./bodies.ts";
import type { CollisionScene } from "./collision_scene.ts";
import { type Convex, type Impact, isPenetrating, opposingFace, type Solid, sweep } from "./geometry.ts";

export interface Query {
  readonly shape: Convex;
  readonly delta: Triple;
  /** A channel with its responses, or a bit for each type of object that is looked for. */
  readonly filter: Filter | number;
  /** The first body that blocks; that and what is touched before it; or all. */
  readonly wanted: "first" | "until blocked" | "all";
  /** What to do with a body that the shape starts in. A move may leave one, but not go further in. */
  readonly initialOverlaps: "find" | "ignore" | "leave";
  /** The body that is being moved, if the query is for a move. */
  readonly mover?: Body;
  /** The query gives no warnings. */
  readonly isQuiet?: boolean;
  ignores(body: Body): boolean;
}

export interface Hit extends Impact {
  readonly body: Body;
  readonly solid: Solid;
  readonly blocks: boolean;
}

/** In steps. */
const QUERY_COST = 200;

const HIT_FIELDS = {
  time: "Time",
  distance: "Distance",
  location: "Location",
  impactPoint: "ImpactPoint",
  normal: "Normal",
  impactNormal: "ImpactNormal",
  depth: "PenetrationDepth",
  blocks: "bBlockingHit",
  startsInside: "bStartPenetrating",
  actor: "HitObjectHandle",
  component: "Component",
  item: "Item",
  face: "FaceIndex",
} as const;

type HitSlots = Record<keyof typeof HIT_FIELDS, number>;
const hitSlots = new WeakMap<World, HitSlots>();

function hitSlotsOf(world: World): HitSlots {
  if (!hitSlots.has(world)) {
    hitSlots.set(
      world,
      mapValues(HIT_FIELDS, (name) => world.model.slotOf("FHitResult", name)),
    );
  }
  return hitSlots.get(world)!;
}

function responseOf({ filter }: Query, body: Body): number {
  if (typeof filter !== "number") return responseBetween(filter, body.filter);
  return filter & 1 << body.filter.channel ? BLOCK : IGNORE;
}

function isInDoubt({ filter }: Query, body: Body): boolean {
  return typeof filter !== "number" && isUncertain(filter, body.filter);
}

/** The hits, nearest first. It warns of each body on the way whose answer RepLab cannot know. */
export function runQuery(scene: CollisionScene, query: Query): Hit[] {
  const { shape, delta, wanted, initialOverlaps, mover } = query;
  const { world } = scene;
  world.engine.runtime.charge(QUERY_COST);
  const matters = (body: Body): boolean =>
    !query.ignores(body) && (responseOf(query, body) > (wanted === "first" ? 1 : IGNORE) || isInDoubt(query, body));
  const solids: [Body, Solid][] = scene.near(shape, delta, matters);
  if (matters(scene.ground)) solids.push([scene.ground, { height: world.driver.groundHeight }]);
  const impacts: Hit[] = [];
  for (const [body, solid] of solids) {
    const impact = sweep(shape, delta, solid);
    if (!impact) continue;
    const { gap, point, normal, time } = impact;
    // Players who spawn together stand in one another here, which they never do in a game.
    const mayLeave = dot(delta, normal) >= 0 || (mover?.isPawn && body.isPawn);
    if (isPenetrating(impact) && (initialOverlaps === "ignore" || (initialOverlaps === "leave" && mayLeave))) continue;
    impacts.push({ gap, point, normal, time, body, solid, blocks: responseOf(query, body) === BLOCK });
  }
  if (impacts.length > 1) {
    impacts.sort((first, second) => first.time - second.time || Number(first.blocks) - Number(second.blocks));
  }

  const hits: Hit[] = [];
  const meshes: Body[] = [];
  for (const hit of impacts) {
    const { body, blocks } = hit;
    const mesh = mover?.isMesh ? mover : body.isMesh && body !== scene.ground ? body : undefined;
    if (mesh) {
      meshes.push(mesh);
      continue;
    }
    const isMoversDoubt = mover && mover.filter.unknown & 1 << body.filter.channel;
    if (isInDoubt(query, body) && !query.isQuiet) (isMoversDoubt ? mover : body).warnOfUnknownSettings();
    if (blocks || (wanted !== "first" && responseOf(query, body) !== IGNORE)) hits.push(hit);
    if (blocks && wanted !== "all") break;
  }
  // A mesh decides little if a shape of the same actor was found, as a character's capsule is before its mesh.
  const missed = meshes.filter(({ actor }) => !hits.some(({ body }) => body.actor === actor));
  if (query.isQuiet) return hits;
  for (const mesh of missed) mesh.warnOfMissingMesh();
  return hits;
}

/** In centimetres. A shot is shown with what it missed by less than about this. */
const NEAR_MISS = 400;

/** A query that found `hits`, with the shapes near its path that could have stopped it, the nearest first. */
export function shotOf(scene: CollisionScene, query: Query, hits: readonly Hit[]): ShotReport {
  const { shape, delta } = query;
  const start = shape.center;
  const hit = hits.find(({ blocks }) => blocks) ?? hits[0];
  const gap = (body: Body): number => {
    const offset = subtract(body.shape.center, start);
    return body === hit?.body ? -1 : lengthOf(subtract(offset, times(delta, dot(offset, delta) / dot(delta, delta))));
  };
  const isTested = (body: Body): boolean => !body.isMesh && !query.ignores(body) && responseOf(query, body) !== IGNORE;
  return {
    start,
    end: add(start, delta),
    radius: shape.radius + Math.max(shape.extent[0], shape.extent[1]) || undefined,
    hit: hit && { actor: hit.body.actor?.name, location: rounded(add(start, times(delta, hit.time))) },
    boxes: () =>
      scene.around({ ...shape, radius: shape.radius + NEAR_MISS }, delta, isTested)
        .map((body) => ({ body, gap: gap(body) })).sort((first, second) => first.gap - second.gap)
        .map(({ body: { actor, shape: { center, rotation, extent, radius } } }) => ({
          actor: actor?.name,
          ...outlineOf(center, rotation, extent, radius),
        })),
  };
}

/** Drops the last digits, which are the algorithm's noise, so that a hit on a wall at 400 reads 400. */
function rounded([x, y, z]: Triple): Triple {
  const round = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;
  return [round(x), round(y), round(z)];
}

/** The `FHitResult` of a query that found `hit`. It is written over `target` if that is given. */
export function hitResult(
  world: World,
  { shape, delta }: Pick<Query, "shape" | "delta">,
  hit: Hit,
  target?: Slots,
): Slots {
  const result = missResult(world, shape.center, delta, target);
  const slots = hitSlotsOf(world);
  const setVector = (slot: number, value: Triple): void => writeTriple(result[slot] as Slots, value);
  const setPointer = (holder: Value, value: Value): void => {
    (holder as Slots)[WRAPPED_SLOT] = value;
  };
  const startsInside = isPenetrating(hit);
  const location = rounded(add(shape.center, times(delta, hit.time)));
  setVector(slots.location, location);
  setVector(slots.impactPoint, startsInside ? location : rounded(hit.point));
  const { solid } = hit;
  const hasFaces = !startsInside && "radius" in solid && solid.radius === 0;
  setVector(slots.normal, rounded(hit.normal));
  setVector(slots.impactNormal, rounded(hasFaces ? opposingFace(solid, hit, delta) : hit.normal));
  result[slots.time] = Math.fround(hit.time);
  result[slots.distance] = Math.fround(hit.time * lengthOf(delta));
  result[slots.depth] = startsInside ? Math.fround(-hit.gap) : 0;
  result[slots.blocks] = Number(hit.blocks);
  result[slots.startsInside] = Number(startsInside);
  result[slots.item] = result[slots.face] = -1;
  setPointer((result[slots.actor] as Slots)[1], hit.body.actor?.slots ?? null);
  setPointer(result[slots.component], hit.body.component.slots);
  return result;
}
