/** A list whose entries keep their numbers when the oldest are forgotten, so that a live run's memory stays level. */
export class NumberedList<Entry> {
  /** Those that have not been forgotten, oldest first. */
  readonly kept: Entry[] = [];
  private forgotten = 0;

  /** The number that the next entry will get. */
  get count(): number {
    return this.forgotten + this.kept.length;
  }

  /** Returns the entry's number. */
  add(entry: Entry): number {
    return this.forgotten + this.kept.push(entry) - 1;
  }

  at(number: number): Entry | undefined {
    return this.kept[number - this.forgotten];
  }

  /** Changes an entry, unless it has been forgotten. */
  update(number: number, change: Partial<Entry & object>): void {
    const entry = this.at(number);
    if (entry) this.kept[number - this.forgotten] = { ...entry, ...change };
  }

  forgetWhile(isOld: (entry: Entry) => boolean): void {
    this.forgotten += dropWhile(this.kept, isOld);
  }
}

/** Takes entries off the front of `list`, and returns how many. */
export function dropWhile<Entry>(list: Entry[], isOld: (entry: Entry) => boolean): number {
  const first = list.findIndex((entry) => !isOld(entry));
  return list.splice(0, first < 0 ? list.length : first).length;
}
