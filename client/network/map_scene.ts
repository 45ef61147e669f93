import type { MachineSnapshot, ObjectHistory, ObjectSnapshot, Trace } from "../../core/net/trace.ts";
import { best } from "./packet_choice.ts";

export type Point = readonly [x: number, y: number];
export type Place = NonNullable<ObjectSnapshot["location"]>;
export type Actor = ObjectSnapshot & { readonly location: Place };

/** A world that is a single point is still drawn this wide, in centimetres. */
const LEAST_EXTENT = 400;
const MOST_TRAIL_POINTS = 300;
const MOST_RANGES = 6;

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

/** All the ground that any actor covers on any machine, so that the maps agree and keep still. */
export function boundsOf({ history, machines }: Trace): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    if (!Number.isFinite(x + y)) return;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  };
  for (const { location: [x, y] } of machines.flatMap(actorsOf)) include(x, y);
  for (const { path } of history?.machines.flatMap(({ objects }) => objects) ?? []) {
    for (let index = 0; index < path.length; index += 4) include(path[index + 1], path[index + 2]);
  }
  if (left > right) include(0, 0);
  return {
    centre: [(left + right) / 2, (top + bottom) / 2],
    width: Math.max(right - left, LEAST_EXTENT),
    height: Math.max(bottom - top, LEAST_EXTENT),
  };
}

/** The copies that a machine has had by `timeMs`, those that are gone among them. */
export function copiesBy({ history }: Trace, machine: string, timeMs: number): ObjectHistory[] {
  const stay = history?.machines.findLast(({ name, fromMs }) => name === machine && fromMs <= timeMs);
  return stay?.objects.filter((copy) => copy.fromMs <= timeMs && copy.path.length > 0) ?? [];
}

/** Where a copy has been by `timeMs`, thinned out if that is many places. */
export function trailOf({ path }: ObjectHistory, timeMs: number): Point[] {
  let count = 0;
  while (count * 4 < path.length && path[count * 4] <= timeMs) count++;
  const stride = Math.ceil(count / MOST_TRAIL_POINTS);
  const trail: Point[] = [];
  for (let index = (count - 1) % stride; index < count; index += stride) {
    trail.push([path[index * 4 + 1], path[index * 4 + 2]]);
  }
  return trail;
}

/** A client's copy beside the server's actor. */
export interface Drift {
  readonly name: string;
  readonly here: Place;
  readonly there: Place;
  /** In three dimensions. */
  readonly distance: number;
}

export interface Comparison {
  /** Those a centimetre or more apart. */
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
): Comparison {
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

export interface Range {
  readonly centre: Place;
  readonly radius: number;
}

/**
 * An actor is relevant to a player inside its circle. Circles round a crowd would hide it, so there they go round the
 * viewers, which says the same: an actor inside is relevant.
 */
export function rangesOf(originals: readonly Actor[], viewers: readonly string[], picked?: string): Range[] {
  const ranged = originals.flatMap(({ name, location: centre, cullDistance: radius }) =>
    radius === undefined || (picked === undefined ? /^Pawn\d+$/.test(name) : name !== picked)
      ? []
      : [{ centre, radius }]
  );
  if (ranged.length <= MOST_RANGES) return ranged;
  const radii = [...new Set(ranged.map(({ radius }) => radius))].slice(0, MOST_RANGES);
  return originals.filter(({ name }) => viewers.includes(name))
    .flatMap(({ location: centre }) => radii.map((radius) => ({ centre, radius })));
}
