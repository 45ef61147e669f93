import { Reference, type Slots } from "../../cpp/mod.ts";
import { Archive, type EngineObject, type FastArrayCall, serializeWhole } from "../../unreal/mod.ts";
import { BitReader, type Bits, serializeSigned } from "../../wire/mod.ts";
import type { Network } from "../machine/network.ts";
import type { PackageMap } from "../machine/package_map.ts";
import { ID_SLOT, KEY_SLOT, MAX_CHANGES, serializeFastArrayHeader } from "../server/fast_array_sender.ts";

interface Referrer {
  readonly bits: Bits;
  readonly guids: readonly number[];
  readonly resolved: readonly (EngineObject | undefined)[];
}

/** A client's state for one fast array. */
export class FastArrayReceiver {
  /** The items that hold object references, by id. Their bits are read again when one of those comes or goes. */
  private readonly referrers = new Map<number, Referrer>();

  constructor(private readonly network: Network, private readonly packageMap: PackageMap) {}

  get hasChangedReferences(): boolean {
    return this.referrers.values().some((referrer) => this.isOutdated(referrer));
  }

  /** New items go at the end, so the client's order is its own. */
  read(reader: BitReader, call: FastArrayCall): boolean {
    const { items, itemType, removed, added, changed } = call;
    const { deletions, changes } = serializeFastArrayHeader(reader);
    if ([deletions, changes].some((count) => count < 0 || count > MAX_CHANGES)) {
      reader.fail(
        `a fast array update has ${changes} changes and ${deletions} deletions, and ${MAX_CHANGES} of each are allowed`,
      );
    }
    const indices = new Map(items.map((item, index) => [item[ID_SLOT] as number, index]));
    for (let count = 0; count < deletions && !reader.error; count++) {
      const id = serializeSigned(reader, 0, 32);
      if (indices.has(id)) removed.push(indices.get(id)!);
      indices.delete(id);
      this.referrers.delete(id);
    }
    for (let count = 0; count < changes && !reader.error; count++) {
      const id = serializeSigned(reader, 0, 32);
      const index = indices.get(id) ??
        items.push(this.network.engine.program.creator(itemType, itemType.declaration.at)() as Slots) - 1;
      (indices.has(id) ? changed : added).push(index);
      items[index][ID_SLOT] = id;
      items[index][KEY_SLOT] = (items[index][KEY_SLOT] as number) + 1;
      this.readItem(reader, call, index);
    }
    return reader.error === undefined;
  }

  /** A reference that resolves late counts as a change. */
  refresh(call: FastArrayCall): boolean {
    for (const [index, item] of call.items.entries()) {
      const referrer = this.referrers.get(item[ID_SLOT] as number);
      if (!referrer || !this.isOutdated(referrer)) continue;
      if (referrer.guids.some((guid, at) => !referrer.resolved[at] && this.packageMap.resolve(guid))) {
        call.changed.push(index);
      }
      this.readItem(new BitReader(referrer.bits), call, index);
    }
    return call.changed.length > 0;
  }

  private isOutdated({ guids, resolved }: Referrer): boolean {
    return guids.some((guid, index) => this.packageMap.resolve(guid) !== resolved[index]);
  }

  private readItem(reader: BitReader, { items, itemType }: FastArrayCall, index: number): void {
    const { network, packageMap } = this;
    const [start, id] = [reader.position, items[index][ID_SLOT] as number];
    const guids: number[] = packageMap.loadedGuids = [];
    serializeWhole(
      new Archive(network.engine, reader, packageMap),
      network.layouts.itemCommands(itemType),
      new Reference(items, index),
    );
    const resolved = guids.map((guid) => packageMap.resolve(guid));
    if (guids.length === 0) this.referrers.delete(id);
    else this.referrers.set(id, { bits: reader.readSince(start), guids, resolved });
  }
}
