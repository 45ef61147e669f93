/** What play's maps draw, from a live run or from a trace, and the camera that they share. */
import type { MachineSnapshot, ObjectHistory } from "../../core/net/trace/trace.ts";
import type { PlayFrame } from "../../core/play/live_run.ts";
import { type Actor, actorsOf, type Point } from "../network/map_scene.ts";
import { clamp } from "../network/time_scale.ts";

/** How far back a trail reaches. */
const TRAIL_MS = 1500;
const MAX_TRAILED = 16;
const MAX_WATCHED = 3;
/** The shorter side of a map in centimetres, before any zoom. */
const SPAN = { least: 1200, most: 8000 };
/** The camera stays still while the pawn is within this share of the span from its centre. */
const SLACK = 0.25;

/** The trails, corrections and shots of a live run's last moments, gathered from its frames. */
export class RecentPast {
  movement: PlayFrame["movement"] = { corrections: [], shots: [] };
  private byMachine = new Map<string, Map<string, number[]>>();

  add({ machines, timeMs, movement }: PlayFrame): void {
    const corrections = [...this.movement.corrections, ...movement.corrections];
    this.movement = recentIn({ corrections, shots: [...this.movement.shots, ...movement.shots] }, timeMs);
    const pathOf = (machine: string, { name, location }: Actor): [string, number[]] => {
      const path = this.byMachine.get(machine)?.get(name) ?? [];
      if (location.some((value, axis) => value !== path.at(axis - 3))) path.push(timeMs, ...location);
      while (path.length > 4 && path[0] < timeMs - TRAIL_MS) path.splice(0, 4);
      return [name, path];
    };
    this.byMachine = new Map(machines.map((machine) => [
      machine.name,
      new Map(actorsOf(machine).slice(0, MAX_TRAILED).map((actor) => pathOf(machine.name, actor))),
    ]));
  }

  trailsOn(machine: string): ObjectHistory[] {
    return [...this.byMachine.get(machine) ?? []].map(([name, path]) => ({
      name,
      className: "",
      fromMs: path[0],
      path,
      states: [],
    }));
  }
}

/** A copy from a trace, with a trail as short as a live one. */
export function withShortTrail(copy: ObjectHistory, timeMs: number): ObjectHistory {
  const start = copy.path.findIndex((value, index) => index % 4 === 0 && value >= timeMs - TRAIL_MS);
  return { ...copy, path: start < 0 ? [] : copy.path.slice(start) };
}

/** How much of the world to show, so that the actors near `centre` are in view. */
export function spanAround([x, y]: Point, actors: readonly Actor[]): number {
  const reaches = actors.map(({ location }) => 2.4 * Math.max(Math.abs(location[0] - x), Math.abs(location[1] - y)));
  return Math.max(SPAN.least, ...reaches.filter((reach) => reach <= SPAN.most));
}

/**
 * Moves only as far as it must, since a camera that was fixed on the pawn would hide its jumps. `extent` is how much is
 * in view along X and along Y.
 */
export function cameraAfter(centre: Point | undefined, [x, y]: Point, extent: Point): Point {
  if (!Number.isFinite(x + y)) return centre ?? [0, 0];
  const follow = (from: number, to: number, span: number): number => clamp(from, to - span * SLACK, to + span * SLACK);
  return centre ? [follow(centre[0], x, extent[0]), follow(centre[1], y, extent[1])] : [x, y];
}

/** The corrections and shots that are as recent as a trail. */
export function recentIn({ corrections, shots }: PlayFrame["movement"], timeMs: number): PlayFrame["movement"] {
  return {
    corrections: corrections.filter(({ applied }) => applied && applied.timeMs >= timeMs - TRAIL_MS),
    shots: shots.filter((shot) => shot.timeMs >= timeMs - TRAIL_MS),
  };
}

/** A member with its value, or what the machine lacks of a path that `watch` names. */
export type Watched =
  | { readonly name: string; readonly value: string }
  | { readonly name: string; readonly lacks: "actor" | "member" };

/** The values to show on a machine's map: those of `watch`, or else what `pawn` replicates. */
export function watchedOn(
  { objects }: MachineSnapshot,
  pawn: string | undefined,
  watch: readonly string[] | undefined,
): Watched[] {
  if (!watch) {
    const members = objects.find(({ name }) => name === pawn)?.members ?? [];
    return members.filter(({ isReplicated }) => isReplicated).slice(0, MAX_WATCHED);
  }
  return watch.map((path) => {
    const dot = path.lastIndexOf(".");
    const members = objects.find(({ name }) => name === path.slice(0, dot))?.members;
    const member = members?.find(({ name }) => name === path.slice(dot + 1));
    if (member) return { name: path, value: member.value };
    return { name: path, lacks: objects.some(({ name }) => name === path.split(".")[0]) ? "member" : "actor" };
  });
}
