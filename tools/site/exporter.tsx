import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FunctionComponent, VNode } from "preact";
import { jsxTemplate } from "preact/jsx-runtime";
import { renderToString } from "preact-render-to-string";
import { courseIndexUrl } from "../../client/site/urls.ts";
import { digestOf } from "../lessons/figure_cache.ts";
import { bundleScripts } from "./bundles.ts";
import { CHECKOUT, filesIn, type SiteFiles } from "./checkout.ts";
import { indexOfSite } from "./course_index.ts";
import { inRequest, type Site } from "./current_request.ts";
import { type Island, renderWithIslands } from "./islands.tsx";
import { lessonImages } from "./lesson_images.ts";
import { NotFoundPage } from "./not_found_page.tsx";
import type { AppProps, RouteContext, RouteModule } from "./route_types.ts";
import { headersFile } from "./security_policy.ts";
import { JOINED_SHEETS, joinedText } from "./style_sheets.ts";

/** A site's files by their paths below its base. Each is made when it is asked for, since a page may run code. */
export type ExportedSite = ReadonlyMap<string, () => Promise<Uint8Array>>;

type ExportedFile = [string, () => Promise<Uint8Array>];

const APP_FILE = "_app.tsx";
const SERVICE_WORKER_PATH = "service_worker.js";

const bundledScripts = once(bundleScripts);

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

/** In Fresh's order: the page is rendered to text first, and only then `_app.tsx` around that text. */
async function renderDocument(page: VNode, context: RouteContext, islands: readonly Island[]): Promise<Uint8Array> {
  const { default: App } = await importFile<{ default: FunctionComponent<AppProps> }>("routes", APP_FILE);
  const body = renderWithIslands(page, islands);
  const html = renderToString(<App {...context} Component={() => jsxTemplate([body])} />);
  return new TextEncoder().encode(`<!DOCTYPE html>${html}`);
}

async function listPages(site: Site, islands: readonly Island[]): Promise<ExportedFile[]> {
  const pages: ExportedFile[] = [];
  for (const file of filesIn("routes").filter((file) => file !== APP_FILE)) {
    const { default: Page, handler, exportedParams } = await importFile<RouteModule>("routes", file);
    for (const params of inRequest(site, site.base, () => exportedParams?.() ?? [{}])) {
      const path = pagePath(file, params);
      const context = { url: new URL(site.base + path, "http://localhost"), params };
      const render = async (): Promise<Uint8Array> => {
        const answer = await handler?.GET(context);
        if (answer instanceof Response) throw new Error(`routes/${file} answered ${answer.status} for /${path}.`);
        return renderDocument(<Page {...context} data={answer?.data} />, context, islands);
      };
      pages.push([`${path}index.html`, () => inRequest(site, context.url.pathname, render)]);
    }
  }
  return pages;
}

async function loadIslands({ base }: Site): Promise<Island[]> {
  const [{ islandEntries }, ...modules] = await Promise.all([
    bundledScripts(),
    ...filesIn("islands").map(async (file) => ({
      file,
      ...await importFile<{ default: FunctionComponent }>("islands", file),
    })),
  ]);
  return modules.map(({ file, default: component }) => ({
    file,
    component,
    scriptUrl: base + islandEntries.get(file),
  }));
}

/** The page for a path that leads nowhere. A build has no such file, since its web server has a page of its own. */
export async function renderNotFound(site: Site, url: URL): Promise<Uint8Array> {
  const islands = await loadIslands(site);
  return inRequest(site, url.pathname, () => renderDocument(<NotFoundPage />, { url, params: {} }, islands));
}

function fromDisk(path: string, file: string): ExportedFile {
  return [path, () => Promise.resolve(readFileSync(file))];
}

function fromText(path: string, make: () => string): ExportedFile {
  return [path, () => Promise.resolve(new TextEncoder().encode(make()))];
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => made ??= make();
}

export async function readAll(site: ExportedSite, onRead?: (count: number) => void): Promise<SiteFiles> {
  const files = new Map<string, Uint8Array>();
  for (const [path, read] of site) {
    files.set(path, await read());
    onRead?.(files.size);
  }
  return files;
}

/** The service worker is told what to keep for use offline, and a version that changes whenever any of that does. */
async function serviceWorker(script: string, kept: ExportedSite): Promise<Uint8Array> {
  const contents = await readAll(kept);
  const files = [...contents.keys()].map((path) => path.replace(/(?<=^|\/)index\.html$/, ""));
  const version = digestOf([...contents].flat());
  return new TextEncoder().encode(`const SITE = ${JSON.stringify({ version, files })};\n${script}`);
}

/** Static files, scripts, each page, the search's index, and the images that lessons show. */
export async function exportSite(site: Site): Promise<ExportedSite> {
  const islands = await loadIslands(site);
  const { files, serviceWorkerScript } = await bundledScripts();
  const application: ExportedFile[] = [
    ...filesIn("static").map((path) => fromDisk(path, join(CHECKOUT, "static", path))),
    ...JOINED_SHEETS.map((sheet) => fromText(sheet, () => joinedText(sheet))),
    ...[...files].map(([path, contents]): ExportedFile => [path, () => Promise.resolve(contents)]),
  ];
  const images = site.course.parsed.flatMap((loaded) => [...lessonImages(loaded, site.course)])
    .map(([path, file]) => fromDisk(path, file));
  const pages = (await listPages(site, islands)).map((
    [path, render],
  ): ExportedFile => [path, site.isLive ? render : once(render)]);
  const indexes = site.course.languages.map((language) =>
    fromText(courseIndexUrl("", language), () => JSON.stringify(indexOfSite(site, language)))
  );
  const everything = new Map([...application, ...images, ...indexes, ...pages]);
  // A live site's lessons can change at any time, so none of them is kept ahead of time.
  const kept = site.isLive ? new Map(application) : everything;
  return new Map([
    ...everything,
    [SERVICE_WORKER_PATH, once(() => serviceWorker(serviceWorkerScript, kept))],
    fromText("_headers", () => headersFile(site.base)),
  ]);
}
