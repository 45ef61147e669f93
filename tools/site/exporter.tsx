import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FunctionComponent } from "preact";
import { digestOf } from "../lessons/figure_cache.ts";
import { publishedFiles } from "../lessons/links.ts";
import { bundleScripts, type Scripts } from "./bundles.ts";
import { CHECKOUT, filesIn, type SiteFiles } from "./checkout.ts";
import { setCurrentSite, type Site } from "./current_site.ts";
import { type Island, renderWithIslands } from "./islands.tsx";
import type { AppProps, RouteContext, RouteModule } from "./route_types.ts";

/** A site's files by their paths below its base. Each is made when it is asked for, since a page may run code. */
export type ExportedSite = ReadonlyMap<string, () => Promise<Uint8Array>>;

type Entry = [string, () => Promise<Uint8Array>];

const APP_FILE = "_app.tsx";
const SERVICE_WORKER_PATH = "service_worker.js";

let scripts: Promise<Scripts> | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** Routes read the site and the language from module state, so only one of them runs at a time. */
function inTurn<Result>(site: Site, work: () => Result | Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(() => {
    setCurrentSite(site);
    return work();
  });
  // A failure belongs to the caller of its own turn.
  lastTurn = turn.catch(() => {});
  return turn;
}

function importFile<Module>(folder: string, file: string): Promise<Module> {
  return import(pathToFileURL(join(CHECKOUT, folder, file)).href);
}

/** `lessons/[id].tsx` gives `lessons/ID/`, and `index.tsx` the empty path. */
function pagePath(routeFile: string, params: RouteContext["params"]): string {
  return routeFile.replace(/\.tsx$/, "/").replace(/(?<=^|\/)index\/$/, "").replace(/\[(\w+)\]/g, (_, name: string) => {
    if (params[name] === undefined) throw new Error(`routes/${routeFile} must give "${name}" in exportedParams().`);
    return params[name];
  });
}

async function listPages(site: Site, islands: readonly Island[]): Promise<Entry[]> {
  const { default: App } = await importFile<{ default: FunctionComponent<AppProps> }>("routes", APP_FILE);
  const pages: Entry[] = [];
  for (const file of filesIn("routes").filter((file) => file !== APP_FILE)) {
    const { default: Page, handler, exportedParams } = await importFile<RouteModule>("routes", file);
    for (const params of await inTurn(site, () => exportedParams?.() ?? [{}])) {
      const path = pagePath(file, params);
      const render = async (): Promise<Uint8Array> => {
        const context = { url: new URL(site.base + path, "http://localhost"), params };
        const answer = await handler?.GET(context);
        if (answer instanceof Response) throw new Error(`routes/${file} answered ${answer.status} for /${path}.`);
        const page = <App {...context} Component={() => <Page {...context} data={answer?.data} />} />;
        return new TextEncoder().encode(renderWithIslands(page, islands));
      };
      pages.push([`${path}index.html`, () => inTurn(site, render)]);
    }
  }
  return pages;
}

function fromDisk(path: string, file: string): Entry {
  return [path, () => Promise.resolve(readFileSync(file))];
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => made ??= make();
}

export async function readAll(site: ExportedSite): Promise<SiteFiles> {
  const files = new Map<string, Uint8Array>();
  for (const [path, read] of site) files.set(path, await read());
  return files;
}

/** The service worker is told what to keep for use offline, and a version that changes whenever any of that does. */
async function serviceWorker(script: string, kept: ExportedSite): Promise<Uint8Array> {
  const contents = await readAll(kept);
  const files = [...contents.keys()].map((path) => path.replace(/(?<=^|\/)index\.html$/, ""));
  const version = digestOf([...contents].flat());
  return new TextEncoder().encode(`const SITE = ${JSON.stringify({ version, files })};\n${script}`);
}

/** Static files, scripts, each page, and the images that lessons show. */
export async function exportSite(site: Site): Promise<ExportedSite> {
  const bundling = scripts ??= bundleScripts();
  const components = await Promise.all(
    filesIn("islands").map(async (file) => ({
      file,
      ...await importFile<{ default: FunctionComponent }>("islands", file),
    })),
  );
  const { files, islandEntries, serviceWorkerScript } = await bundling;
  const islands = components.map(({ file, default: component }) => ({
    file,
    component,
    scriptUrl: site.base + islandEntries.get(file),
  }));
  const application: Entry[] = [
    ...filesIn("static").map((file) => fromDisk(file, join(CHECKOUT, "static", file))),
    ...[...files].map(([path, contents]): Entry => [path, () => Promise.resolve(contents)]),
  ];
  const images = site.course.parsed.flatMap((loaded) =>
    publishedFiles(loaded, site.course).map((path) =>
      fromDisk(`lessons/${loaded.lesson.id}/${path}`, loaded.paths.get(path)!)
    )
  );
  const pages = (await listPages(site, islands)).map((
    [path, render],
  ): Entry => [path, site.isLive ? render : once(render)]);
  const everything = new Map([...application, ...images, ...pages]);
  // A live site's lessons change under the reader, so none of them is kept ahead of time.
  const kept = site.isLive ? new Map(application) : everything;
  return new Map([...everything, [SERVICE_WORKER_PATH, once(() => serviceWorker(serviceWorkerScript, kept))]]);
}
