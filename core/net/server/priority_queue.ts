/**
 * Orders actors by priority, which Unreal does with a full sort. A full connection takes only the first few, so this
 * uses a binary heap, and the rest are never sorted.
 */

export function* byPriority<Entry extends { readonly priority: number }>(entries: readonly Entry[]): Generator<Entry> {
  const priorities = entries.map(({ priority }) => priority);
  const heap = entries.map((_, index) => index);
  const precedes = (first: number, second: number): boolean =>
    priorities[first] > priorities[second] || (priorities[first] === priorities[second] && first < second);
  const sink = (from: number, size: number): void => {
    const moving = heap[from];
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], moving)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = moving;
  };
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(at, heap.length);
  for (let size = heap.length - 1; size >= 0; size--) {
    yield entries[heap[0]];
    heap[0] = heap[size];
    sink(0, size);
  }
}
