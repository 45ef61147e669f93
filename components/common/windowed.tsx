import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";

const PAGE = 100;

/** A few pages of a long list, around one item. It shifts a page at a time, so that rows seldom move. */
export interface ListWindow<Item> {
  readonly items: readonly Item[];
  readonly start: number;
  readonly total: number;
}

export function windowAround<Item>(items: readonly Item[], index: number): ListWindow<Item> {
  const start = items.length <= 3 * PAGE ? 0 : Math.max(0, Math.floor(index / PAGE) - 1) * PAGE;
  return { items: items.slice(start, start + 3 * PAGE), start, total: items.length };
}

export function WindowNotice({ shown: { items, start, total } }: { shown: ListWindow<unknown> }): JSX.Element | null {
  if (items.length === total) return null;
  return <p class="cap-notice">{STRINGS.network.window({ first: start + 1, last: start + items.length, total })}</p>;
}
