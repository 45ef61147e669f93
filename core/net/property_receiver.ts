import { isAggregate, Reference, type Slots, type Value } from "../cpp/mod.ts";
import { Archive, type EngineObject, type FastArrayTransfer, type World, WRAPPED_SLOT } from "../unreal/mod.ts";
import { BitReader, type Bits } from "../wire/mod.ts";
import type { ClassDefaults, ClassLayout, ReplicatedProperty } from "./class_layout.ts";
import type { ValueCommand } from "./commands.ts";
import { FastArrayReceiver } from "./fast_array_receiver.ts";
import { callDeltaSerializer } from "./fields.ts";
import type { Machine } from "./machine.ts";
import type { PackageMap } from "./package_map.ts";
import { readChanges, serializeHandle } from "./property_format.ts";

/** A value that holds object references. Its bits are kept, to be read again when one of them comes or goes. */
interface Referrer {
  readonly property: ReplicatedProperty;
  readonly command: ValueCommand;
  readonly place: Reference;
  readonly bits: Bits;
  readonly guids: readonly number[];
  resolved: readonly (EngineObject | undefined)[];
}

/** A client's state for one replicated object, component or subobject. */
export class PropertyReceiver {
  private readonly world: World;
  private readonly layout: ClassLayout;
  private readonly defaults: ClassDefaults;
  /** These two are made at first use, as most objects need neither. */
  private referrers: Map<string, Referrer> | undefined;
  private fastArrays: Map<ReplicatedProperty, FastArrayReceiver> | undefined;
  /** The properties received since the last notifies, each with the value it had before. */
  private received: { readonly property: ReplicatedProperty; readonly old: Value }[] | undefined;

  constructor(
    private readonly machine: Machine,
    readonly object: EngineObject,
    private readonly packageMap: PackageMap,
  ) {
    this.world = machine.world;
    this.layout = machine.network.layouts.of(object.record);
    this.defaults = machine.directory.classDefaults(object.record);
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
    // The server's RemoteRole is this machine's Role.
    const swapRoles = (): unknown =>
      model.isActor(object) && model.setRoles(object, model.remoteRole(object), model.role(object));
    world.sendIfOverridden(object, model.methods.preNetReceive);
    swapRoles();
    reader.flag(false);
    for (let handle, last = 0; (handle = serializeHandle(reader, 0)) !== 0 && !reader.error; last = handle) {
      const entry = handle > last ? this.layout.handles.at(handle - 1) : undefined;
      if (!entry) {
        reader.fail(`${handle} is not the handle of a later property, so an earlier one was misread`);
        break;
      }
      const { property } = entry;
      this.rememberOldValue(property);
      readChanges(reader, entry.command, new Reference([object.slots], 0), `${handle}`, (command, place, key) => {
        const start = reader.position;
        packageMap.loadedGuids = [];
        place.set(command.serialize(archive, place.get()));
        const guids = packageMap.loadedGuids;
        if (guids.length === 0) return void this.referrers?.delete(key);
        const [bits, resolved] = [reader.readSince(start), this.resolveAll(guids)];
        (this.referrers ??= new Map()).set(key, { property, command, place, bits, guids, resolved });
      });
    }
    swapRoles();
    if (!reader.error) world.sendIfOverridden(object, model.methods.postNetReceive);
  }

  /** Fills in references to objects that have arrived, and clears those to objects that have gone. Then it notifies. */
  refreshReferences(): void {
    for (const [key, referrer] of this.referrers ?? []) {
      const { property, command, place, bits, guids } = referrer;
      const resolved = this.resolveAll(guids);
      if (place.index >= place.slots.length) this.referrers!.delete(key);
      else if (resolved.some((object, index) => object !== referrer.resolved[index])) {
        if (resolved.some((object, index) => object && !referrer.resolved[index])) this.rememberOldValue(property);
        referrer.resolved = resolved;
        this.world.engine.enter(this.world);
        place.set(command.serialize(new Archive(this.world.engine, new BitReader(bits), this.packageMap), place.get()));
      }
    }
    for (const [property, receiver] of this.fastArrays ?? []) {
      if (receiver.hasChangedReferences) {
        this.runFastArray(property, (call) => receiver.refresh(call));
      }
    }
    this.notify();
  }

  /** Runs the RepNotify of each property that was received, once all their values are in place. */
  private notify(): void {
    const { object, world, received } = this;
    if (!received) return;
    const due = received.filter(({ property, old }) =>
      property.notify && (this.notifiesAlways(property) || !property.identical(old, object.slots[property.field.slot]))
    );
    this.received = undefined;
    for (const { property: { notify, field }, old } of due) {
      if (!notify || object.isDestroyed) continue;
      world.engine.runtime.site = notify.declaration.at;
      world.send(
        object,
        notify,
        ...notify.parameters.map(({ declared: { type, reference } }) => {
          const unwrapped = type.kind === "pointer" && field.declared.type.kind === "record"
            ? (old as Slots)[WRAPPED_SLOT]
            : old;
          const value = type.kind === "bool" ? Boolean(unwrapped) : unwrapped;
          return reference && !isAggregate(type) ? new Reference([value], 0) : value;
        }),
      );
    }
    world.sendIfOverridden(object, world.model.methods.postRepNotifies);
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
    const received = this.received ??= [];
    if (received.some((entry) => entry.property === property)) return;
    const { field: { declared, slot }, notify } = property;
    const isNeeded = notify && (notify.parameters.length > 0 || !this.notifiesAlways(property));
    const old = isNeeded
      ? this.world.engine.program.compiler.lifecycle.copier(declared.type)(this.object.slots[slot])
      : null;
    received.push({ property, old });
  }
}
