/** A list whose entries keep their numbers when others are forgotten, so that a long run's memory stays level. */

/** So many entries may gather before it is worth looking for those that can go. */
const LEAST_TO_THIN = 1024;

export class NumberedList<Entry> {
  /** Those that the last `thin` spared, oldest first. */
  private readonly spared = new Map<number, Entry>();
  /** Those added since. */
  private latest: Entry[] = [];
  private firstOfLatest = 0;

  /** The number that the next entry will get. */
  get count(): number {
    return this.firstOfLatest + this.latest.length;
  }

  get keptCount(): number {
    return this.spared.size + this.latest.length;
  }

  /** Whether it has at least doubled since it was thinned, so that thinning costs little for each entry. */
  get isWorthThinning(): boolean {
    return this.latest.length >= Math.max(this.spared.size, LEAST_TO_THIN);
  }

  /** Returns the entry's number. */
  add(entry: Entry): number {
    return this.firstOfLatest + this.latest.push(entry) - 1;
  }

  at(number: number): Entry | undefined {
    return number >= this.firstOfLatest ? this.latest[number - this.firstOfLatest] : this.spared.get(number);
  }

  /** Those that have not been forgotten, from the number `first` on. */
  from(first: number): Entry[] {
    const spared = [...this.spared].flatMap(([number, entry]) => number >= first ? [entry] : []);
    return spared.concat(this.latest.slice(Math.max(first - this.firstOfLatest, 0)));
  }

  /** Forgets all but the entries that are needed. `isNeeded` sees each once, oldest first. */
  thin(isNeeded: (number: number, entry: Entry) => boolean): void {
    const { spared, latest, firstOfLatest } = this;
    for (const [number, entry] of spared) if (!isNeeded(number, entry)) spared.delete(number);
    latest.forEach((entry, index) => {
      if (isNeeded(firstOfLatest + index, entry)) spared.set(firstOfLatest + index, entry);
    });
    this.firstOfLatest = this.count;
    this.latest = [];
  }
}

/** Takes entries off the front of `list`, and returns them. */
export function dropWhile<Entry>(list: Entry[], isOld: (entry: Entry) => boolean): Entry[] {
  const first = list.findIndex((entry) => !isOld(entry));
  return list.splice(0, first < 0 ? list.length : first);
}
