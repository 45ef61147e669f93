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
  noteLost(property: ReplicatedProperty, update: UpdateBunch): void;
}

/** What one update of an actor carries, kept until its fate is known so that a loss can be undone. */
export class UpdateBunch implements BunchWatcher {
  calls: number[] | undefined;
  /** For the observer: the connection would not take it. */
  wasRefused = false;
  /** For the observer: the first lost packet whose piece has been sent again. */
  replaced: number | undefined;
  /** The packet of its first piece, and those of any others. */
  private packet: number | undefined;
  private otherPackets: number[] | undefined;
  private names: string[] | undefined;
  private costs: { readonly tally: Tally; readonly bits: number }[] | undefined;
  private last: SentProperty | undefined;
  private otherUndos: (() => void)[] | undefined;
  private whenSettled: (() => void)[] | undefined;

  /** `unsettled` is the channel's list of updates whose fate is not yet known, oldest first. */
  constructor(
    private readonly unsettled: UpdateBunch[],
    readonly opens: boolean,
    private readonly usage: Usage,
  ) {}

  /** The ids of the packets that its pieces last left in. */
  get packets(): readonly number[] {
    return this.packet === undefined ? [] : [this.packet, ...this.otherPackets ?? []];
  }

  /** The property had been sent up to the comparison `since`. A `handle` is one part of it; a fast array has none. */
  add(replicator: PropertySender, property: ReplicatedProperty, handle?: number, since = 0): void {
    this.last = { replicator, property, handle, since, earlier: this.last };
  }

  /** Lists something in the bunch, such as `Door.bOpen`, for the trace. */
  list(name: string): void {
    if (this.names) this.names.push(name);
    else this.names = [name];
  }

  /** Adds `bits` to a property's total, if and when the bunch leaves. */
  charge(tally: Tally, bits: number): void {
    (this.costs ??= []).push({ tally, bits });
  }

  left(): void {
    for (const { tally, bits } of this.costs ?? []) this.usage.add(tally, bits);
    this.costs = undefined;
  }

  /** It is not kept while the update is on its way. */
  takeContents(): readonly string[] {
    const { names = [] } = this;
    this.names = undefined;
    return names;
  }

  onLoss(undo: () => void): void {
    (this.otherUndos ??= []).push(undo);
  }

  /** `finish` runs once the update's fate is known. After a loss, that is after the undoing. */
  onSettled(finish: () => void): void {
    (this.whenSettled ??= []).push(finish);
  }

  lost(): void {
    for (let sent = this.last; sent; sent = sent.earlier) {
      if (sent.handle !== undefined) sent.replicator.rewind(sent.handle, sent.since);
      if (!this.isSuperseded(sent)) sent.replicator.noteLost(sent.property, this);
    }
    for (const undo of this.otherUndos ?? []) undo();
  }

  carriedBy(packet: number, replaced: number | undefined): void {
    this.replaced ??= replaced;
    if (this.packet === replaced) this.packet = packet;
    else this.otherPackets = [...this.otherPackets?.filter((other) => other !== replaced) ?? [], packet];
  }

  settled(): void {
    this.unsettled.splice(this.unsettled.indexOf(this), 1);
    for (const finish of this.whenSettled ?? []) finish();
  }

  /** Whether it has some part of a property that no later update has. */
  isNeededFor(replicator: PropertySender, property: ReplicatedProperty): boolean {
    return this.carries((sent) =>
      sent.replicator === replicator && sent.property === property && !this.isSuperseded(sent)
    );
  }

  private carries(matches: (sent: SentProperty) => boolean): boolean {
    for (let sent = this.last; sent; sent = sent.earlier) if (matches(sent)) return true;
    return false;
  }

  /** A later update of an array has only the elements that changed since, unless it is the resend. */
  private isSuperseded({ replicator, handle, since }: SentProperty): boolean {
    const index = this.unsettled.indexOf(this);
    if (handle === undefined || index < 0) return false;
    const isWhole = replicator.sendsWhole(handle);
    const covers = (sent: SentProperty): boolean =>
      sent.replicator === replicator && sent.handle === handle && (isWhole || sent.since <= since);
    return this.unsettled.some((later, at) => at > index && later.carries(covers));
  }
}

/** A linked list, since a large run holds thousands of updates and most have one entry. */
interface SentProperty {
  readonly replicator: PropertySender;
  readonly property: ReplicatedProperty;
  readonly handle: number | undefined;
  readonly since: number;
  readonly earlier: SentProperty | undefined;
}
