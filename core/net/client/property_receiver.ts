/**
 * Reads one object's properties on a client, and calls their RepNotifies: the receiving half of Unreal's
 * `FObjectReplicator`. All the values of a bunch are in place before any RepNotify runs.
 */
import type { Reference, Value } from "../../cpp/mod.ts";
import {
  Archive,
  callNetDeltaSerialize,
  callRepNotify,
  type Command,
  type Engine,
  type EngineObject,
  type FastArrayTransfer,
  isPastEnd,
  lazyMember,
  type ObjectPointer,
  placeHolding,
  placeIn,
  type ValueCommand,
  type World,
} from "../../unreal/mod.ts";
import { BitReader, type Bits } from "../../wire/mod.ts";
import { readChanges, serializeHandle } from "../layout/property_format.ts";
import type { ClassDefaults, RepLayout, RepLayouts, ReplicatedProperty } from "../layout/rep_layout.ts";
import type { BlockTarget } from "../machine/bunch_reader.ts";
import type { NetGuidCache } from "../machine/net_guid_cache.ts";
import type { PackageMap } from "../machine/package_map.ts";
import type { Recorder } from "../trace/recorder.ts";
import { FastArrayReceiver } from "./fast_array_receiver.ts";

/** What a `PropertyReceiver` needs of its client. */
export interface ReceivingClient {
  readonly engine: Engine;
  readonly world: World;
  readonly layouts: RepLayouts;
  readonly guidCache: NetGuidCache;
  readonly recorder: Pick<Recorder, "witness">;
}

/** A value that holds object references. Its bits are kept, to be read again when one of them comes or goes. */
interface Referrer {
  readonly property: ReplicatedProperty;
  readonly command: ValueCommand;
  readonly place: Reference;
  readonly bits: Bits;
  readonly guids: readonly number[];
  resolved: readonly (EngineObject | undefined)[];
}

interface Received {
  readonly property: ReplicatedProperty;
  readonly old: Value;
}

/**
 * Puts the engine's RepNotifies before the game's. Engine properties that share a RepNotify are one struct in Unreal,
 * so it runs once for them.
 */
function inEngineOrder(due: readonly Received[]): Received[] {
  const isEngine = ({ property }: Received): boolean => property.field.owner.isEngine;
  const isFirst = (entry: Received): boolean =>
    due.find(({ property }) => property.notify === entry.property.notify) === entry;
  return [...due.filter(isEngine).filter(isFirst), ...due.filter((entry) => !isEngine(entry))];
}

/** A handle, or for an array's element the handles that lead to it. */
type ValueKey = number | string;

export class PropertyReceiver implements BlockTarget {
  private readonly pointer: ObjectPointer;
  private readonly layout: RepLayout;
  private readonly defaults: ClassDefaults;
  /**
   * The values that hold object references. This and `fastArrays` are made at first use, as most objects need neither.
   */
  private referrers: Map<ValueKey, Referrer> | undefined;
  private fastArrays: Map<ReplicatedProperty, FastArrayReceiver> | undefined;
  /** The properties received since the last notifies, each with the value it had before. */
  private received: Received[] | undefined;

  constructor(
    private readonly client: ReceivingClient,
    readonly object: EngineObject,
    private readonly packageMap: PackageMap,
  ) {
    this.pointer = object.pointer;
    this.layout = client.layouts.of(object.record);
    this.defaults = client.guidCache.classDefaults(object.record);
  }

  readFastArray(property: ReplicatedProperty, reader: BitReader): void {
    const { engine, layouts } = this.client;
    this.fastArrays ??= new Map();
    const receiver = this.fastArrays.get(property) ?? new FastArrayReceiver(engine, layouts, this.packageMap);
    this.fastArrays.set(property, receiver);
    this.runFastArray(property, (call) => receiver.read(reader, call));
  }

  readProperties(archive: Archive): void {
    const { object, client: { world, recorder: { witness } } } = this;
    const { model } = world;
    const reader = archive.stream as BitReader;
    world.callIfOverridden(object, model.methods.preNetReceive);
    reader.flag(false);
    for (let handle, last = 0; (handle = serializeHandle(reader, 0)) !== 0 && !reader.error; last = handle) {
      const entry = handle > last ? this.layout.handles[handle - 1] : undefined;
      if (!entry) {
        reader.fail(`${handle} is not the handle of a later property, so an earlier one was misread`);
        break;
      }
      const { property } = entry;
      const isRole = model.isRole(object, property.field);
      if (property.isLazy) lazyMember(this.client.engine, object, property.field);
      this.rememberOldValue(property);
      if (isRole) model.swapRoles(object);
      const { command } = entry;
      witness?.willRead(object, property.field);
      if (command.kind === "value") this.load(archive, property, command, placeIn(command, this.pointer), handle);
      else this.loadArray(archive, property, command, handle);
      witness?.hasRead(object, property.field);
      if (isRole) model.swapRoles(object);
    }
    if (!reader.error) world.callIfOverridden(object, model.methods.postNetReceive);
  }

  /**
   * Fills in references to objects that have arrived, clears those to objects that have gone, and runs the RepNotifies
   * that are due.
   */
  refreshReferences(): void {
    if (this.referrers) {
      for (const [key, referrer] of this.referrers) this.refresh(key, referrer);
    }
    if (this.fastArrays) this.refreshFastArrays(this.fastArrays);
    this.notify();
  }

  private load(
    archive: Archive,
    property: ReplicatedProperty,
    command: ValueCommand,
    place: Reference,
    key: ValueKey,
  ): void {
    const reader = archive.stream as BitReader;
    const start = reader.position;
    this.packageMap.takeLoadedGuids();
    place.set(command.serialize(archive, place.get()));
    const guids = this.packageMap.takeLoadedGuids();
    if (guids.length === 0) {
      this.referrers?.delete(key);
      return;
    }
    const bits = reader.readSince(start);
    const resolved = this.resolveAll(guids);
    (this.referrers ??= new Map()).set(key, { property, command, place, bits, guids, resolved });
  }

  private loadArray(archive: Archive, property: ReplicatedProperty, array: Command, handle: number): void {
    readChanges(
      archive.stream,
      array,
      placeHolding(this.pointer),
      `${handle}`,
      (command, place, key) => this.load(archive, property, command, place, key),
    );
  }

  private refresh(key: ValueKey, referrer: Referrer): void {
    const { property, command, place, bits, guids } = referrer;
    if (isPastEnd(place)) {
      this.referrers!.delete(key);
      return;
    }
    const resolved = this.resolveAll(guids);
    if (resolved.every((object, index) => object === referrer.resolved[index])) return;
    if (resolved.some((object, index) => object && !referrer.resolved[index])) this.rememberOldValue(property);
    referrer.resolved = resolved;
    const { engine, world, recorder: { witness } } = this.client;
    engine.enter(world);
    witness?.willRead(this.object, property.field);
    place.set(command.serialize(new Archive(engine, new BitReader(bits), this.packageMap), place.get()));
    witness?.hasRead(this.object, property.field);
  }

  private refreshFastArrays(fastArrays: ReadonlyMap<ReplicatedProperty, FastArrayReceiver>): void {
    for (const [property, receiver] of fastArrays) {
      if (receiver.hasChangedReferences) this.runFastArray(property, (call) => receiver.refresh(call));
    }
  }

  /** Runs the RepNotify of each property that was received, once all their values are in place. */
  private notify(): void {
    const { object, received, client: { world } } = this;
    if (!received) return;
    this.received = undefined;
    if (received.length === 1) {
      if (this.isNotifyDue(received[0])) this.callNotify(received[0]);
    } else for (const entry of inEngineOrder(received.filter(this.isNotifyDue, this))) this.callNotify(entry);
    world.callIfOverridden(object, world.model.methods.postRepNotifies);
  }

  private isNotifyDue({ property, old }: Received): boolean {
    return property.notify !== undefined &&
      (this.notifiesAlways(property) || !property.identical(old, this.object.read(property.field)));
  }

  private callNotify({ property: { notify, field }, old }: Received): void {
    if (!this.object.isDestroyed) callRepNotify(this.client.world, this.object, field, notify!, old);
  }

  private runFastArray(property: ReplicatedProperty, read: FastArrayTransfer["move"]): void {
    const { object, client: { engine, world, recorder: { witness } } } = this;
    const { field, deltaSerializer } = property;
    const move: FastArrayTransfer["move"] = (call) => {
      witness?.willRead(object, field);
      const hasChanged = read(call);
      witness?.hasRead(object, field);
      return hasChanged;
    };
    engine.enter(world);
    this.rememberOldValue(property);
    callNetDeltaSerialize(world, object, field, deltaSerializer!, { isReceiving: true, move });
  }

  private resolveAll(guids: readonly number[]): (EngineObject | undefined)[] {
    return guids.map((guid) => this.packageMap.resolve(guid));
  }

  private notifiesAlways({ deltaSerializer, index }: ReplicatedProperty): boolean {
    return deltaSerializer !== undefined || this.defaults.registrations[index]?.notifiesAlways === true;
  }

  private rememberOldValue(property: ReplicatedProperty): void {
    if (this.received) { for (const entry of this.received) if (entry.property === property) return; }
    const { field, notify } = property;
    const isNeeded = notify && (notify.parameters.length > 0 || !this.notifiesAlways(property));
    const old = isNeeded ? this.client.engine.program.copier(field.declared.type)(this.object.read(field)) : null;
    if (this.received) this.received.push({ property, old });
    else this.received = [{ property, old }];
  }
}
