import { storedPreferences } from "../storage/preferences.ts";

/**
 * Leads from an address that names no language to the same page in the language that the user chose. A link inside the
 * site is left alone: it keeps the language of its page, or is itself the choice of English.
 */
export function openInChosenLanguage(): void {
  const { base = "/", languages = "" } = document.documentElement.dataset;
  const { origin, pathname, search, hash } = location;
  const prefixes = languages.split(" ").filter(Boolean);
  const path = pathname.slice(base.length);
  const { language = "" } = storedPreferences();
  if (!prefixes.includes(language) || prefixes.includes(path.split("/")[0])) return;
  if (!document.referrer.startsWith(origin + base)) location.replace(`${base}${language}/${path}${search}${hash}`);
}
