import type { Span } from "../../core/wire/mod.ts";

/** A bunch, an object or a property: neighbouring fields whose paths begin alike. */
export interface FieldGroup {
  /** Identifies the group across edits, so that it stays folded. */
  readonly key: string;
  readonly name: string;
  readonly depth: number;
  /** Every field in it, however deep. */
  readonly spans: readonly Span[];
  readonly children: readonly (FieldGroup | Span)[];
}

export function isGroup(node: FieldGroup | Span): node is FieldGroup {
  return "children" in node;
}

/** Nests fields by their paths, in stream order. A lone struct's fields have no path, so they stay a flat list. */
export function fieldTree(spans: readonly Span[], depth = 0, outerKey = ""): (FieldGroup | Span)[] {
  const nodes: (FieldGroup | Span)[] = [];
  const occurrences = new Map<string, number>();
  for (let start = 0, end = 1; start < spans.length; start = end++) {
    const name: string | undefined = spans[start].path[depth];
    if (name === undefined) {
      nodes.push(spans[start]);
      continue;
    }
    // Two bunches of one actor, or two calls of one RPC, have the same path. The second repeats the first's header.
    const startsAgain = (span: Span): boolean =>
      span.role === "header" && span.label === spans[start].label && span.path.length === spans[start].path.length;
    while (end < spans.length && spans[end].path[depth] === name && !startsAgain(spans[end])) end++;
    occurrences.set(name, (occurrences.get(name) ?? 0) + 1);
    const key = `${outerKey}/${name} ${occurrences.get(name)}`;
    const inside = spans.slice(start, end);
    nodes.push({ key, name, depth, spans: inside, children: fieldTree(inside, depth + 1, key) });
  }
  return nodes;
}

export function dataOf(spans: readonly Span[]): Span[] {
  return spans.filter(({ role }) => role === "data");
}

export interface FieldRow {
  readonly node: FieldGroup | Span;
  readonly depth: number;
  /** Absent for a field, and for a group with nothing to list. */
  readonly isOpen?: boolean;
}

/** The one field of a property that has no other data and shares its name. Such a property is drawn as one row. */
export function soleValue({ depth, name, spans }: FieldGroup): Span | undefined {
  const data = dataOf(spans);
  return depth >= 2 && data.length === 1 && data[0].label === name ? data[0] : undefined;
}

/** The rows on show. `folded` has the keys of the groups that the user has closed. */
export function fieldRows(
  nodes: readonly (FieldGroup | Span)[],
  listsHeaders: boolean,
  folded: ReadonlySet<string>,
  depth = 0,
): FieldRow[] {
  return nodes.flatMap((node): FieldRow[] => {
    if (!isGroup(node)) return listsHeaders || node.role === "data" ? [{ node, depth }] : [];
    if (!listsHeaders && soleValue(node)) return [{ node, depth }];
    const inner = fieldRows(node.children, listsHeaders, folded, depth + 1);
    const isOpen = !folded.has(node.key);
    if (inner.length > 0) return [{ node, depth, isOpen }, ...isOpen ? inner : []];
    // A bunch that closes a channel, or an RPC with no parameters, has only header fields but still gets a row.
    return depth === 1 ? [] : [{ node, depth }];
  });
}
