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
  noteDropped(property: ReplicatedProperty): void;
}

/** What one update of an actor carries, kept until its fate is known so that a loss can be undone. */
export class UpdateBunch implements BunchWatcher {
  calls: number[] | undefined;
  private names: string[] | undefined;
  private costs: { readonly tally: Tally; readonly bits: number }[] | undefined;
  private last: SentProperty | undefined;
  private otherUndos: (() => void)[] | undefined;
  private whenSettled: (() => void)[] | undefined;

  /** An opening bunch is reliable, so a drop loses nothing. */
  constructor(
    private readonly inFlight: { count: number },
    private readonly opens: boolean,
    private readonly usage: Usage,
  ) {}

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
    }
    for (const undo of this.otherUndos ?? []) undo();
  }

  dropped(): void {
    if (this.opens) return;
    for (let sent = this.last; sent; sent = sent.earlier) sent.replicator.noteDropped(sent.property);
  }

  settled(): void {
    this.inFlight.count--;
    for (const finish of this.whenSettled ?? []) finish();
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
