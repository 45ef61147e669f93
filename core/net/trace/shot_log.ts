/**
 * Keeps the line traces and sweeps that game code makes, for the map. Unreal's nearest thing is `DrawDebugLine`. A line
 * of code that traces in every frame is sampled, and old shots make room for new ones, so memory is bounded.
 */
import type { Location } from "../../cpp/mod.ts";
import { isSameTriple, type ShotReport } from "../../unreal/mod.ts";
import type { Shot } from "./movement.ts";
import { dropWhile } from "./numbered_list.ts";

const MAX_SHOTS = 2000;
/** For one line of code in one frame. */
const MAX_VOLLEY = 16;
const MAX_BOXES = 24;
/** A line of code that has traced in more frames running than this is sampled. */
const LONGEST_BURST = 3;
const SAMPLE_MS = 250;

/** The machine that is tracing. */
interface Shooter {
  readonly name: string;
  readonly frameCount: number;
  readonly scenarioTimeMs: number;
}

/** One line of code on one machine. */
interface Source {
  frame: number;
  streak: number;
  keptMs: number;
  /** The shots kept in `frame`. It is absent if the frame is skipped. */
  volley?: KeptShot[];
}

type KeptShot = { -readonly [Key in keyof Shot]: Shot[Key] };

export class ShotLog {
  private readonly shots: KeptShot[] = [];
  private readonly sources = new Map<string, Source>();

  add({ name: machine, frameCount, scenarioTimeMs: timeMs }: Shooter, report: ShotReport, at: Location): void {
    const key = `${machine} ${at.file} ${at.line}`;
    const source = this.sources.get(key) ?? { frame: -Infinity, streak: 0, keptMs: -Infinity };
    this.sources.set(key, source);
    if (source.frame !== frameCount) {
      source.streak = source.frame === frameCount - 1 ? source.streak + 1 : 1;
      source.frame = frameCount;
      source.volley = source.streak <= LONGEST_BURST || timeMs - source.keptMs >= SAMPLE_MS ? [] : undefined;
    }
    const { volley } = source;
    if (!volley) return;
    const { start, end, radius, hit } = report;
    // A loop that tests one ray against many boxes is one shot.
    const same = volley.find((shot) => isSameTriple(shot.start, start) && isSameTriple(shot.end, end));
    if (same) return join(same, report);
    if (volley.length === MAX_VOLLEY) return;
    const boxes = report.boxes().slice(0, MAX_BOXES);
    const shot: KeptShot = { timeMs, machine, start, end, radius, boxes, hit, file: at.file, line: at.line };
    if (source.streak > LONGEST_BURST) shot.isSampled = true;
    source.keptMs = timeMs;
    volley.push(shot);
    if (this.shots.push(shot) > MAX_SHOTS) this.shots.shift();
  }

  /** Drops the shots that a live run no longer shows. */
  forgetBefore(clockMs: number): void {
    dropWhile(this.shots, ({ timeMs }) => timeMs < clockMs);
  }

  /** `relative` turns a time of the clock's into one of the trace's. */
  finish(relative: (ms: number) => number): Shot[] {
    return this.shots.map((shot) => ({ ...shot, timeMs: relative(shot.timeMs) }));
  }
}

/** Adds another test of the same ray to a shot, which keeps its nearest hit. */
function join(shot: KeptShot, { hit, boxes }: ShotReport): void {
  const reach = (some: Shot["hit"]): number =>
    some ? Math.hypot(...some.location.map((value, axis) => value - shot.start[axis])) : Infinity;
  const isNearer = reach(hit) < reach(shot.hit);
  if (isNearer) shot.hit = hit;
  else if (shot.boxes.length === MAX_BOXES) return;
  const added = boxes().filter(({ center, extent }) =>
    !shot.boxes.some((box) => isSameTriple(box.center, center) && isSameTriple(box.extent, extent))
  );
  shot.boxes = (isNearer ? [...added, ...shot.boxes] : [...shot.boxes, ...added]).slice(0, MAX_BOXES);
}
