import { type Declared, type Field, isAggregate, Reference, type Slots, type Value } from "../../cpp/mod.ts";
import {
  Archive,
  type Command,
  type EngineObject,
  type FastArrayTransfer,
  placeOf,
  type ValueCommand,
  type World,
  WRAPPED_SLOT,
} from "../../unreal/mod.ts";
import { BitReader, type Bits } from "../../wire/mod.ts";
import { callDeltaSerializer } from "../layout/fields.ts";
import { readChanges, serializeHandle } from "../layout/property_format.ts";
import type { ClassDefaults, RepLayout, ReplicatedProperty } from "../layout/rep_layout.ts";
import type { Machine } from "../machine/machine.ts";
import type { PackageMap } from "../machine/package_map.ts";
import { FastArrayReceiver } from "./fast_array_receiver.ts";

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

/** The engine's notifies come first. Those of its properties that share one stand for one struct, so it runs once. */
function inEngineOrder(due: readonly Received[]): Received[] {
  const isEngine = ({ property }: Received): boolean => property.field.owner.isEngine;
  const isFirst = (entry: Received): boolean =>
    due.find(({ property }) => property.notify === entry.property.notify) === entry;
  return [...due.filter(isEngine).filter(isFirst), ...due.filter((entry) => !isEngine(entry))];
}

/** A handle, or for an array's element the handles that lead to it. */
type ValueKey = number | string;

/** A property's old value, as its RepNotify takes it. */
function asArgument(old: Value, field: Field, { type, reference }: Declared): Value {
  const unwrapped = type.kind === "pointer" && field.declared.type.kind === "record"
    ? (old as Slots)[WRAPPED_SLOT]
    : old;
  const value = type.kind === "bool" ? Boolean(unwrapped) : unwrapped;
  return reference && !isAggregate(type) ? new Reference([value], 0) : value;
}

/** A client's state for one replicated object, component or subobject. */
export class PropertyReceiver {
  private readonly world: World;
  private readonly root: Reference;
  private readonly layout: RepLayout;
  private readonly defaults: ClassDefaults;
  /** These two are made at first use, as most objects need neither. */
  private referrers: Map<ValueKey, Referrer> | undefined;
  private fastArrays: Map<ReplicatedProperty, FastArrayReceiver> | undefined;
  /** The properties received since the last notifies, each with the value it had before. */
  private received: Received[] | undefined;

  constructor(
    private readonly machine: Machine,
    readonly object: EngineObject,
    private readonly packageMap: PackageMap,
  ) {
    this.world = machine.world;
    this.root = new Reference([object.slots], 0);
    this.layout = machine.network.layouts.of(object.record);
    this.defaults = machine.guidCache.classDefaults(object.record);
  }

  readFastArray(property: ReplicatedProperty, reader: BitReader): void {
    this.fastArrays ??= new Map();
    const receiver = this.fastArrays.get(property) ?? new FastArrayReceiver(this.machine.network, this.packageMap);
    this.fastArrays.set(property, receiver);
    this.runFastArray(property, (call) => receiver.read(reader, call));
  }

  read(reader: BitReader): void {
    const { object, world, packageMap } = this;
    const { model } = world;
    const archive = new Archive(world.engine, reader, packageMap);
    world.callIfOverridden(object, model.methods.preNetReceive);
    reader.flag(false);
    for (let handle, last = 0; (handle = serializeHandle(reader, 0)) !== 0 && !reader.error; last = handle) {
      const entry = handle > last ? this.layout.handles.at(handle - 1) : undefined;
      if (!entry) {
        reader.fail(`${handle} is not the handle of a later property, so an earlier one was misread`);
        break;
      }
      const { property } = entry;
      const isRole = model.isRole(object, property.field);
      this.rememberOldValue(property);
      if (isRole) model.swapRoles(object);
      const { command } = entry;
      if (command.kind === "value") this.load(archive, property, command, placeOf(command, this.root), handle);
      else this.loadArray(archive, property, command, handle);
      if (isRole) model.swapRoles(object);
    }
    if (!reader.error) world.callIfOverridden(object, model.methods.postNetReceive);
  }

  /** Fills in references to objects that have arrived, and clears those to objects that have gone. Then it notifies. */
  refreshReferences(): void {
    if (this.referrers) { for (const [key, referrer] of this.referrers) this.refresh(key, referrer); }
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
    const guids: number[] = this.packageMap.loadedGuids = [];
    place.set(command.serialize(archive, place.get()));
    if (guids.length === 0) return void this.referrers?.delete(key);
    const [bits, resolved] = [reader.readSince(start), this.resolveAll(guids)];
    (this.referrers ??= new Map()).set(key, { property, command, place, bits, guids, resolved });
  }

  private loadArray(archive: Archive, property: ReplicatedProperty, array: Command, handle: number): void {
    readChanges(
      archive.stream,
      array,
      this.root,
      `${handle}`,
      (command, place, key) => this.load(archive, property, command, place, key),
    );
  }

  private refresh(key: ValueKey, referrer: Referrer): void {
    const { property, command, place, bits, guids } = referrer;
    if (place.index >= place.slots.length) return void this.referrers!.delete(key);
    const resolved = this.resolveAll(guids);
    if (resolved.every((object, index) => object === referrer.resolved[index])) return;
    if (resolved.some((object, index) => object && !referrer.resolved[index])) this.rememberOldValue(property);
    referrer.resolved = resolved;
    this.world.engine.enter(this.world);
    place.set(command.serialize(new Archive(this.world.engine, new BitReader(bits), this.packageMap), place.get()));
  }

  private refreshFastArrays(fastArrays: ReadonlyMap<ReplicatedProperty, FastArrayReceiver>): void {
    for (const [property, receiver] of fastArrays) {
      if (receiver.hasChangedReferences) this.runFastArray(property, (call) => receiver.refresh(call));
    }
  }

  /** Runs the RepNotify of each property that was received, once all their values are in place. */
  private notify(): void {
    const { object, world, received } = this;
    if (!received) return;
    const due = received.filter(({ property, old }) =>
      property.notify && (this.notifiesAlways(property) || !property.identical(old, object.slots[property.field.slot]))
    );
    this.received = undefined;
    for (const { property: { notify, field }, old } of due.length > 1 ? inEngineOrder(due) : due) {
      if (!notify || object.isDestroyed) continue;
      world.engine.runtime.site = notify.declaration.at;
      if (notify.parameters.length === 0) world.callVirtual(object, notify);
      else world.callVirtual(object, notify, asArgument(old, field, notify.parameters[0].declared));
    }
    world.callIfOverridden(object, world.model.methods.postRepNotifies);
  }

  private runFastArray(property: ReplicatedProperty, move: FastArrayTransfer["move"]): void {
    const { engine } = this.world;
    engine.enter(this.world);
    this.rememberOldValue(property);
    callDeltaSerializer(engine, this.object, property, { isReceiving: true, move });
  }

  private resolveAll(guids: readonly number[]): (EngineObject | undefined)[] {
    return guids.map((guid) => this.packageMap.resolve(guid));
  }

  private notifiesAlways({ deltaSerializer, index }: ReplicatedProperty): boolean {
    return deltaSerializer !== undefined || this.defaults.registrations[index]?.notifiesAlways === true;
  }

  private rememberOldValue(property: ReplicatedProperty): void {
    if (this.received?.some((entry) => entry.property === property)) return;
    const { field: { declared, slot }, notify } = property;
    const isNeeded = notify && (notify.parameters.length > 0 || !this.notifiesAlways(property));
    const old = isNeeded ? this.world.engine.program.copier(declared.type)(this.object.slots[slot]) : null;
    if (this.received) this.received.push({ property, old });
    else this.received = [{ property, old }];
  }
}
