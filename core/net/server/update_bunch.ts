/**
 * Remembers what one update of an actor carried until its fate is known, like the change history that Unreal's
 * `FObjectReplicator::ReceivedNak` goes through. A loss marks those values as unsent, and resends no bits.
 */
import type { ReplicatedProperty } from "../layout/rep_layout.ts";
import type { Tally, Usage } from "../trace/usage.ts";
import type { BunchWatcher } from "../transport/outgoing_bunch.ts";

/** The `ObjectReplicator` that wrote a property, as its update knows it. */
export interface PropertySender {
  rewind(handle: number, since: number): void;
  sendsWhole(handle: number): boolean;
  nameOf(property: ReplicatedProperty): string;
  noteLost(property: ReplicatedProperty, update: UpdateBunch): void;
}

/** The ends of a channel's list of updates whose fate is not yet known. Each update links to the next newer one. */
export interface UnsettledUpdates {
  readonly actor: { readonly name: string };
  oldestUpdate: UpdateBunch | undefined;
  newestUpdate: UpdateBunch | undefined;
}

const NO_TALLY = -1;

/** A linked list, since a large run holds thousands of updates and most have one entry. */
interface SentProperty {
  replicator: PropertySender;
  property: ReplicatedProperty;
  handle: number | undefined;
  since: number;
  /** The property's total and its bits, on the last of its entries. The others have `NO_TALLY`. */
  tally: Tally;
  bits: number;
  next: SentProperty | undefined;
}

/**
 * Updates that are done with, to be used again. An update lives for a round trip, which is long enough to reach V8's
 * old space, and that is seldom collected.
 */
export class UpdatePool {
  readonly updates: UpdateBunch[] = [];
  readonly entries: SentProperty[] = [];

  take(channel: UnsettledUpdates, opens: boolean): UpdateBunch {
    const update = this.updates.pop() ?? new UpdateBunch(this, channel);
    update.channel = channel;
    update.opens = opens;
    return update;
  }
}

/** What few updates need. One that was lost has extras too, if only empty ones. */
interface Extras {
  /** Each multicast, with the number of its event and the entry that it follows. */
  calls?: { event: number; name: string; after: SentProperty | undefined }[];
  wasRefused?: boolean;
  replaced?: number;
  otherPackets?: number[];
  undos?: (() => void)[];
  whenSettled?: (() => void)[];
}

export class UpdateBunch implements BunchWatcher {
  opens = false;
  newer: UpdateBunch | undefined;
  /** The packet of its first piece. */
  private packet: number | undefined;
  private first: SentProperty | undefined;
  private last: SentProperty | undefined;
  private extras: Extras | undefined;

  constructor(private readonly pool: UpdatePool, public channel: UnsettledUpdates) {}

  /** The ids of the packets that its pieces last left in. */
  get packets(): readonly number[] {
    return this.packet === undefined ? [] : [this.packet, ...this.extras?.otherPackets ?? []];
  }

  /** The numbers of the trace's events for the multicasts in it. */
  get calls(): readonly number[] | undefined {
    return this.extras?.calls?.map(({ event }) => event);
  }

  /** For the observer: the connection would not take it. */
  get wasRefused(): boolean {
    return this.extras?.wasRefused === true;
  }

  /** For the observer: the first lost packet whose piece has been sent again. */
  get replaced(): number | undefined {
    return this.extras?.replaced;
  }

  /** The property had been sent up to the comparison `since`. A `handle` is one part of it; a fast array has none. */
  add(replicator: PropertySender, property: ReplicatedProperty, handle?: number, since = 0): void {
    const sent = this.pool.entries.pop() ??
      { replicator, property, handle, since, tally: NO_TALLY, bits: 0, next: undefined };
    sent.replicator = replicator;
    sent.property = property;
    sent.handle = handle;
    sent.since = since;
    sent.tally = NO_TALLY;
    sent.next = undefined;
    if (this.last) this.last.next = sent;
    else this.first = sent;
    this.last = sent;
  }

  /** Gives the size of the property that was added last. It is counted if and when the bunch leaves. */
  charge(tally: Tally, bits: number): void {
    this.last!.tally = tally;
    this.last!.bits = bits;
  }

  /** `name` is such as `Door.Slam()`. */
  addCall(event: number, name: string): void {
    ((this.extras ??= {}).calls ??= []).push({ event, name, after: this.last });
  }

  /** What is in it, such as `Door.bOpen`. Only a trace and a dropped or corrupted packet need this. */
  get contents(): readonly string[] {
    const names = this.opens ? [`open ${this.channel.actor.name}`] : [];
    const listCallsAfter = (sent: SentProperty | undefined): void => {
      for (const { name, after } of this.extras?.calls ?? []) if (after === sent) names.push(name);
    };
    listCallsAfter(undefined);
    for (let sent = this.first; sent; sent = sent.next) {
      if (sent.tally !== NO_TALLY) names.push(sent.replicator.nameOf(sent.property));
      listCallsAfter(sent);
    }
    return names;
  }

  onLoss(undo: () => void): void {
    ((this.extras ??= {}).undos ??= []).push(undo);
  }

  /** `finish` runs once the update's fate is known. After a loss, that is after the undoing. */
  onSettled(finish: () => void): void {
    ((this.extras ??= {}).whenSettled ??= []).push(finish);
  }

  /** The connection has taken it, so it joins the channel's list. */
  accepted(): void {
    const { channel } = this;
    if (channel.newestUpdate) channel.newestUpdate.newer = this;
    else channel.oldestUpdate = this;
    channel.newestUpdate = this;
  }

  refused(): void {
    (this.extras ??= {}).wasRefused = true;
    this.lost();
  }

  left(usage: Usage): void {
    for (let sent = this.first; sent; sent = sent.next) if (sent.tally !== NO_TALLY) usage.add(sent.tally, sent.bits);
  }

  lost(): void {
    const { undos } = this.extras ??= {};
    for (let sent = this.first; sent; sent = sent.next) {
      if (sent.handle !== undefined) sent.replicator.rewind(sent.handle, sent.since);
      if (!this.isSuperseded(sent)) sent.replicator.noteLost(sent.property, this);
    }
    undos?.forEach((undo) => undo());
  }

  carriedBy(packet: number, replaced: number | undefined): void {
    if (replaced !== undefined) (this.extras ??= {}).replaced ??= replaced;
    if (this.packet === replaced) this.packet = packet;
    else {
      const extras = this.extras ??= {};
      extras.otherPackets = [...extras.otherPackets?.filter((other) => other !== replaced) ?? [], packet];
    }
  }

  settled(): void {
    const { channel, newer } = this;
    let older: UpdateBunch | undefined;
    for (let update = channel.oldestUpdate!; update !== this; update = update.newer!) older = update;
    if (older) older.newer = newer;
    else channel.oldestUpdate = newer;
    if (!newer) channel.newestUpdate = older;
    this.newer = undefined;
    this.extras?.whenSettled?.forEach((finish) => finish());
    this.release();
  }

  /** Gives it back to the pool, unless it has extras: then the observer may still ask about it. */
  release(): void {
    if (this.extras) return;
    for (let sent = this.first; sent; sent = sent.next) this.pool.entries.push(sent);
    this.packet = this.first = this.last = undefined;
    this.pool.updates.push(this);
  }

  /** Whether it has some part of a property that no later update has. */
  isNeededFor(replicator: PropertySender, property: ReplicatedProperty): boolean {
    return this.carries((sent) =>
      sent.replicator === replicator && sent.property === property && !this.isSuperseded(sent)
    );
  }

  private carries(matches: (sent: SentProperty) => boolean): boolean {
    for (let sent = this.first; sent; sent = sent.next) if (matches(sent)) return true;
    return false;
  }

  /** A later update of an array has only the elements that changed since, unless it is the resend. */
  private isSuperseded({ replicator, handle, since }: SentProperty): boolean {
    if (handle === undefined) return false;
    const isWhole = replicator.sendsWhole(handle);
    const covers = (sent: SentProperty): boolean =>
      sent.replicator === replicator && sent.handle === handle && (isWhole || sent.since <= since);
    for (let later = this.newer; later; later = later.newer) if (later.carries(covers)) return true;
    return false;
  }
}
