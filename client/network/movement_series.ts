import { distanceBetween } from "../../core/net/trace/disagreements.ts";
import type { Correction, Point, Prediction } from "../../core/net/trace/movement.ts";
import type { ObjectHistory, Trace } from "../../core/net/trace/trace.ts";
import { viewerName } from "./map_scene.ts";
import type { Columns } from "./traffic.ts";

const MAX_SUBJECTS = 200;

/** One client's copy of an actor. */
export interface Subject {
  readonly actor: string;
  readonly client: string;
}

export function isAbout(first: Subject, second: Subject): boolean {
  return first.actor === second.actor && first.client === second.client;
}

export function predictionOf({ movement }: Trace, subject: Subject): Prediction | undefined {
  return movement.predictions.find((prediction) => isAbout(prediction, subject));
}

export function correctionsOf({ movement }: Trace, subject: Subject): Correction[] {
  return movement.corrections.filter((correction) => isAbout(correction, subject));
}

/** The copies of actors that move on some machine. Those that were corrected come first, then players' own pawns. */
export function subjectsOf({ history, movement }: Trace): Subject[] {
  const stays = history?.machines ?? [];
  const hasMoved = ({ path }: ObjectHistory): boolean => path.length > 4 && path[path.length - 4] >= 0;
  const moving = new Set(stays.flatMap(({ objects }) => objects.filter(hasMoved).map(({ name }) => name)));
  const originals = new Set(stays[0]?.objects.map(({ name }) => name));
  const copies = stays.filter(({ netMode }) => netMode === "client").flatMap(({ name: client, objects }) =>
    objects.filter(({ name }) => moving.has(name) && originals.has(name)).map(({ name: actor }) => ({ actor, client }))
  );
  const ranked = [
    ...movement.corrections,
    ...copies.filter(({ actor, client }) => actor === viewerName(client)),
    ...copies,
  ];
  return [...new Map(ranked.map(({ actor, client }) => [`${actor} ${client}`, { actor, client }])).values()]
    .slice(0, MAX_SUBJECTS);
}

/** Time and centimetres, over and over: how far the copy was from the server's actor. It is 0 while either is absent. */
export function distancesOf({ history }: Trace, { actor, client }: Subject): number[] {
  const changes = ["server", client].flatMap((machine, side) =>
    (history?.machines ?? []).filter(({ name }) => name === machine).flatMap(({ objects, disconnectedMs }) =>
      objects.filter(({ name }) => name === actor).flatMap(({ path, untilMs = disconnectedMs ?? Infinity }) => {
        const moves: { timeMs: number; side: number; place?: Point }[] = [];
        for (let at = 0; at < path.length && path[at] < untilMs; at += 4) {
          moves.push({ timeMs: path[at], side, place: [path[at + 1], path[at + 2], path[at + 3]] });
        }
        return untilMs === Infinity ? moves : [...moves, { timeMs: untilMs, side }];
      })
    )
  ).sort((first, second) => first.timeMs - second.timeMs);
  const places: (Point | undefined)[] = [];
  return changes.flatMap(({ timeMs, side, place }, index) => {
    places[side] = place;
    if (changes[index + 1]?.timeMs === timeMs) return [];
    const distance = places[0] && places[1] ? distanceBetween(places[0], places[1]) : 0;
    return [timeMs, Number.isFinite(distance) ? distance : 0];
  });
}

/** The highest value in each column. `samples` are time and value, over and over, and each holds until the next. */
export function peaksOf(samples: readonly number[], columns: Columns): number[] {
  let at = 0;
  let last = 0;
  return Array.from({ length: columns.count }, (_, column) => {
    for (; samples[at] <= 0; at += 2) last = samples[at + 1];
    const endMs = column === columns.count - 1 ? Infinity : columns.startMs(column + 1) + 0.5;
    // A value that is replaced in the column's only tick is not part of it.
    let peak = !(samples[at] <= columns.startMs(column) + columns.tickMs + 0.5) ? last : 0;
    for (; samples[at] <= endMs; at += 2) {
      last = samples[at + 1];
      peak = Math.max(peak, last);
    }
    return peak;
  });
}
