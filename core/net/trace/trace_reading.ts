/**
 * Reads a finished trace at a moment in time, for the page's time cursor. It imports nothing of the simulator, so the
 * page can use it without downloading the engine.
 */
import type { MachineSnapshot, ObjectHistory, ObjectSnapshot, Trace } from "./trace.ts";

/** Every machine ticks at 30 Hz, which is Unreal's default `NetServerMaxTickRate`. */
export const TICK_MS = 1000 / 30;

/** The last tick that had ended by `timeMs`. The trace's times are rounded to whole milliseconds. */
export function tickAt({ firstTick }: Trace, timeMs: number): number {
  return firstTick + Math.floor((timeMs + 0.5) / TICK_MS);
}

function locationAt({ path }: ObjectHistory, timeMs: number): ObjectSnapshot["location"] {
  let index = path.length - 4;
  while (index > 0 && path[index] > timeMs) index -= 4;
  return index < 0 ? undefined : [path[index + 1], path[index + 2], path[index + 3]];
}

export interface Moment {
  readonly machines: readonly MachineSnapshot[];
  /** False if the run was too large to keep them. `members` are then empty; ask for the tick with `Detail`. */
  readonly hasMembers: boolean;
}

/** What each machine believed at `timeMs`. A client that had not yet joined is left out. */
export function machinesAt(trace: Trace, timeMs: number): Moment {
  const { history } = trace;
  if (timeMs >= trace.durationMs) return { machines: trace.machines, hasMembers: true };
  if (!history) return { machines: [], hasMembers: false };
  const hasMembers = timeMs <= (history.membersUntilMs ?? Infinity);
  if (!hasMembers && history.moment?.tick === tickAt(trace, timeMs)) {
    return { machines: history.moment.machines, hasMembers: true };
  }
  const stays = new Map(history.machines.filter(({ fromMs }) => fromMs <= timeMs).map((stay) => [stay.name, stay]));
  const snapshot = (object: ObjectHistory): ObjectSnapshot => {
    const { role, members, cullDistance } = object.states.findLast(({ fromMs }) => fromMs <= timeMs)!;
    const { name, className } = object;
    return {
      name,
      className,
      role,
      cullDistance,
      location: locationAt(object, timeMs),
      members: hasMembers ? members : [],
    };
  };
  const machines = [...stays.values()].map(({ name, netMode, hasLeft, disconnectedMs = Infinity, objects }) => ({
    name,
    netMode,
    connected: timeMs < disconnectedMs,
    hasLeft: hasLeft && timeMs >= disconnectedMs,
    objects: objects.filter(({ fromMs, untilMs = Infinity }) => fromMs <= timeMs && timeMs < untilMs).map(snapshot),
  }));
  return { machines, hasMembers };
}
