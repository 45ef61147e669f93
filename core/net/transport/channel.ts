/**
 * Puts what arrives on one channel in order, and its partial bunches back together: Unreal's `UChannel`.
 * Reliable bunches are delivered whole, once and in order. An unreliable bunch that lacks a piece is dropped.
 */
import { BitWriter } from "../../wire/mod.ts";
import { type Bunch, CHANNEL_SEQUENCE_BITS, unwrapSequence } from "./packet_format.ts";

export interface Arrived extends Bunch {
  /** When the bunch arrived, if it then had to wait for an earlier one. */
  readonly arrivalMs?: number;
}

export class Channel {
  /** Reliable bunches sent and not yet acknowledged: the engine's `NumOutRec`. */
  unacknowledged = 0;
  lastSentSequence = 0;
  private lastDelivered = 0;
  /**
   * Reliable bunches that came early, by sequence. This and the lists of pieces are made at first use, as few channels
   * need them.
   */
  private waiting: Map<number, Arrived> | undefined;
  private reliablePieces: Arrived[] | undefined;
  private unreliablePieces: Arrived[] | undefined;

  get waitingCount(): number {
    return this.waiting?.size ?? 0;
  }

  /** Called when a packet is missed, as it may have held a piece of an unreliable bunch. */
  dropUnreliablePieces(): void {
    this.unreliablePieces = undefined;
  }

  /** The whole bunches that are ready, in order, now that `bunch` has arrived. */
  receive(bunch: Bunch, nowMs: number): Arrived[] {
    if (!bunch.isReliable) return this.reassemble(bunch);
    const sequence = unwrapSequence(bunch.sequence!, CHANNEL_SEQUENCE_BITS, this.lastDelivered);
    if (sequence > this.lastDelivered + 1 && !this.waiting?.has(sequence)) {
      (this.waiting ??= new Map()).set(sequence, { ...bunch, arrivalMs: nowMs });
    }
    const ready: Arrived[] = [];
    let next: Arrived | undefined = sequence === this.lastDelivered + 1 ? bunch : undefined;
    for (; next; next = this.waiting?.get(this.lastDelivered + 1)) {
      this.lastDelivered++;
      this.waiting?.delete(this.lastDelivered);
      ready.push(...this.reassemble(next));
    }
    return ready;
  }

  private reassemble(bunch: Arrived): Arrived[] {
    if (!bunch.partial) return [bunch];
    const pieces = bunch.isReliable ? this.reliablePieces ??= [] : this.unreliablePieces ??= [];
    if (bunch.partial.isFirst) pieces.length = 0;
    else if (pieces.length === 0) return [];
    pieces.push(bunch);
    if (!bunch.partial.isLast) return [];
    const [first] = pieces;
    const arrivalMs = pieces.every((piece) => piece.arrivalMs)
      ? Math.max(...pieces.map((piece) => piece.arrivalMs!))
      : undefined;
    const writer = new BitWriter(false);
    for (const piece of pieces.splice(0)) writer.append(piece.payload);
    return [{
      ...first,
      arrivalMs,
      closeReason: bunch.closeReason,
      payload: writer.finish(),
      payloadBits: writer.position,
    }];
  }
}
