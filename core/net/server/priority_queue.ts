/**
 * Orders actors by priority, which Unreal does with a full sort. A full connection takes only the first few, so this
 * uses a binary heap, and the rest are never sorted. Of equal priorities, the one that was added first goes first.
 */

/** It keeps its arrays from one use to the next. */
export class PriorityQueue<Entry> {
  private readonly entries: Entry[] = [];
  /** The heap, as two columns: each place's priority, and the index of its entry. */
  private readonly priorities: number[] = [];
  private readonly indices: number[] = [];
  private size = 0;

  clear(): void {
    this.size = 0;
  }

  add(entry: Entry, priority: number): void {
    const index = this.size++;
    this.entries[index] = entry;
    this.priorities[index] = priority;
    this.indices[index] = index;
  }

  /** Takes the entries out, the highest priority first. It is no generator, since resuming one is slow. */
  drain(): IterableIterator<Entry> {
    for (let place = (this.size >> 1) - 1; place >= 0; place--) this.sink(place, place);
    return this;
  }

  [Symbol.iterator](): IterableIterator<Entry> {
    return this;
  }

  next(): IteratorResult<Entry> {
    const done = this.size === 0;
    const value = this.entries[this.indices[0] ?? 0];
    if (!done) this.sink(--this.size, 0);
    return { done, value } as IteratorResult<Entry>;
  }

  /** Moves what is at the place `from` to the place `to`, and then down as far as it belongs. */
  private sink(from: number, to: number): void {
    const { priorities, indices, size } = this;
    const priority = priorities[from];
    const index = indices[from];
    let place = to;
    for (let child = 2 * place + 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.precedes(child + 1, priorities[child], indices[child])) child++;
      if (!this.precedes(child, priority, index)) break;
      priorities[place] = priorities[child];
      indices[place] = indices[child];
      place = child;
    }
    priorities[place] = priority;
    indices[place] = index;
  }

  private precedes(place: number, priority: number, index: number): boolean {
    const own = this.priorities[place];
    return own > priority || (own === priority && this.indices[place] < index);
  }
}
