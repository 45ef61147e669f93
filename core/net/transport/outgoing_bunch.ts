/**
 * What a sender hands to `Connection.send`: Unreal's `FOutBunch`, with callbacks for its fate. Only the fields of
 * `Bunch` go on the wire. The rest stay with the sender, or label the trace.
 */
import type { Bunch } from "./packet_format.ts";

/** Told what becomes of a bunch. */
export interface BunchWatcher {
  /** The bunch, or its last piece, has left in a packet for the first time. */
  left(): void;
  /** An unreliable bunch was found lost. A reliable one is simply sent again. */
  lost(): void;
  /** Every piece of the bunch has been acknowledged or given up. */
  settled(): void;
  /** For the observer: a piece of the bunch is in this packet. `replaced` is the lost packet that had it before. */
  carriedBy(packet: number, replaced: number | undefined): void;
}

export interface OutgoingBunch extends Omit<Bunch, "payloadBits"> {
  /** What a packet's labels call the bunch: usually its actor's name. */
  readonly title: string;
  readonly contents: readonly string[];
  /** For the observer alone: the numbers of the trace's events for the RPCs in it. */
  readonly calls?: readonly number[];
  /** Told when a bunch that fitted in one packet is acknowledged. */
  readonly onDelivered?: () => void;
  readonly watcher?: BunchWatcher;
}
