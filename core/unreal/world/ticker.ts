/**
 * Runs one world's tick functions, as Unreal's `FTickTaskManager` does. The order is fixed: by group, then in the order
 * of spawning, each actor before its components, and prerequisites first.
 */
import type { Slots } from "../../cpp/mod.ts";
import { mapValues } from "../values/map_values.ts";
import type { EngineObject } from "./objects.ts";
import type { World } from "./world.ts";

const FIELDS = {
  canEverTick: "bCanEverTick",
  startsEnabled: "bStartWithTickEnabled",
  allowsDedicatedServer: "bAllowTickOnDedicatedServer",
  group: "TickGroup",
  interval: "TickInterval",
  enabled: "__bEnabled",
  registered: "__bRegistered",
  cooldown: "__Cooldown",
  elapsed: "__Elapsed",
} as const;

/** `LEVELTICK_All`. */
const TICK_ALL = 2;

export class Ticker {
  /** False until a component that overrides `TickComponent` is made. Until then a tick need not visit components. */
  private hasTickingComponents = false;
  private readonly slots: Record<keyof typeof FIELDS, number>;
  private readonly prerequisites = new Map<EngineObject, Set<EngineObject>>();
  /** The objects that have ticked in this frame. It is filled only once there are prerequisites. */
  private readonly ticked = new Set<EngineObject>();
  /** Cache for `tick()`: the tick function of each of these actors, if it has a `Tick` of its own. */
  private known:
    | { readonly actors: readonly EngineObject[]; readonly functions: readonly (Slots | undefined)[] }
    | undefined;

  constructor(private readonly world: World) {
    this.slots = mapValues(FIELDS, (name) => world.engine.slot("FTickFunction", name));
  }

  noteConstructed(object: EngineObject): void {
    const { model } = this.world;
    this.hasTickingComponents ||= model.overrides(object, model.componentMethods.tick);
    for (const subobject of object.subobjects) this.noteConstructed(subobject);
  }

  /**
   * Called at `BeginPlay`. It enables a function with `bStartWithTickEnabled`, even one that game code disabled
   * earlier. A component's function is null until code has used it.
   */
  register(tickFunction: Slots | null): void {
    if (!tickFunction) return;
    const { slots } = this;
    const isBarred = this.world.netMode === "dedicated server" && !tickFunction[slots.allowsDedicatedServer];
    if (!tickFunction[slots.canEverTick] || isBarred) return;
    tickFunction[slots.registered] = true;
    tickFunction[slots.enabled] ||= tickFunction[slots.startsEnabled];
  }

  setPrerequisite(object: EngineObject, earlier: EngineObject, isRequired: boolean): void {
    const set = this.prerequisites.get(object) ?? new Set();
    this.prerequisites.set(object, set);
    if (isRequired) set.add(earlier);
    else set.delete(earlier);
  }

  tick(delta: number): void {
    const { model, actors } = this.world;
    const laterGroups: EngineObject[][] = [];
    // Clearing even an empty set makes it a new table.
    if (this.ticked.size > 0) this.ticked.clear();
    if (this.known?.actors !== actors) this.known = { actors, functions: actors.map(this.functionOf, this) };
    const { functions } = this.known;
    for (let index = 0; index < actors.length; index++) {
      const own = functions[index];
      if (own !== undefined && this.runsFirst(actors[index], own, laterGroups)) this.run(actors[index], delta, own);
      if (!this.hasTickingComponents) continue;
      for (const component of model.components(actors[index])) {
        const tickFunction = this.functionOf(component);
        if (tickFunction && this.runsFirst(component, tickFunction, laterGroups)) this.run(component, delta);
      }
    }
    for (const object of laterGroups.flat()) this.run(object, delta);
  }

  /** Whether the function is in the first group. If not, its object is added to its group in `laterGroups`. */
  private runsFirst(object: EngineObject, tickFunction: Slots, laterGroups: EngineObject[][]): boolean {
    const group = tickFunction[this.slots.group] as number;
    if (group !== 0) (laterGroups[group] ??= []).push(object);
    return group === 0;
  }

  /** The tick function of an actor or a component, if its class has any code to run. */
  private functionOf(object: EngineObject): Slots | undefined {
    const { model } = this.world;
    if (model.overrides(object, model.methods.tick)) return object.slots[model.slots.tickFunction] as Slots;
    if (!model.overrides(object, model.componentMethods.tick)) return undefined;
    const { registered, tickFunction } = model.componentSlots;
    return object.slots[registered] ? (object.slots[tickFunction] as Slots | null) ?? undefined : undefined;
  }

  /** `known` is an actor's tick function, which unlike a component's is always the same. */
  private run(object: EngineObject, delta: number, known?: Slots): void {
    const { world, slots } = this;
    const { model } = world;
    if (this.prerequisites.size > 0) {
      if (this.ticked.has(object)) return;
      this.ticked.add(object);
      for (const earlier of this.prerequisites.get(object) ?? []) this.run(earlier, delta);
    }
    const tickFunction = object.isDestroyed ? undefined : known ?? this.functionOf(object);
    if (!tickFunction?.[slots.registered] || !tickFunction[slots.enabled]) return;
    const passed = this.secondsToPass(tickFunction, delta);
    if (passed === undefined) return;
    const actor = known ? object : model.actorOf(object)!;
    const seconds = Math.fround(passed * (actor.slots[model.slots.timeDilation] as number));
    if (actor === object) world.callVirtual(actor, model.methods.tick, seconds);
    else world.callVirtual(object, model.componentMethods.tick, seconds, TICK_ALL, tickFunction);
  }

  /** The time since the function last ran, or `undefined` while its interval has not passed. */
  private secondsToPass(tickFunction: Slots, delta: number): number | undefined {
    const { slots } = this;
    const interval = tickFunction[slots.interval] as number;
    const cooldown = tickFunction[slots.cooldown] as number;
    if (interval <= 0 && cooldown <= 0) return delta;
    const elapsed = tickFunction[slots.elapsed] as number + delta;
    const left = cooldown > 0 ? cooldown - delta : 0;
    const isDue = left <= 1e-6;
    tickFunction[slots.cooldown] = isDue ? left + interval : left;
    tickFunction[slots.elapsed] = isDue ? 0 : elapsed;
    return isDue ? elapsed : undefined;
  }
}
