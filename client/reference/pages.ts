import { STRINGS } from "../strings/mod.ts";
import { REFERENCE_STRINGS } from "../strings/reference_strings.ts";
import { referenceUrl } from "../site/urls.ts";

export interface ReferencePage {
  readonly url: string;
  readonly title: string;
  readonly summary: string;
}

/** Each page's folder, and its group of strings. */
const PAGES = { symptoms: "symptomIndex", conditions: "conditionTable", rpcs: "routingTable" } as const;
export type ReferencePageName = keyof typeof PAGES;

export function referencePage(base: string, name: ReferencePageName): ReferencePage {
  const { title, summary } = REFERENCE_STRINGS[PAGES[name]];
  return { url: `${referenceUrl(base)}${name}/`, title, summary };
}

export function referencePages(base: string): ReferencePage[] {
  return (Object.keys(PAGES) as ReferencePageName[]).map((name) => referencePage(base, name));
}

/** The list of the reference pages counts as one of them. */
export function referencePageAt(base: string, pathname: string): ReferencePage | undefined {
  const { title, summary } = STRINGS.reference;
  const path = pathname.replace(/\/?$/, "/");
  return [{ url: referenceUrl(base), title, summary }, ...referencePages(base)].find(({ url }) => url === path);
}
