/**
 * One direction of the network between two machines, with latency, jitter and loss, like Unreal's network emulation
 * (`PktLag`, `PktLoss`). Game state travels on it only as bytes, and its seed decides every loss and delay.
 */
import type { LinkMishap } from "../trace/recorder.ts";

export interface LinkSettings {
  /** The delay in one direction. */
  readonly latencyMs: number;
  /** Each packet takes up to this much longer. */
  readonly jitterMs: number;
  readonly loss: number;
  readonly seed: number;
}

/** The number at `index` in a seed's sequence of numbers in [0, 1): a counter put through an integer hash. */
export function randomAt(seed: number, index: number): number {
  let mixed = Math.imul(seed, 0x632be5ab) + Math.imul(index + 1, 0x9e3779b9) | 0;
  mixed = Math.imul(mixed ^ mixed >>> 16, 0x85ebca6b);
  mixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2ae35);
  return ((mixed ^ mixed >>> 16) >>> 0) / 2 ** 32;
}

/** Gives a seed's sequence, one number at each call. */
export function seededRandom(seed: number): () => number {
  let index = 0;
  return () => randomAt(seed, index++);
}

export interface Datagram {
  readonly bytes: Uint8Array;
  /** The packet's id in the trace. It is only handed back to the recorder. */
  readonly id: number;
  /** How long the sender had held the newest ack in it. It is only used to measure ping. */
  readonly ackHeldMs: number;
}

/** A packet on its way. It is a class, since V8 would learn to put a literal, and so the bytes, in its old space. */
class InFlight implements Datagram {
  constructor(
    readonly bytes: Uint8Array,
    readonly id: number,
    readonly ackHeldMs: number,
    readonly arrivalMs: number,
  ) {}
}

export class Link {
  /** This link's own settings, which override the shared ones. */
  settings: Partial<LinkSettings> = {};
  /** What to do to the next packets that carry bunches: drop one, or flip that bit of it. */
  readonly faults: ("drop" | number)[] = [];
  /** For the recorder: what was done to the last packet. */
  lastMishap: LinkMishap | undefined;
  private inFlight: InFlight[] = [];
  private random = seededRandom(0);
  private seed: number | undefined;

  /**
   * `index` gives each link its own random numbers, so traffic on one does not change the losses on another.
   * `isDropped` is asked once about each packet. A client that joins again goes on from the `sentCount` of its earlier link.
   */
  constructor(
    private readonly index: number,
    private readonly shared: () => LinkSettings,
    private readonly isDropped: (ordinal: number, contents: () => readonly string[]) => boolean,
    public sentCount = 0,
  ) {}

  /** Returns when the packet will arrive, or `undefined` if it is lost. */
  send(
    { bytes: sent, id, ackHeldMs }: Datagram,
    hasBunches: boolean,
    contents: () => readonly string[],
    nowMs: number,
  ): number | undefined {
    const shared = this.shared();
    const { latencyMs = shared.latencyMs, jitterMs = shared.jitterMs, loss = shared.loss, seed = shared.seed } =
      this.settings;
    const fault = hasBunches ? this.faults.shift() : undefined;
    const bytes = typeof fault === "number"
      ? sent.map((byte, index) => index === (fault >> 3) % sent.length ? byte ^ 1 << (fault & 7) : byte)
      : sent;
    if (seed !== this.seed) {
      this.seed = seed;
      this.random = seededRandom(seed * 1009 + this.index);
    }
    const chance = this.random();
    const delay = this.random();
    if (this.isDropped(++this.sentCount, contents)) this.lastMishap = "droppedByUser";
    else if (fault === "drop") this.lastMishap = "droppedByStep";
    else if (chance < loss) this.lastMishap = "droppedByChance";
    else this.lastMishap = fault === undefined ? undefined : "corrupted";
    if (this.lastMishap && this.lastMishap !== "corrupted") return undefined;
    const arrivalMs = nowMs + latencyMs + delay * jitterMs;
    this.inFlight.push(new InFlight(bytes, id, ackHeldMs, arrivalMs));
    return arrivalMs;
  }

  takeArrived(nowMs: number): Datagram[] {
    const arrived = this.inFlight.filter(({ arrivalMs }) => arrivalMs <= nowMs + 1e-6);
    if (arrived.length > 0) this.inFlight = this.inFlight.filter(({ arrivalMs }) => arrivalMs > nowMs + 1e-6);
    return arrived.sort((first, second) => first.arrivalMs - second.arrivalMs);
  }
}
