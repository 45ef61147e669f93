import { type ActorModel, type Condition, type EngineObject, qualifiedName } from "../../unreal/mod.ts";
import type { ClassDefaults, RepLayout, RepLayouts, ReplicatedProperty } from "../layout/rep_layout.ts";
import { captureShadow, compareShadow, differsFromShadow, type Shadow } from "../layout/shadow_state.ts";
import type { Clock } from "../trace/clock.ts";
import type { Recorder } from "../trace/recorder.ts";

/** What a `ReplicatedObject` needs of the server. */
export interface ComparingMachine {
  readonly model: ActorModel;
  readonly layouts: RepLayouts;
  readonly settings: { readonly pushModel: boolean };
  readonly clock: Clock;
  readonly recorder: Pick<Recorder, "work">;
}

/** The server's state for one actor, component or subobject, shared by all connections. */
export class ReplicatedObject {
  readonly layout: RepLayout;
  /** One for each handle. They start as the archetype's values, which a client has without being told. */
  readonly shadows: readonly Shadow[];
  readonly name: string;
  /** Such as `Door.bOpen`, for each property. */
  readonly propertyNames: readonly string[];
  comparison = 0;
  /** The last comparison that found any change. */
  lastChange = 0;
  /** When an actor is next due. */
  nextUpdateMs = -Infinity;
  private comparedAtMs: number | undefined;

  constructor(
    private readonly server: ComparingMachine,
    readonly object: EngineObject,
    readonly defaults: ClassDefaults,
  ) {
    this.layout = server.layouts.of(object.record);
    this.name = qualifiedName(object);
    this.propertyNames = this.layout.properties.map(({ field }) => `${this.name}.${field.name}`);
    this.shadows = this.layout.handles.map(({ command }) => captureShadow(command, defaults.archetype.pointer, 0));
  }

  /** The condition in force now, or `undefined` for a property that was never registered. */
  conditionOf({ field, index }: ReplicatedProperty): Condition | undefined {
    const registered = this.defaults.registrations[index]?.condition;
    return registered === "COND_Dynamic" ? this.object.net.dynamicConditions.get(field) ?? registered : registered;
  }

  /** One switch serves all connections. A property with no condition has none. */
  isSwitchedOff(property: ReplicatedProperty): boolean {
    const { object, server: { model } } = this;
    const { field } = property;
    if (model.isReplicatedMovement(object, field) && !model.replicatesMovement(object)) return true;
    return object.hasNetState && object.net.inactive.has(field) && this.conditionOf(property) !== "COND_None";
  }

  /** With the push model on, a push-based property is looked at only when it is marked, and once at the start. */
  awaitsMark({ field, index }: ReplicatedProperty): boolean {
    const isPushBased = this.server.settings.pushModel && this.defaults.registrations[index]?.isPushBased === true;
    return isPushBased && this.comparison > 0 && !this.object.net.dirty.has(field);
  }

  /** Whether the live value has moved on since the last comparison. This is the observer's question, and is not counted. */
  hasUncomparedChanges(property: ReplicatedProperty): boolean {
    return property.handles.some((index) =>
      differsFromShadow(this.layout.handles[index].command, this.object.pointer, this.shadows[index])
    );
  }

  /** All connections share one comparison in a tick. */
  compareOnce(): void {
    if (this.comparedAtMs !== this.server.clock.nowMs) this.compare();
    this.comparedAtMs = this.server.clock.nowMs;
  }

  /** The last comparison was for an RPC, in the middle of the reader's code, which may write more in this tick. */
  forgetTick(): void {
    this.comparedAtMs = undefined;
  }

  private compare(): void {
    const { object, layout, server: { recorder } } = this;
    const comparison = this.comparison + 1;
    for (const property of layout.properties) {
      const condition = this.conditionOf(property);
      if (!condition || condition === "COND_Never" || this.isSwitchedOff(property) || this.awaitsMark(property)) {
        continue;
      }
      if (object.hasNetState) object.net.dirty.delete(property.field);
      if (!property.field.owner.isEngine) recorder.work.comparisons++;
      for (const handle of property.handles) {
        if (compareShadow(layout.handles[handle].command, object.pointer, this.shadows[handle], comparison)) {
          this.lastChange = comparison;
        }
      }
    }
    this.comparison = comparison;
  }
}
