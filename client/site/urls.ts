import type { Place } from "../storage/last_place.ts";
import { currentLanguage, UNTRANSLATED } from "../strings/mod.ts";

/** Below the site's base. Both hosts serve the worker's bundle here. */
export const WORKER_PATH = "scripts/worker.js";
export const PAGE_SCRIPT_PATH = "scripts/page.js";

export interface PageLink {
  readonly url: string;
  readonly title: string;
}

/** Every page of a language is below this: `/ko/`, or for English the base itself. Scripts and styles are not. */
export function homeUrl(base: string, language: string = currentLanguage()): string {
  return language === UNTRANSLATED.language ? base : `${base}${language}/`;
}

/** With a trailing slash, which every static host answers with the folder's index. */
export function lessonUrl(base: string, id: string, language?: string): string {
  return `${homeUrl(base, language)}lessons/${encodeURIComponent(id)}/`;
}

/** A lesson's address carries the learning path, so that it lasts through a reload, a new tab or a link. */
export function placeUrl(base: string, { lesson, path }: Place): string {
  return lessonUrl(base, lesson) + (path === undefined ? "" : `?path=${encodeURIComponent(path)}`);
}

/** In a browser: the id of the learning path that the page's address names. */
export function pathInAddress(): string | undefined {
  return new URLSearchParams(location.search).get("path") ?? undefined;
}

export function playgroundUrl(base: string): string {
  return `${homeUrl(base)}playground/`;
}

/** After the playground's address, it opens an empty workspace that asks for a project. */
export const AUDIT_FRAGMENT = "#audit";

/** After the playground's address, it opens that example. */
export function exampleFragment(id: string): string {
  return `#example=${encodeURIComponent(id)}`;
}

export function referenceUrl(base: string): string {
  return `${homeUrl(base)}reference/`;
}

/** The `IndexedLesson`s of a language, as JSON. */
export function courseIndexUrl(base: string, language?: string): string {
  return `${homeUrl(base, language)}course_index.json`;
}

export function createWorker(base: string): Worker {
  return new Worker(base + WORKER_PATH, { type: "module" });
}

/** In a browser: the base of the site that the page belongs to. */
export function pageBase(): string {
  return document.documentElement.dataset.base ?? "/";
}
