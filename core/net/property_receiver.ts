import { isAggregate, Reference, type Slots, type Value } from "../cpp/mod.ts";
import { Archive, type EngineObject, type World, WRAPPED_SLOT } from "../unreal/mod.ts";
import { BitReader, type Bits } from "../wire/mod.ts";
import type { ClassDefaults, ClassLayout, ReplicatedProperty } from "./class_layout.ts";
import type { ValueCommand } from "./commands.ts";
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

/** A client's state for one replicated actor. */
export class PropertyReceiver {
  private readonly referrers = new Map<string, Referrer>();
  /** The properties received since the last notifies, each with the value it had before. */
  private readonly received = new Map<ReplicatedProperty, Value>();

  constructor(
    readonly actor: EngineObject,
    private readonly world: World,
    private readonly layout: ClassLayout,
    private readonly defaults: ClassDefaults,
    private readonly packageMap: PackageMap,
  ) {}

  read(archive: Archive): void {
    const { actor, world, packageMap } = this;
    const { model } = world;
    const reader = archive.stream as BitReader;
    // The server's RemoteRole is this machine's Role.
    const swapRoles = (): void => model.setRoles(actor, model.remoteRole(actor), model.role(actor));
    world.send(actor, model.methods.preNetReceive);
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
      readChanges(reader, entry.command, new Reference([actor.slots], 0), `${handle}`, (command, place, key) => {
        const start = reader.position;
        packageMap.loadedGuids = [];
        place.set(command.serialize(archive, place.get()));
        const guids = packageMap.loadedGuids;
        if (guids.length === 0) this.referrers.delete(key);
        else {this.referrers.set(key, {
            property,
            command,
            place,
            bits: reader.readSince(start),
            guids,
            resolved: this.resolveAll(guids),
          });}
      });
    }
    swapRoles();
    if (!reader.error) world.send(actor, model.methods.postNetReceive);
  }

  /** Fills in references to objects that have arrived, and clears those to objects that have gone. */
  refreshReferences(): void {
    for (const [key, referrer] of this.referrers) {
      const { property, command, place, bits, guids } = referrer;
      const resolved = this.resolveAll(guids);
      if (place.index >= place.slots.length) this.referrers.delete(key);
      else if (resolved.some((object, index) => object !== referrer.resolved[index])) {
        if (resolved.some((object, index) => object && !referrer.resolved[index])) this.rememberOldValue(property);
        referrer.resolved = resolved;
        this.world.engine.enter(this.world);
        place.set(command.serialize(new Archive(this.world.engine, new BitReader(bits), this.packageMap), place.get()));
      }
    }
    this.notify();
  }

  /** Runs the RepNotify of each property that was received, once all their values are in place. */
  notify(): void {
    if (this.received.size === 0) return;
    const { actor, world } = this;
    const due = [...this.received].filter(([{ field, identical }, old]) =>
      this.defaults.registrations.get(field)?.notifiesAlways || !identical(old, actor.slots[field.slot])
    );
    this.received.clear();
    for (const [{ notify, field }, old] of due) {
      if (!notify || actor.isDestroyed) continue;
      world.engine.runtime.site = notify.declaration.at;
      world.send(
        actor,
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
    world.send(actor, world.model.methods.postRepNotifies);
  }

  private resolveAll(guids: readonly number[]): (EngineObject | undefined)[] {
    return guids.map((guid) => this.packageMap.resolve(guid));
  }

  private rememberOldValue(property: ReplicatedProperty): void {
    if (this.received.has(property)) return;
    const { declared, slot } = property.field;
    this.received.set(
      property,
      this.world.engine.program.compiler.lifecycle.copier(declared.type)(this.actor.slots[slot]),
    );
  }
}
