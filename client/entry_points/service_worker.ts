/** The exporter gives this: a hash of the whole site, and every path below its base. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

// TypeScript cannot load the library of service workers beside that of pages, so the little that is used is named here.
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Several courses may share one host. */
const CACHE_PREFIX = `replab ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;
const PARALLEL_DOWNLOADS = 4;
/** A network that neither answers nor fails, as on a train, gets this long before the copy is used. */
const PATIENCE_MS = 4000;

/**
 * Caches the whole site. A missing file is skipped, but a lost connection fails the install, which the browser tries
 * again.
 */
async function copySite(): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = [...SITE.files];
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, async () => {
    for (let path = paths.pop(); path !== undefined; path = paths.pop()) {
      const url = scope + path.split("/").map(encodeURIComponent).join("/");
      const response = await fetch(url, { cache: "no-cache" });
      // A browser refuses a redirected response for a navigation, so the body is put in a new one.
      if (response.ok) await cache.put(keyOf(url), new Response(response.body, response));
    }
  }));
  await worker.skipWaiting();
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** The build before this one stays, since a page that is still open may yet load a script of it. */
async function dropOldCopies(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A page has one key, with or without its last slash, `index.html` or a query. */
function keyOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/(index\.html)?$/, "");
}

/** The network comes first, so that a new build shows at once. */
async function answer(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, patience]);
  const isPage = request.mode === "navigate";
  if (response && response.status < (isPage ? 500 : 400)) return response;
  const key = keyOf(request.url);
  const copy = await caches.match(key, { cacheName: CACHE }) ?? (isPage ? undefined : await caches.match(key));
  return copy ?? await fresh ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(copySite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // What `deno task start` tells an open page is never kept.
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}_live/`)) {
    event.respondWith(answer(event.request));
  }
});

export {};
