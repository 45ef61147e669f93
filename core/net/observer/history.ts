/**
 * Notes what changes on each machine, so that the page can show any moment without running again. A large run keeps
 * less, and its `History` says from when, so that nothing stale is shown as current.
 */
import { type EngineObject, type NetRole, qualifiedName } from "../../unreal/mod.ts";
import type { Machine } from "../machine/machine.ts";
import type { Clock } from "../trace/clock.ts";
import type { History, ObjectHistory } from "../trace/trace.ts";
import type { Inspector } from "./snapshots.ts";

/** After this many values have been read, the history keeps only which objects each machine has, and where they are. */
const MAX_VALUES = 150_000;
/** With more actors than this on all machines together, they are looked at every so many ticks. */
const MAX_ACTORS_A_TICK = 600;

/** One machine's copy of an object. `seenAt` is the number of the last look that found it. */
interface Copy extends ObjectHistory {
  untilMs?: number;
  readonly path: number[];
  poses?: NonNullable<ObjectHistory["poses"]>[number][];
  readonly states: ObjectHistory["states"][number][];
  seenAt: number;
}

/** One machine's time in the run. A client that joins again starts a new one. */
interface Stay {
  readonly fromMs: number;
  disconnectedMs?: number;
  readonly live: Map<EngineObject, Copy>;
  readonly copies: Copy[];
}

export class Historian {
  /** How many locations, poses and states it holds. */
  entryCount = 0;
  private readonly stays = new Map<Machine, Stay>();
  private looks = 0;
  private lastLookMs = -Infinity;
  private ticksApart = 1;
  private membersUntilMs: number | undefined;

  constructor(private readonly clock: Clock, private readonly inspector: Inspector) {}

  note(machines: readonly Machine[], isConnected: (machine: Machine) => boolean): void {
    const { nowMs, schedule } = this.clock;
    const actorCount = machines.reduce((sum, { world }) => sum + world.actorCount, 0);
    this.ticksApart = Math.max(this.ticksApart, Math.ceil(actorCount / MAX_ACTORS_A_TICK));
    if (this.ticksApart > 1 || this.inspector.valuesRead > MAX_VALUES) this.membersUntilMs ??= this.lastLookMs;
    const isDue = this.ticksApart === 1 || nowMs - this.lastLookMs > (this.ticksApart - 0.5) * schedule.meanTickMs;
    for (const machine of machines) {
      const stay: Stay = this.stays.get(machine) ?? { fromMs: nowMs, live: new Map(), copies: [] };
      this.stays.set(machine, stay);
      // A client goes on running until the news reaches it.
      if (!isConnected(machine)) stay.disconnectedMs ??= nowMs;
      if (isDue) this.look(machine, stay);
    }
    if (isDue) this.lastLookMs = nowMs;
  }

  /** `relative` turns a time of the clock's into one of the trace's. */
  finish(relative: (ms: number) => number): History {
    const unlessAbsent = (ms: number | undefined): number | undefined => ms === undefined ? ms : relative(ms);
    const machines = [...this.stays].map(([{ name, world, hasLeft }, { fromMs, disconnectedMs, copies }]) => ({
      name,
      netMode: world.netMode,
      hasLeft,
      fromMs: relative(fromMs),
      disconnectedMs: unlessAbsent(disconnectedMs),
      objects: copies.map(({ name, className, fromMs, untilMs, path, poses, states }) => ({
        name,
        className,
        fromMs: relative(fromMs),
        untilMs: unlessAbsent(untilMs),
        path: path.map((entry, index) => index % 4 === 0 ? relative(entry) : entry),
        poses: poses?.map(({ fromMs, pose }) => ({ fromMs: relative(fromMs), pose })),
        states: states.map((state) => ({ ...state, fromMs: relative(state.fromMs) })),
      })),
    }));
    return {
      machines,
      membersUntilMs: unlessAbsent(this.membersUntilMs && Math.max(this.membersUntilMs, 0)),
      locationsEveryMs: this.ticksApart > 1 ? Math.round(this.ticksApart * this.clock.schedule.meanTickMs) : undefined,
    };
  }

  private look({ engine, world }: Machine, stay: Stay): void {
    const { nowMs } = this.clock;
    const look = ++this.looks;
    engine.enter(world);
    for (const actor of world.actors) {
      for (const part of this.inspector.visibleParts(actor)) {
        const copy = this.copyOf(stay, part);
        copy.seenAt = look;
        this.noteState(copy, world.model.role(actor), part);
        this.noteLocation(copy, part);
      }
    }
    for (const [object, copy] of stay.live) {
      if (copy.seenAt === look) continue;
      copy.untilMs = nowMs;
      stay.live.delete(object);
    }
  }

  private copyOf({ live, copies }: Stay, object: EngineObject): Copy {
    let copy = live.get(object);
    if (!copy) {
      const { nowMs: fromMs } = this.clock;
      copy = { name: qualifiedName(object), className: object.record.name, fromMs, path: [], states: [], seenAt: 0 };
      live.set(object, copy);
      copies.push(copy);
    }
    return copy;
  }

  private noteState({ states }: Copy, role: NetRole, part: EngineObject): void {
    const { inspector, clock: { nowMs } } = this;
    const last = states.at(-1);
    const cullDistance = inspector.cullDistance(part);
    const members = this.membersUntilMs === undefined ? inspector.members(part) : last?.members ?? [];
    const isSame = last?.role === role && last.cullDistance === cullDistance &&
      members.every(({ value, digest }, index) =>
        value === last.members[index].value && digest === last.members[index].digest
      );
    if (isSame) return;
    states.push({ fromMs: nowMs, role, cullDistance, members });
    this.entryCount++;
  }

  private noteLocation(copy: Copy, object: EngineObject): void {
    const { path } = copy;
    const { nowMs } = this.clock;
    const location = this.inspector.location(object);
    if (!location) return;
    const hasMoved = location.some((component, axis) => component !== path[path.length - 3 + axis]);
    if (hasMoved) {
      path.push(nowMs, ...location);
      this.entryCount++;
    }
    const pose = this.inspector.pose(object, location);
    const last = copy.poses?.at(-1)?.pose;
    if (pose !== last && JSON.stringify(pose) !== JSON.stringify(last)) {
      (copy.poses ??= []).push({ fromMs: nowMs, pose });
      this.entryCount++;
    }
  }
}
