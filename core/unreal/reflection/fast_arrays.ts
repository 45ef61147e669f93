import type { RecordType, Slots } from "../../cpp/mod.ts";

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
