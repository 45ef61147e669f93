import { ENGLISH } from "./english.ts";
import { type InterfaceTranslation, type Words, wordsOf } from "./templates.ts";

export type { InterfaceTranslation };

export const UNTRANSLATED: InterfaceTranslation = { language: "en", templates: {} };

/** The name of the `meta` element that brings a page's translation to its scripts. */
export const TRANSLATION_META = "replab-translation";

function translationOfPage(): InterfaceTranslation {
  const json = globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${TRANSLATION_META}"]`)?.content;
  return json ? JSON.parse(json) : UNTRANSLATED;
}

const PAGE_TRANSLATION = translationOfPage();
let translationSource = (): InterfaceTranslation => PAGE_TRANSLATION;

/** A browser has one page, and so one language. A server calls this once, to have each request's language looked up. */
export function setTranslationSource(source: () => InterfaceTranslation): void {
  translationSource = source;
}

export function currentTranslation(): InterfaceTranslation {
  return translationSource();
}

export function currentLanguage(): string {
  return currentTranslation().language;
}

/** The interface in the page's language. Read a text while rendering: one kept in a module's constant stays English. */
export const STRINGS: Words<typeof ENGLISH> = wordsOf(ENGLISH, currentTranslation);

/** For a key that comes from a result, and that the group may lack. */
export function wordFor(group: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(group, key) ? group[key] : undefined;
}

/** A time in a run, as text. Negative times belong to the set-up. */
export function timeText(ms: number): string {
  return ms < 0 ? STRINGS.network.setUp : STRINGS.network.time({ ms: Math.round(ms) });
}
