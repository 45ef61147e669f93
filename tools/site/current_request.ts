/**
 * The site and the language of the page that is being rendered. Both hosts wrap each request in `inRequest`, so
 * requests that overlap never see each other's, and the order in which a host calls a route's parts does not matter.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { type InterfaceTranslation, setTranslationSource, UNTRANSLATED } from "../../client/strings/mod.ts";
import { flatTemplates } from "../../client/strings/translation_file.ts";
import type { Course } from "../lessons/course.ts";

/** What the routes render. */
export interface Site {
  /** The path that the site is published under, with a slash at each end. */
  readonly base: string;
  readonly course: Course;
  readonly hidesSolutions?: boolean;
  /** Served by `start`, which follows the course's files and measures figures off the main thread. */
  readonly isLive?: boolean;
  /** Fresh's pages have no offline copy, and no content security policy, which would block Fresh's inline script. */
  readonly isServedByFresh?: boolean;
}

const requests = new AsyncLocalStorage<{ readonly site: Site; readonly translation: InterfaceTranslation }>();

setTranslationSource(() => requests.getStore()?.translation ?? UNTRANSLATED);

/** The first part of a path names its language, as in `/ko/lessons/ID`. English has no such prefix. */
function translationAt({ base, course }: Site, pathname: string): InterfaceTranslation {
  const [prefix] = pathname.slice(base.length).split("/");
  const language = course.languages.includes(prefix) ? prefix : UNTRANSLATED.language;
  const tables = course.strings[language] ?? [];
  return { language, templates: Object.fromEntries(tables.flatMap((table) => flatTemplates(table))) };
}

/** In `work` and all that it awaits, `currentSite()` gives `site`, and texts and links are in the path's language. */
export function inRequest<Result>(site: Site, pathname: string, work: () => Result): Result {
  return requests.run({ site, translation: translationAt(site, pathname) }, work);
}

export function currentSite(): Site {
  const request = requests.getStore();
  if (request === undefined) throw new Error("currentSite() was called outside inRequest().");
  return request.site;
}
