/**
 * Posts a trace's spans as rows of numbers. A run can have tens of thousands, made of a few hundred different texts, and
 * copying them between threads as objects takes a fifth as long as the run.
 */
import { entryOf } from "../../core/net/trace/entry_of.ts";
import type { Trace } from "../../core/net/trace/trace.ts";
import { makeSpan, type Span } from "../../core/wire/spans.ts";

/** A span's start and length, and its indices among the texts (twice), the paths and the origins. */
const ROW_LENGTH = 6;

type Origin = Pick<Span, "role" | "file" | "line" | "column" | "note">;

interface PackedSpans {
  /** How many spans each packet has, or -1 if it has no labels. */
  readonly counts: readonly number[];
  readonly rows: Int32Array;
  readonly texts: readonly string[];
  readonly paths: readonly Span["path"][];
  readonly origins: readonly Origin[];
}

interface WithTrace {
  readonly trace?: Trace;
  readonly packedSpans?: PackedSpans;
}

interface Branch {
  index: number | undefined;
  next: Map<unknown, Branch> | undefined;
}

function branchAt(from: Branch, key: unknown): Branch {
  return entryOf(from.next ??= new Map<unknown, Branch>(), key, () => ({ index: undefined, next: undefined }));
}

/** Lists each different item once. An item is known by a sequence of keys. */
class Table<Item> {
  readonly items: Item[] = [];
  private readonly root: Branch = { index: undefined, next: undefined };

  /** Without `keys`, the item is its own key. */
  indexOf(item: Item, keys?: readonly unknown[]): number {
    const branch = keys ? keys.reduce<Branch>(branchAt, this.root) : branchAt(this.root, item);
    return branch.index ??= this.items.push(item) - 1;
  }
}

function haveSamePath({ path }: Span, other: Span | undefined): boolean {
  return path.length === other?.path.length && path.every((name, depth) => name === other.path[depth]);
}

function haveSameOrigin({ role, file, line, column, note }: Span, other: Span | undefined): boolean {
  return role === other?.role && line === other.line && column === other.column && file === other.file &&
    note === other.note;
}

/** The worker's side. A result without a trace stays as it is. */
export function packSpans<Result>(result: Result): Result {
  const trace = (result as WithTrace | undefined)?.trace;
  if (!trace) return result;
  const counts = trace.packets.map(({ spans }) => spans?.length ?? -1);
  const rows = new Int32Array(ROW_LENGTH * counts.reduce((sum, count) => sum + Math.max(count, 0), 0));
  const [texts, paths, origins] = [new Table<string>(), new Table<Span["path"]>(), new Table<Origin>()];
  let row = 0;
  let last: Span | undefined;
  for (const { spans = [] } of trace.packets) {
    for (const span of spans) {
      const { start, length, label, value, path, role, file, line, column, note } = span;
      rows[row] = start;
      rows[row + 1] = length;
      rows[row + 2] = texts.indexOf(label);
      rows[row + 3] = texts.indexOf(value);
      // Neighbours mostly share these two.
      rows[row + 4] = haveSamePath(span, last) ? rows[row + 4 - ROW_LENGTH] : paths.indexOf(path, path);
      rows[row + 5] = haveSameOrigin(span, last)
        ? rows[row + 5 - ROW_LENGTH]
        : origins.indexOf({ role, file, line, column, note }, [role, file, line, column, note]);
      row += ROW_LENGTH;
      last = span;
    }
  }
  return {
    ...result,
    trace: { ...trace, packets: trace.packets.map((packet) => ({ ...packet, spans: undefined })) },
    packedSpans: { counts, rows, texts: texts.items, paths: paths.items, origins: origins.items },
  };
}

/** The page's side. */
export function unpackSpans<Result>(posted: Result): Result {
  if (!(posted as WithTrace | undefined)?.packedSpans) return posted;
  const { packedSpans, trace, ...rest } = posted as Required<WithTrace>;
  const { counts, rows, texts, paths, origins } = packedSpans;
  let row = 0;
  const packets = trace.packets.map((packet, id) => {
    if (counts[id] < 0) return packet;
    const spans: Span[] = [];
    for (; spans.length < counts[id]; row += ROW_LENGTH) {
      const [label, value] = [texts[rows[row + 2]], texts[rows[row + 3]]];
      spans.push(makeSpan(rows[row], rows[row + 1], label, value, paths[rows[row + 4]], origins[rows[row + 5]]));
    }
    return { ...packet, spans };
  });
  return { ...rest, trace: { ...trace, packets } } as Result;
}
