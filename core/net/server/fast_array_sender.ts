/**
 * Writes the items of a fast array that one connection lacks, like Unreal's `FNetFastTArrayBaseState`. It picks items by
 * their replication keys and compares only those, so a change to an item that is not marked dirty is not sent.
 */
import type { Value } from "../../cpp/mod.ts";
import {
  type Archive,
  assignReplicationId,
  type Command,
  elementPlace,
  type FastArrayCall,
  NO_REPLICATION_ID,
  replicationId,
  replicationKey,
  sendsItemDeltas,
  serializeWhole,
} from "../../unreal/mod.ts";
import { serializeSigned } from "../../wire/mod.ts";
import { serializeFastArrayHeader } from "../layout/fast_array_format.ts";
import { serializeHandle, writeChanges } from "../layout/property_format.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";
import { Shadow } from "../layout/shadow_state.ts";
import type { UpdateBunch } from "./update_bunch.ts";

/** Stands for a key that the client may or may not have, as an update was lost. No real key is this low. */
const IN_DOUBT = -2;

/** One item's members as they were last sent. Its numbers are those of the array's updates, which count from 1. */
interface ItemHistory {
  readonly shadow: Shadow;
  /** The client has every change up to this update. Later ones go again each time that the item is sent. */
  acknowledgedUpTo: number;
  /** The updates up to this one were written before a loss was known, so their acknowledgements prove nothing. */
  doubtedUpTo: number;
}

/** What one connection is believed to hold of one fast array. */
export class FastArraySender {
  /** The ids of the items that the last update changed or deleted. */
  touched: readonly number[] = [];
  private arrayKey: number | undefined;
  private readonly itemKeys = new Map<number, number>();
  private readonly histories = new Map<number, ItemHistory>();
  private updateCount = 0;

  isBehind(array: Value): boolean {
    return replicationKey(array) !== (this.arrayKey ?? 0);
  }

  /** Returns the ids of the items whose changes are thereby never sent. */
  assumeSent({ items, array }: FastArrayCall): number[] {
    const before = new Map(this.itemKeys);
    this.arrayKey = replicationKey(array);
    this.itemKeys.clear();
    for (const item of items.filter((candidate) => replicationId(candidate) !== NO_REPLICATION_ID)) {
      this.itemKeys.set(replicationId(item), replicationKey(item));
    }
    const ids = new Set([...before.keys(), ...this.itemKeys.keys()]);
    return [...ids].filter((id) => before.get(id) !== this.itemKeys.get(id));
  }

  /** Writes what has been marked dirty since the last update, and returns whether there was anything. */
  write(archive: Archive, layouts: RepLayouts, call: FastArrayCall, update: UpdateBunch): boolean {
    const { stream } = archive;
    const { items, array, itemType } = call;
    if (this.arrayKey === replicationKey(array)) return false;
    for (const item of items) if (replicationId(item) === NO_REPLICATION_ID) assignReplicationId(call, item);
    const present = new Set(items.map((item) => replicationId(item)));
    const deleted = [...this.itemKeys.keys()].filter((id) => !present.has(id));
    const changed = [...items.entries()].filter(([, item]) =>
      this.itemKeys.get(replicationId(item)) !== replicationKey(item)
    );
    const key = replicationKey(array);
    const baseKey = Math.max(this.arrayKey ?? -1, -1);
    this.arrayKey = key;
    if (key === 0 && changed.length === 0) return false;

    const hasDeltas = sendsItemDeltas(array);
    const commands = layouts.itemCommands(itemType);
    this.updateCount++;
    serializeFastArrayHeader(stream, { hasDeltas, key, baseKey, deletions: deleted.length, changes: changed.length });
    for (const id of deleted) {
      stream.within({ role: "header" }, () => serializeSigned(stream, id, 32, "DeletedId"));
      this.itemKeys.delete(id);
      this.histories.delete(id);
    }
    for (const [index, item] of changed) {
      stream.part(`[${index}]`, () => {
        stream.within({ role: "header" }, () => serializeSigned(stream, replicationId(item), 32, "Id"));
        if (hasDeltas) this.writeDelta(archive, commands, item);
        else serializeWhole(archive, commands, elementPlace(items, index));
      });
      this.itemKeys.set(replicationId(item), replicationKey(item));
    }
    this.touched = [...deleted, ...changed.map(([, item]) => replicationId(item))];
    this.awaitFate(update, this.touched);
    return true;
  }

  /** Writes the members that the client may lack, which for a new item is all of them. */
  private writeDelta(archive: Archive, commands: readonly Command[], item: Value): void {
    const { stream } = archive;
    const { shadow, acknowledgedUpTo } = this.compare(commands, item);
    const due = [...commands.entries()].filter(([index]) => shadow.changedAt(index) > acknowledgedUpTo);
    if (!stream.within({ role: "header" }, () => stream.flag(due.length > 0, "Dirty"))) return;
    for (const [index, command] of due) {
      stream.part(command.label, () => {
        serializeHandle(stream, index + 1);
        writeChanges(archive, shadow, index, item, acknowledgedUpTo);
      });
    }
    serializeHandle(stream, 0, "End");
  }

  private compare(commands: readonly Command[], item: Value): ItemHistory {
    const known = this.histories.get(replicationId(item));
    if (known) {
      known.shadow.compareAll(item, this.updateCount);
      return known;
    }
    const history = { shadow: new Shadow(commands, item, this.updateCount), acknowledgedUpTo: 0, doubtedUpTo: 0 };
    this.histories.set(replicationId(item), history);
    return history;
  }

  /** `ids` are those of the items that the update deletes or changes. */
  private awaitFate(update: UpdateBunch, ids: readonly number[]): void {
    const number = this.updateCount;
    const histories = ids.flatMap((id) => this.histories.get(id) ?? []);
    update.onLoss(() => {
      this.arrayKey = IN_DOUBT;
      for (const id of ids) this.itemKeys.set(id, IN_DOUBT);
      for (const history of histories) history.doubtedUpTo = this.updateCount;
    });
    update.onSettled(() => {
      for (const history of histories) {
        if (number > history.doubtedUpTo) history.acknowledgedUpTo = Math.max(history.acknowledgedUpTo, number);
      }
    });
  }
}
