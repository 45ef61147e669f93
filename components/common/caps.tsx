import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";

/** How many items any one list draws, so that a huge result cannot freeze the page. */
const MAX_ITEMS = 500;
const MAX_CHARACTERS = 400;

export function capped<Item>(items: readonly Item[]): readonly Item[] {
  return items.slice(0, MAX_ITEMS);
}

export function shortened(text: string, maxCharacters: number = MAX_CHARACTERS): string {
  return text.length > maxCharacters ? `${text.slice(0, maxCharacters)}…` : text;
}

/** Goes below a list that was drawn through `capped`. */
export function CapNotice({ items }: { items: readonly unknown[] }): JSX.Element | null {
  return items.length > MAX_ITEMS
    ? <p class="cap-notice">{STRINGS.site.capped({ shown: MAX_ITEMS, total: items.length })}</p>
    : null;
}
