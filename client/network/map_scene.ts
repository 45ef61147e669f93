import { errorOf } from "../../core/net/trace/disagreements.ts";
import type { MachineSnapshot, ObjectHistory, ObjectSnapshot, Trace } from "../../core/net/trace/trace.ts";
import { best } from "./packet_choice.ts";

export type Point = readonly [x: number, y: number];
export type WorldLocation = NonNullable<ObjectSnapshot["location"]>;
export type Actor = ObjectSnapshot & { readonly location: WorldLocation };

/** The least width and height of a map in centimetres, for a world whose actors are all at one point. */
const MIN_EXTENT = 400;
const MAX_TRAIL_POINTS = 300;
const MAX_RANGES = 6;

export interface Bounds {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
}

export function actorsOf(machine: MachineSnapshot | undefined): Actor[] {
  return machine?.objects.filter((object): object is Actor => object.location !== undefined) ?? [];
}

/** The pawn that a machine's player sees from. */
export function viewerName(machine: string): string {
  return `Pawn${machine === "server" ? 0 : machine.slice("client".length)}`;
}

/** The area that any actor covers on any machine at any time, so that all the maps share one fixed scale. */
export function boundsOf({ history, machines, movement }: Trace): Bounds {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  const include = (x: number, y: number): void => {
    if (!Number.isFinite(x + y)) return;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  };
  for (const { location: [x, y] } of machines.flatMap(actorsOf)) include(x, y);
  for (const { path } of history?.machines.flatMap(({ objects }) => objects) ?? []) {
    for (let index = 0; index < path.length; index += 4) include(path[index + 1], path[index + 2]);
  }
  // A rewound box may be where no actor was ever seen. A shot's end is left out, as it is often far away.
  for (const { start, boxes } of movement.shots) {
    for (const [x, y] of [start, ...boxes.map(({ center }) => center)]) include(x, y);
  }
  if (left > right) include(0, 0);
  return {
    centre: [(left + right) / 2, (top + bottom) / 2],
    width: Math.max(right - left, MIN_EXTENT),
    height: Math.max(bottom - top, MIN_EXTENT),
  };
}

/** The largest area in which a correction of 30 cm shows well, in centimetres. */
const CLOSE_UP = { width: 600, height: 250 };

/** In centimetres. A larger correction, such as a teleport's, shows without zooming. */
const SMALL_CORRECTION = 150;

/** The zoom that a map opens at: the whole run, or close enough to see its small corrections. */
export function openingZoom({ movement: { corrections } }: Trace, whole: Bounds): number {
  const isClose = corrections.some((correction) => errorOf(correction) < SMALL_CORRECTION);
  return isClose ? Math.max(whole.width / CLOSE_UP.width, whole.height / CLOSE_UP.height) : 1;
}

/** The smallest area that holds every machine's copy of an actor. */
export function spreadOf(machines: readonly MachineSnapshot[], actor: string): Bounds | undefined {
  const places = machines.flatMap(actorsOf).filter(({ name }) => name === actor).map(({ location }) => location);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  if (!Number.isFinite(left + right + top + bottom)) return undefined;
  return { centre: [(left + right) / 2, (top + bottom) / 2], width: right - left, height: bottom - top };
}

/** The actors that a machine has had by `timeMs`, including those since destroyed. */
export function copiesBy({ history }: Trace, machine: string, timeMs: number): ObjectHistory[] {
  const stay = history?.machines.findLast(({ name, fromMs }) => name === machine && fromMs <= timeMs);
  return stay?.objects.filter((copy) => copy.fromMs <= timeMs && copy.path.length > 0) ?? [];
}

/** Where a copy has been by `timeMs`, thinned out if that is many places. */
export function trailOf({ path }: ObjectHistory, timeMs: number): Point[] {
  let count = 0;
  while (count * 4 < path.length && path[count * 4] <= timeMs) count++;
  const stride = Math.ceil(count / MAX_TRAIL_POINTS);
  const trail: Point[] = [];
  for (let index = (count - 1) % stride; index < count; index += stride) {
    trail.push([path[index * 4 + 1], path[index * 4 + 2]]);
  }
  return trail;
}

/** A client's copy beside the server's actor. */
export interface Drift {
  readonly name: string;
  readonly here: WorldLocation;
  readonly there: WorldLocation;
  /** In three dimensions. */
  readonly distance: number;
}

export interface ActorComparison {
  /** The copies that are a centimetre or more from the server's actor. */
  readonly drifts: readonly Drift[];
  readonly furthest?: Drift;
  /** The server's actors of which the client has no copy. */
  readonly missing: readonly Actor[];
}

/** The actors that some client has at some time. One that never leaves the server is not missing anywhere. */
export function sharedNames({ history, machines }: Trace): Set<string> {
  const clients = [...machines, ...history?.machines ?? []].filter(({ netMode }) => netMode === "client");
  return new Set(clients.flatMap(({ objects }) => objects.map(({ name }) => name)));
}

export function compareActors(
  originals: readonly Actor[],
  copies: readonly Actor[],
  shared: ReadonlySet<string>,
): ActorComparison {
  const places = new Map(copies.map(({ name, location }) => [name, location]));
  const drifts = originals.flatMap(({ name, location: there }): Drift[] => {
    const here = places.get(name);
    const distance = here ? Math.hypot(here[0] - there[0], here[1] - there[1], here[2] - there[2]) : 0;
    return here && distance >= 1 ? [{ name, here, there, distance }] : [];
  });
  return {
    drifts,
    furthest: best(drifts, ({ distance }) => distance),
    missing: originals.filter(({ name, cullDistance }) =>
      !places.has(name) && (cullDistance !== undefined || shared.has(name))
    ),
  };
}

export interface CullRange {
  readonly centre: WorldLocation;
  readonly radius: number;
}

/**
 * The circles of cull distance to draw. An actor is relevant to the viewers inside its circle. With many actors those
 * circles would hide the map, so they are drawn round the viewers: an actor inside a viewer's circle is relevant to it.
 */
export function rangesOf(originals: readonly Actor[], viewers: readonly string[], picked?: string): CullRange[] {
  const ranged = originals.flatMap(({ name, location: centre, cullDistance: radius }) =>
    radius === undefined || (picked === undefined ? /^Pawn\d+$/.test(name) : name !== picked)
      ? []
      : [{ centre, radius }]
  );
  if (ranged.length <= MAX_RANGES) return ranged;
  const radii = [...new Set(ranged.map(({ radius }) => radius))].slice(0, MAX_RANGES);
  return originals.filter(({ name }) => viewers.includes(name))
    .flatMap(({ location: centre }) => radii.map((radius) => ({ centre, radius })));
}
