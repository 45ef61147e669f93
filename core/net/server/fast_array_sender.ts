/**
 * Writes the items of a fast array that one connection lacks, like Unreal's `FNetFastTArrayBaseState`. It goes by
 * replication keys and never compares values, so a change that is not marked dirty is not sent.
 */
import type { Value } from "../../cpp/mod.ts";
import {
  type Archive,
  assignReplicationId,
  elementPlace,
  type FastArrayCall,
  NO_REPLICATION_ID,
  replicationId,
  replicationKey,
  serializeWhole,
} from "../../unreal/mod.ts";
import { serializeSigned } from "../../wire/mod.ts";
import { serializeFastArrayHeader } from "../layout/fast_array_format.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";

/** Stands for a key that the client may or may not have, as an update was lost. No real key is this low. */
const IN_DOUBT = -2;

/** What one connection is believed to hold of one fast array. */
export class FastArraySender {
  private arrayKey: number | undefined;
  private readonly itemKeys = new Map<number, number>();

  isBehind(array: Value): boolean {
    return replicationKey(array) !== (this.arrayKey ?? 0);
  }

  assumeSent({ items, array }: FastArrayCall): void {
    this.arrayKey = replicationKey(array);
    this.itemKeys.clear();
    for (const item of items.filter((candidate) => replicationId(candidate) !== NO_REPLICATION_ID)) {
      this.itemKeys.set(replicationId(item), replicationKey(item));
    }
  }

  /**
   * Writes what has been marked dirty since the last update. Returns what to call if that is lost, or `undefined` if it
   * wrote nothing.
   */
  write(archive: Archive, layouts: RepLayouts, call: FastArrayCall): (() => void) | undefined {
    const { stream } = archive;
    const { items, array, itemType } = call;
    if (this.arrayKey === replicationKey(array)) return undefined;
    for (const item of items) if (replicationId(item) === NO_REPLICATION_ID) assignReplicationId(call, item);
    const present = new Set(items.map((item) => replicationId(item)));
    const deleted = [...this.itemKeys.keys()].filter((id) => !present.has(id));
    const changed = [...items.entries()].filter(([, item]) =>
      this.itemKeys.get(replicationId(item)) !== replicationKey(item)
    );
    const key = replicationKey(array);
    const baseKey = Math.max(this.arrayKey ?? -1, -1);
    this.arrayKey = key;
    if (key === 0 && changed.length === 0) return undefined;

    serializeFastArrayHeader(stream, { key, baseKey, deletions: deleted.length, changes: changed.length });
    for (const id of deleted) {
      stream.within({ role: "header" }, () => serializeSigned(stream, id, 32, "DeletedId"));
      this.itemKeys.delete(id);
    }
    for (const [index, item] of changed) {
      stream.part(`[${index}]`, () => {
        stream.within({ role: "header" }, () => serializeSigned(stream, replicationId(item), 32, "Id"));
        serializeWhole(archive, layouts.itemCommands(itemType), elementPlace(items, index));
      });
      this.itemKeys.set(replicationId(item), replicationKey(item));
    }
    const touched = [...deleted, ...changed.map(([, item]) => replicationId(item))];
    return () => {
      this.arrayKey = IN_DOUBT;
      for (const id of touched) this.itemKeys.set(id, IN_DOUBT);
    };
  }
}
