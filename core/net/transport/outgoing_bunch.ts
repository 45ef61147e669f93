/**
 * What a sender hands to `Connection.send`: Unreal's `FOutBunch`, with callbacks for its fate. Only the fields of
 * `Bunch` go on the wire. The rest stay with the sender, or label the trace.
 */
import { type BitRange, BitWriter } from "../../wire/mod.ts";
import type { Usage } from "../trace/usage.ts";
import { type Bunch, MAX_BUNCH_PAYLOAD_BITS } from "./packet_format.ts";

const PIECE_BITS = MAX_BUNCH_PAYLOAD_BITS & ~7;
/** A bunch of this many pieces is sent reliably, as losing any one would lose them all. */
const RELIABLE_FROM_PIECES = 8;

/** What is in a bunch or a packet, such as `Door.bOpen`. It may be worked out when it is asked for. */
export interface Listing {
  readonly contents: readonly string[];
}

/** Told what becomes of a bunch. */
export interface BunchWatcher {
  /** The bunch, or its last piece, has left in a packet for the first time. */
  left(usage: Usage): void;
  /** An unreliable bunch was found lost. A reliable one is simply sent again. */
  lost(): void;
  /** Every piece of the bunch has been acknowledged or given up. */
  settled(): void;
  /** For the observer: a piece of the bunch is in this packet. `replaced` is the lost packet that had it before. */
  carriedBy(packet: number, replaced: number | undefined): void;
}

/**
 * A whole bunch, or one piece of it. It is a class and not a literal since V8, having seen the set-up's bunches live
 * long, would put every later one straight into its old space.
 */
export class OutgoingBunch implements Bunch {
  opens = false;
  closeReason: number | undefined;
  hasExports = false;
  /** For the observer alone: the numbers of the trace's events for the RPCs in it. */
  calls: readonly number[] | undefined;
  /** Told when a bunch that fitted in one packet is acknowledged. */
  onDelivered: (() => void) | undefined;
  watcher: BunchWatcher | undefined;

  /** The rest is the connection's to set. */
  sequence: number | undefined;
  partial: Bunch["partial"];
  /** How many pieces of a bunch that was split have no known fate. They share it. */
  unsettled: { count: number } | undefined;
  /** The id of the packet that it last left in. */
  packet: number | undefined;
  /** Its size with its header. */
  framedBits = 0;
  /** Whether it has been taken as reliable, which a large bunch is without asking. */
  wentReliably = false;

  /** `title` is what a packet's labels call the bunch: usually its actor's name. */
  constructor(
    readonly channel: number,
    readonly title: string,
    readonly isReliable: boolean,
    readonly payload: BitRange,
    readonly listing: Listing,
  ) {}

  get payloadBits(): number {
    return this.payload.bitCount;
  }

  /** The bunch itself, or its pieces if it is too large for one packet. */
  split(): OutgoingBunch[] {
    const count = Math.ceil(this.payloadBits / PIECE_BITS);
    return this.payloadBits <= MAX_BUNCH_PAYLOAD_BITS ? [this] : this.cutInto(count);
  }

  private cutInto(count: number): OutgoingBunch[] {
    const { channel, title, payload, listing } = this;
    const isReliable = this.isReliable || count >= RELIABLE_FROM_PIECES;
    const unsettled = { count };
    return Array.from({ length: count }, (_, index) => {
      const writer = new BitWriter(payload.spans !== undefined);
      writer.append(payload, index * PIECE_BITS, Math.min((index + 1) * PIECE_BITS, payload.bitCount));
      const piece = new OutgoingBunch(channel, title, isReliable, writer.finish(), listing);
      const { isFirst, isLast } = piece.partial = { isFirst: index === 0, isLast: index === count - 1 };
      piece.opens = this.opens && isFirst;
      piece.hasExports = this.hasExports && isFirst;
      piece.closeReason = isLast ? this.closeReason : undefined;
      piece.calls = this.calls;
      piece.watcher = this.watcher;
      piece.unsettled = unsettled;
      return piece;
    });
  }
}
