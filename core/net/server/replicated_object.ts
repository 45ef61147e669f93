import { type Condition, type EngineObject, qualifiedName } from "../../unreal/mod.ts";
import type { ClassDefaults, RepLayout, ReplicatedProperty } from "../layout/rep_layout.ts";
import { captureShadow, compareShadow, differsFromShadow, type Shadow } from "../layout/shadow_state.ts";
import type { Network } from "../machine/network.ts";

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

  constructor(private readonly network: Network, readonly object: EngineObject, readonly defaults: ClassDefaults) {
    this.layout = network.layouts.of(object.record);
    this.name = qualifiedName(object);
    this.propertyNames = this.layout.properties.map(({ field }) => `${this.name}.${field.name}`);
    this.shadows = this.layout.handles.map(({ command }) => captureShadow(command, defaults.archetype.slots, 0));
  }

  /** The condition in force now, or `undefined` for a property that was never registered. */
  conditionOf({ field, index }: ReplicatedProperty): Condition | undefined {
    const registered = this.defaults.registrations[index]?.condition;
    return registered === "COND_Dynamic" ? this.object.net.dynamicConditions.get(field) ?? registered : registered;
  }

  /** One switch serves all connections. A property with no condition has none. */
  isSwitchedOff(property: ReplicatedProperty): boolean {
    const { object, network: { model } } = this;
    const { field } = property;
    if (field.slot === model.slots.movement && model.isActor(object) && !object.slots[model.slots.replicatesMovement]) {
      return true;
    }
    return object.hasNetState && object.net.inactive.has(field) && this.conditionOf(property) !== "COND_None";
  }

  /** With the push model on, a push-based property is looked at only when it is marked, and once at the start. */
  awaitsMark({ field, index }: ReplicatedProperty): boolean {
    const isPushBased = this.network.settings.pushModel && this.defaults.registrations[index]?.isPushBased === true;
    return isPushBased && this.comparison > 0 && !this.object.net.dirty.has(field);
  }

  /** Whether the live value has moved on since the last comparison. This is the observer's question, and is not counted. */
  hasUncomparedChanges(property: ReplicatedProperty): boolean {
    return property.handles.some((index) =>
      differsFromShadow(this.layout.handles[index].command, this.object.slots, this.shadows[index])
    );
  }

  /** All connections share one comparison in a tick. */
  compareOnce(): void {
    if (this.comparedAtMs !== this.network.nowMs) this.compare();
    this.comparedAtMs = this.network.nowMs;
  }

  /** The last comparison was for an RPC, in the middle of the reader's code, which may write more in this tick. */
  forgetTick(): void {
    this.comparedAtMs = undefined;
  }

  private compare(): void {
    const { object, layout, network: { recorder } } = this;
    const comparison = this.comparison + 1;
    for (const property of layout.properties) {
      const condition = this.conditionOf(property);
      if (!condition || condition === "COND_Never" || this.isSwitchedOff(property) || this.awaitsMark(property)) {
        continue;
      }
      if (object.hasNetState) object.net.dirty.delete(property.field);
      if (!property.field.owner.isEngine) recorder.work.comparisons++;
      for (const handle of property.handles) {
        if (compareShadow(layout.handles[handle].command, object.slots, this.shadows[handle], comparison)) {
          this.lastChange = comparison;
        }
      }
    }
    this.comparison = comparison;
  }
}
