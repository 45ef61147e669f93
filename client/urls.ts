/** Below the site's base. Both hosts serve the worker's bundle here. */
export const WORKER_PATH = "scripts/worker.js";

export interface PageLink {
  readonly url: string;
  readonly title: string;
}

/** With a trailing slash, which every static host answers with the folder's index. */
export function lessonUrl(base: string, id: string): string {
  return `${base}lessons/${encodeURIComponent(id)}/`;
}

export function playgroundUrl(base: string): string {
  return `${base}playground/`;
}

export function createWorker(base: string): Worker {
  return new Worker(base + WORKER_PATH, { type: "module" });
}
