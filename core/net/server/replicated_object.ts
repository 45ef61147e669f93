/**
 * The server's state for one actor, component or subobject: Unreal's `FReplicationChangelistMgr`, with the update time
 * of `FNetworkObjectInfo`. All connections share it, so an object is compared once in a tick however many get it.
 */
import {
  type ActorModel,
  type Condition,
  type Engine,
  type EngineObject,
  lazyMember,
  qualifiedName,
  type ReplicationFlags,
} from "../../unreal/mod.ts";
import { withheldBecause } from "../layout/conditions.ts";
import type { ClassDefaults, RepLayout, RepLayouts, ReplicatedProperty } from "../layout/rep_layout.ts";
import { Shadow } from "../layout/shadow_state.ts";
import type { Clock } from "../trace/clock.ts";
import type { Reason } from "../trace/reasons.ts";
import type { Recorder } from "../trace/recorder.ts";
import { SendingFacts } from "./sending_facts.ts";

const NOT_REGISTERED: Reason = { kind: "notRegistered" };

/** What a `ReplicatedObject` needs of the server. */
export interface ComparingMachine {
  readonly engine: Engine;
  readonly model: ActorModel;
  readonly layouts: RepLayouts;
  readonly settings: { readonly pushModel: boolean };
  readonly clock: Clock;
  readonly recorder: Pick<Recorder, "work">;
  /** What has been read of an actor's members holds for as long as this number stays the same. */
  readonly stateVersion: number;
}

export class ReplicatedObject {
  /** How many times the object has been compared, which is also the number of the last comparison. */
  comparison = 0;
  /** The last comparison that found any change. */
  lastChange = 0;
  private comparedAtMs = NaN;
  private knownFacts: SendingFacts | undefined;
  private factsVersion = -1;
  /** An actor's `RemoteRole`, which each connection sees differently. */
  readonly remoteRole: ReplicatedProperty | undefined;
  readonly layout: RepLayout;
  /** It starts as the archetype's values, which a client has without being told. */
  readonly shadow: Shadow;
  /** For each property, the last comparison that found it changed. */
  readonly changedAt: number[];
  readonly name: string;
  /** When an actor is next due. */
  nextUpdateMs = -Infinity;
  /** An actor's `ReplicatedMovement`, which `bReplicateMovement` switches off. */
  private readonly movement: ReplicatedProperty | undefined;
  /** Cache for `nameOf`. */
  private propertyNames: string[] | undefined;

  constructor(
    private readonly server: ComparingMachine,
    readonly object: EngineObject,
    readonly defaults: ClassDefaults,
  ) {
    const { properties, commands } = this.layout = server.layouts.of(object.record);
    this.name = qualifiedName(object);
    this.changedAt = properties.map(() => 0);
    this.remoteRole = properties.find(({ field }) => server.model.isRemoteRole(object, field));
    this.movement = properties.find(({ field }) => server.model.isReplicatedMovement(object, field));
    for (const { isLazy, field } of properties) if (isLazy) lazyMember(server.engine, defaults.archetype, field);
    this.shadow = new Shadow(commands, defaults.archetype.pointer, 0);
  }

  /** Only for an actor. */
  get facts(): SendingFacts {
    const { stateVersion } = this.server;
    if (this.factsVersion !== stateVersion) this.knownFacts = new SendingFacts(this.server.model, this.object);
    this.factsVersion = stateVersion;
    return this.knownFacts!;
  }

  /** Such as `Door.bOpen`. */
  nameOf({ field, index }: ReplicatedProperty): string {
    return (this.propertyNames ??= [])[index] ??= `${this.name}.${field.name}`;
  }

  /** The condition in force now, or `undefined` for a property that was never registered. */
  conditionOf({ field, index }: ReplicatedProperty): Condition | undefined {
    const registered = this.defaults.registrations[index]?.condition;
    return registered === "COND_Dynamic" ? this.object.net.dynamicConditions.get(field) ?? registered : registered;
  }

  /** Why a connection with these flags is not sent the property, or `undefined` if it is. The replicator goes by this. */
  refusalOf(property: ReplicatedProperty, flags: ReplicationFlags): Reason | undefined {
    const condition = this.conditionOf(property);
    if (!condition) return NOT_REGISTERED;
    const kind = this.isSwitchedOff(property) ? "switchedOff" : withheldBecause(condition, flags);
    return kind && { kind: "condition", values: { condition, rule: { kind } } };
  }

  /**
   * Whether a custom condition, or `bReplicateMovement`, has switched the property off for all connections. A property
   * with `COND_None` cannot be switched off.
   */
  private isSwitchedOff(property: ReplicatedProperty): boolean {
    const { object, server: { model } } = this;
    const { field } = property;
    if (property === this.movement && !model.replicatesMovement(object)) return true;
    return object.hasNetState && object.net.inactive.has(field) && this.conditionOf(property) !== "COND_None";
  }

  /**
   * Whether the push model skips the property. It compares a push-based one once at the start, and then only when it is
   * marked dirty.
   */
  awaitsMark({ field, index }: ReplicatedProperty): boolean {
    const isPushBased = this.server.settings.pushModel && this.defaults.registrations[index]?.isPushBased === true;
    return isPushBased && this.comparison > 0 && !this.object.net.dirty.has(field);
  }

  /**
   * Whether the live value differs from the last comparison's. The observer asks this, so it changes and counts
   * nothing.
   */
  hasUncomparedChanges(property: ReplicatedProperty): boolean {
    return !this.isUnmade(property) &&
      property.handles.some((handle) => this.shadow.differs(handle, this.object.pointer));
  }

  /** All connections share one comparison in a tick. */
  compareOnce(): void {
    const { nowMs } = this.server.clock;
    if (this.comparedAtMs === nowMs) return;
    this.compare();
    this.comparedAtMs = nowMs;
  }

  /**
   * Allows another comparison in this tick. An RPC can force one in the middle of game code, which may then write more.
   */
  forgetTick(): void {
    this.comparedAtMs = NaN;
  }

  private isUnmade({ isLazy, field }: ReplicatedProperty): boolean {
    return isLazy && this.object.read(field) === null;
  }

  private compare(): void {
    const { object, layout, server: { recorder } } = this;
    const comparison = this.comparison + 1;
    for (const property of layout.properties) {
      if (this.isUnmade(property)) continue;
      const condition = this.conditionOf(property);
      if (!condition || condition === "COND_Never" || this.isSwitchedOff(property) || this.awaitsMark(property)) {
        continue;
      }
      if (object.hasNetState) object.net.dirty.delete(property.field);
      if (!property.field.owner.isEngine) recorder.work.comparisons++;
      for (const handle of property.handles) {
        if (this.shadow.compare(handle, object.pointer, comparison)) {
          this.lastChange = this.changedAt[property.index] = comparison;
        }
      }
    }
    this.comparison = comparison;
  }
}
