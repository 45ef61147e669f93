/**
 * What a scenario keeps from one client for a while, so that a race happens on purpose. A held actor is late as if its
 * packets kept being lost. A held property is late as if the updates that carried it were.
 */

interface Hold {
  /** Sends the bunches that wait, oldest first. */
  readonly waiting: (() => void)[];
  hasDelayed: boolean;
}

/** Names are as in the trace: `Door`, `Door.bOpen` or `Door.Lock.Code`. The actor need not exist yet. */
export class HeldBack {
  private readonly holds = new Map<string, Hold>();

  get isEmpty(): boolean {
    return this.holds.size === 0;
  }

  has(name: string): boolean {
    return !this.isEmpty && this.holds.has(name);
  }

  /** Whether the actor, or any property of it, is held. */
  touches(actor: string): boolean {
    return !this.isEmpty && [...this.holds.keys()].some((name) => name.split(".")[0] === actor);
  }

  hold(name: string): void {
    if (!this.has(name)) this.holds.set(name, { waiting: [], hasDelayed: false });
  }

  /** Asked when `name` has something to send. If it is held, `send` runs once it is let through. */
  delays(name: string, send?: () => void): boolean {
    if (!this.has(name)) return false;
    const hold = this.holds.get(name)!;
    hold.hasDelayed = true;
    if (send) hold.waiting.push(send);
    return true;
  }

  /** Returns whether holding it made anything late. */
  letThrough(name: string): boolean {
    const hold = this.holds.get(name);
    this.holds.delete(name);
    for (const send of hold?.waiting ?? []) send();
    return hold?.hasDelayed ?? false;
  }
}
