/**
 * Applies updates to a client's copy of one fast array: the loading half of Unreal's `FastArrayDeltaSerialize`. Items
 * are matched by replication id, and never by index.
 */
import type { Reference } from "../../cpp/mod.ts";
import {
  appendItem,
  Archive,
  type Command,
  elementPlace,
  type Engine,
  type EngineObject,
  type FastArrayCall,
  markItemChanged,
  replicationId,
  sendsItemDeltas,
  serializeWhole,
} from "../../unreal/mod.ts";
import { BitReader, type Bits, serializeSigned } from "../../wire/mod.ts";
import { serializeFastArrayHeader } from "../layout/fast_array_format.ts";
import { placeAt, readChanges, serializeHandle } from "../layout/property_format.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";
import type { PackageMap } from "../machine/package_map.ts";
import { entryOf } from "../trace/entry_of.ts";

/** The most changes, and the most deletions, that one update may have. */
const MAX_CHANGES = 2048;

/** A part of an item that holds object references: one member's value, or without deltas the whole item. */
interface Referrer {
  /** Finds the part again, since the item may have moved. */
  readonly locate: (item: Reference) => Reference | undefined;
  readonly load: (archive: Archive, place: Reference) => void;
  readonly bits: Bits;
  readonly guids: readonly number[];
  readonly resolved: readonly (EngineObject | undefined)[];
}

export class FastArrayReceiver {
  /** By the item's id, and then the part's handles. Their bits are read again when an object comes or goes. */
  private readonly referrers = new Map<number, Map<string, Referrer>>();

  constructor(
    private readonly engine: Engine,
    private readonly layouts: RepLayouts,
    private readonly packageMap: PackageMap,
  ) {}

  get hasChangedReferences(): boolean {
    return [...this.referrers.values()].some((parts) =>
      [...parts.values()].some((referrer) => this.isOutdated(referrer))
    );
  }

  /** Reads one update. New items go at the end, so the client's order can differ from the server's. */
  read(reader: BitReader, call: FastArrayCall): boolean {
    const { items, itemType, removed, added, changed } = call;
    const { hasDeltas, deletions, changes } = serializeFastArrayHeader(reader);
    if (hasDeltas !== sendsItemDeltas(call.array)) {
      reader.fail("the server and this client disagree about a fast array's SetDeltaSerializationEnabled");
    }
    if ([deletions, changes].some((count) => count < 0 || count > MAX_CHANGES)) {
      reader.fail(
        `a fast array update has ${changes} changes and ${deletions} deletions, and ${MAX_CHANGES} of each are allowed`,
      );
    }
    const indices = new Map(items.map((item, index) => [replicationId(item), index]));
    for (let count = 0; count < deletions && !reader.error; count++) {
      const id = serializeSigned(reader, 0, 32);
      if (indices.has(id)) removed.push(indices.get(id)!);
      indices.delete(id);
      this.referrers.delete(id);
    }
    for (let count = 0; count < changes && !reader.error; count++) {
      const id = serializeSigned(reader, 0, 32);
      const index = indices.get(id) ??
        appendItem(call, this.engine.program.creator(itemType, itemType.declaration.at)());
      (indices.has(id) ? changed : added).push(index);
      markItemChanged(items[index], id);
      const commands = this.layouts.itemCommands(itemType);
      if (hasDeltas) this.readDelta(reader, commands, elementPlace(items, index));
      else this.readWhole(reader, commands, elementPlace(items, index));
    }
    return reader.error === undefined;
  }

  /** Reads again the parts whose references resolve differently now. One that resolves late counts as a change. */
  refresh({ items, changed }: FastArrayCall): boolean {
    for (const [index, item] of items.entries()) {
      const parts = this.referrers.get(replicationId(item));
      for (const [key, referrer] of [...parts ?? []].filter(([, part]) => this.isOutdated(part))) {
        const { guids, resolved, bits, locate } = referrer;
        const place = locate(elementPlace(items, index));
        if (!place) {
          parts!.delete(key);
          continue;
        }
        const hasArrived = guids.some((guid, at) => !resolved[at] && this.packageMap.resolve(guid));
        if (hasArrived && changed.at(-1) !== index) changed.push(index);
        this.readPart(new BitReader(bits), replicationId(item), key, place, referrer);
      }
    }
    return changed.length > 0;
  }

  private isOutdated({ guids, resolved }: Referrer): boolean {
    return guids.some((guid, index) => this.packageMap.resolve(guid) !== resolved[index]);
  }

  private readWhole(reader: BitReader, commands: readonly Command[], item: Reference): void {
    this.readPart(reader, replicationId(item.get()), "", item, {
      locate: (moved) => moved,
      load: (archive, place) => serializeWhole(archive, commands, place),
    });
  }

  /** A member that is not sent keeps the value that it has here. */
  private readDelta(reader: BitReader, commands: readonly Command[], item: Reference): void {
    if (!reader.flag(false)) return;
    const id = replicationId(item.get());
    for (let handle; (handle = serializeHandle(reader, 0)) !== 0 && !reader.error;) {
      const member = commands.at(handle - 1);
      if (!member) return reader.fail(`${handle} is not the handle of a member of a fast array's item`);
      readChanges(reader, member, item, `${handle}`, (command, place, key) =>
        this.readPart(reader, id, key, place, {
          locate: (moved) => placeAt(member, moved, key.split(".").slice(1).map(Number)),
          load: (archive, target) => target.set(command.serialize(archive, target.get())),
        }));
    }
  }

  private readPart(
    reader: BitReader,
    id: number,
    key: string,
    place: Reference,
    { locate, load }: Pick<Referrer, "locate" | "load">,
  ): void {
    const { engine, packageMap } = this;
    const start = reader.position;
    packageMap.takeLoadedGuids();
    load(new Archive(engine, reader, packageMap), place);
    const guids = packageMap.takeLoadedGuids();
    if (guids.length === 0) {
      this.referrers.get(id)?.delete(key);
      return;
    }
    const resolved = guids.map((guid) => packageMap.resolve(guid));
    entryOf(this.referrers, id, () => new Map()).set(key, {
      locate,
      load,
      bits: reader.readSince(start),
      guids,
      resolved,
    });
  }
}
