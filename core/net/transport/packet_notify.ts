/**
 * Numbers packets and works out which were delivered, from the ack history in each header: Unreal's `FNetPacketNotify`.
 * Fates are reported once each, in order. A packet counts as lost once a later one is acknowledged without it.
 */
import { PACKET_SEQUENCE_BITS, type PacketHeader, unwrapSequence } from "./packet_format.ts";

const MAX_HISTORY_WORDS = 8;

/** Told once whether its packet was delivered. */
export type DeliveryListener = (delivered: boolean) => void;

export class PacketNotify {
  private lastSent = 0;
  private lastResolved = 0;
  private lastReceived = 0;
  private knownToPeer = 0;
  /** For each packet whose fate is not known, oldest first. */
  private readonly listeners: DeliveryListener[] = [];
  /** For each of those, the last packet that it acknowledged. Once it is delivered, the history need not go further back. */
  private readonly acknowledgements: number[] = [];
  /** As in a header: bit 0 of the first word is for packet `lastReceived`. */
  private readonly history: number[] = new Array(MAX_HISTORY_WORDS).fill(0);

  /** The header of the next packet. */
  nextHeader(): PacketHeader {
    const wordCount = Math.min(Math.max(Math.ceil((this.lastReceived - this.knownToPeer) / 32), 1), MAX_HISTORY_WORDS);
    const history = this.history.slice(0, wordCount);
    return { sequence: this.lastSent + 1, ackedSequence: this.lastReceived, history };
  }

  noteSent(listener: DeliveryListener): void {
    this.lastSent++;
    this.listeners.push(listener);
    this.acknowledgements.push(this.lastReceived);
  }

  /** Takes in a header's acks. Returns how many packets were skipped, or `undefined` if a newer one came first. */
  noteReceived(header: PacketHeader): number | undefined {
    const sequence = unwrapSequence(header.sequence, PACKET_SEQUENCE_BITS, this.lastReceived);
    const acked = unwrapSequence(header.ackedSequence, PACKET_SEQUENCE_BITS, this.lastResolved);
    if (sequence <= this.lastReceived || acked > this.lastSent) return undefined;
    const skipped = sequence - this.lastReceived - 1;
    this.lastReceived = sequence;
    for (let age = Math.min(skipped + 1, MAX_HISTORY_WORDS * 32); age > 0; age--) this.ageHistory();
    while (this.lastResolved < acked) {
      const age = acked - ++this.lastResolved;
      const delivered = ((header.history[age >> 5] ?? 0) >>> (age & 31) & 1) === 1;
      const listener = this.listeners.shift()!;
      const acknowledged = this.acknowledgements.shift()!;
      if (delivered) this.knownToPeer = acknowledged;
      listener(delivered);
    }
    return skipped;
  }

  /** The packet just received will be reported as delivered. */
  acceptLast(): void {
    this.history[0] |= 1;
  }

  private ageHistory(): void {
    const { history } = this;
    for (let word = MAX_HISTORY_WORDS - 1; word > 0; word--) {
      history[word] = history[word] << 1 | history[word - 1] >>> 31;
    }
    history[0] <<= 1;
  }
}
