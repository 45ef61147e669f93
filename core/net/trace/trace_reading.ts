/**
 * Reads a finished trace at a moment in time, for the page's time cursor. It imports nothing of the simulator, so the
 * page can use it without downloading the engine.
 */
import { DEFAULT_FRAME_RATE, type FrameRates, FrameSchedule } from "./frame_schedule.ts";
import type { MachineSnapshot, ObjectHistory, ObjectSnapshot, Trace } from "./trace.ts";

/** The length of a tick in a scenario that sets no frame rate. */
export const TICK_MS = 1000 / DEFAULT_FRAME_RATE;

/** Cache for `scheduleOf()`. */
const schedules = new WeakMap<FrameRates, FrameSchedule>();

export function scheduleOf({ frameRates }: Trace): FrameSchedule {
  if (!schedules.has(frameRates)) schedules.set(frameRates, new FrameSchedule(frameRates));
  return schedules.get(frameRates)!;
}

/** The trace's times are whole milliseconds. A half goes up whatever its last digits are, and -0 becomes 0. */
export function roundTime(ms: number): number {
  return Math.round(ms + 1e-6) + 0;
}

/** The time of a tick, counted from the first step and not rounded. */
export function exactTimeOfTick(trace: Trace, tick: number): number {
  const schedule = scheduleOf(trace);
  return schedule.timeOf(tick) - schedule.timeOf(trace.firstTick);
}

/** The last tick that had ended by `timeMs`, which is rounded as the trace's times are. */
export function tickAt(trace: Trace, timeMs: number): number {
  const schedule = scheduleOf(trace);
  return schedule.tickAt(schedule.timeOf(trace.firstTick) + timeMs + 0.5 - 1e-6);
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
      pose: object.poses?.findLast(({ fromMs }) => fromMs <= timeMs)?.pose,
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
