/**
 * Applies updates to a client's copy of one fast array: the loading half of Unreal's `FastArrayDeltaSerialize`. Items
 * are matched by replication id, and never by index.
 */
import {
  appendItem,
  Archive,
  elementPlace,
  type Engine,
  type EngineObject,
  type FastArrayCall,
  markItemChanged,
  replicationId,
  serializeWhole,
} from "../../unreal/mod.ts";
import { BitReader, type Bits, serializeSigned } from "../../wire/mod.ts";
import { serializeFastArrayHeader } from "../layout/fast_array_format.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";
import type { PackageMap } from "../machine/package_map.ts";

/** The most changes, and the most deletions, that one update may have. */
const MAX_CHANGES = 2048;

interface Referrer {
  readonly bits: Bits;
  readonly guids: readonly number[];
  readonly resolved: readonly (EngineObject | undefined)[];
}

export class FastArrayReceiver {
  /** The items that hold object references, by id. Their bits are read again when one of those comes or goes. */
  private readonly referrers = new Map<number, Referrer>();

  constructor(
    private readonly engine: Engine,
    private readonly layouts: RepLayouts,
    private readonly packageMap: PackageMap,
  ) {}

  get hasChangedReferences(): boolean {
    return this.referrers.values().some((referrer) => this.isOutdated(referrer));
  }

  /** Reads one update. New items go at the end, so the client's order can differ from the server's. */
  read(reader: BitReader, call: FastArrayCall): boolean {
    const { items, itemType, removed, added, changed } = call;
    const { deletions, changes } = serializeFastArrayHeader(reader);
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
      this.readItem(reader, call, index);
    }
    return reader.error === undefined;
  }

  /** Reads again the items whose references resolve differently now. One that resolves late counts as a change. */
  refresh(call: FastArrayCall): boolean {
    for (const [index, item] of call.items.entries()) {
      const referrer = this.referrers.get(replicationId(item));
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
    const { engine, layouts, packageMap } = this;
    const start = reader.position;
    const id = replicationId(items[index]);
    const guids: number[] = packageMap.loadedGuids = [];
    serializeWhole(
      new Archive(engine, reader, packageMap),
      layouts.itemCommands(itemType),
      elementPlace(items, index),
    );
    const resolved = guids.map((guid) => packageMap.resolve(guid));
    if (guids.length === 0) this.referrers.delete(id);
    else this.referrers.set(id, { bits: reader.readSince(start), guids, resolved });
  }
}
