/**
 * What passes between `FFastArraySerializer::FastArrayDeltaSerialize` in game code and core/net, which has the format.
 */
import type { RecordType, Slots, Value } from "../../cpp/mod.ts";

/** One call of `FastArrayDeltaSerialize`. A receiver fills in the indices, for which the callbacks then run. */
export interface FastArrayCall {
  readonly itemType: RecordType;
  readonly items: Slots[];
  readonly array: Slots;
  readonly removed: number[];
  readonly added: number[];
  readonly changed: number[];
}

/** The network's side of an `FNetDeltaSerializeInfo`. */
export interface FastArrayTransfer {
  readonly isReceiving: boolean;
  /** Returns whether anything was moved. */
  move(call: FastArrayCall): boolean;
}

/** The slots of `ReplicationID` and `ReplicationKey` in an item, and of `IDCounter` and `ArrayReplicationKey` in an array. */
const ID_SLOT = 1;
const KEY_SLOT = 2;
/** The slot of an array's `__bSendsWholeItems`. */
const WHOLE_ITEMS_SLOT = 3;

/** The `ReplicationID` of an item that has never been marked dirty. */
export const NO_REPLICATION_ID = -1;

export function replicationId(item: Value): number {
  return (item as Slots)[ID_SLOT] as number;
}

/** An item's `ReplicationKey` or an array's `ArrayReplicationKey`. It rises each time that either is marked dirty. */
export function replicationKey(itemOrArray: Value): number {
  return (itemOrArray as Slots)[KEY_SLOT] as number;
}

/** Whether a marked item sends only its changed members. `SetDeltaSerializationEnabled` decides. */
export function sendsItemDeltas(array: Value): boolean {
  return !(array as Slots)[WHOLE_ITEMS_SLOT];
}

/** `MarkItemDirty` for an item that has no id yet. */
export function assignReplicationId({ array }: FastArrayCall, item: Value): void {
  const id = (array[ID_SLOT] as number) + 1;
  array[ID_SLOT] = id;
  array[KEY_SLOT] = replicationKey(array) + 1;
  markItemChanged(item, id);
}

/** Gives an item its id, and raises its key. */
export function markItemChanged(item: Value, id: number): void {
  (item as Slots)[ID_SLOT] = id;
  (item as Slots)[KEY_SLOT] = replicationKey(item) + 1;
}

/** Adds a new item at the end, and returns its index. */
export function appendItem({ items }: FastArrayCall, item: Value): number {
  return items.push(item as Slots) - 1;
}
