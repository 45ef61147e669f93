import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FunctionComponent } from "preact";
import { bundleIsland, bundleWorker } from "./bundles.ts";
import { CHECKOUT, filesIn, type SiteFiles } from "./checkout.ts";
import { setCurrentSite, type Site } from "./current_site.ts";
import { type Island, renderWithIslands } from "./islands.tsx";
import type { AppProps, RouteContext, RouteModule } from "./route_types.ts";

const APP_FILE = "_app.tsx";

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

async function renderPages(site: Site, islands: readonly Island[]): Promise<SiteFiles> {
  const { default: App } = await importFile<{ default: FunctionComponent<AppProps> }>("routes", APP_FILE);
  const pages = new Map<string, Uint8Array>();
  for (const file of filesIn("routes").filter((file) => file !== APP_FILE)) {
    const { default: Page, handler, exportedParams } = await importFile<RouteModule>("routes", file);
    setCurrentSite(site);
    for (const params of exportedParams?.() ?? [{}]) {
      const path = pagePath(file, params);
      const context = { url: new URL(site.base + path, "http://localhost"), params };
      const answer = handler?.GET(context);
      if (answer instanceof Response) throw new Error(`routes/${file} answered ${answer.status} for /${path}.`);
      const page = <App {...context} Component={() => <Page {...context} data={answer?.data} />} />;
      pages.set(`${path}index.html`, new TextEncoder().encode(renderWithIslands(page, islands)));
    }
  }
  return pages;
}

/** The whole site, in memory: static files, the worker, each island's scripts and each page. */
export async function exportSite(site: Site): Promise<SiteFiles> {
  const parts: SiteFiles[] = [
    new Map(filesIn("static").map((file) => [file, readFileSync(join(CHECKOUT, "static", file))])),
    await bundleWorker(),
  ];
  const islands: Island[] = [];
  for (const file of filesIn("islands")) {
    const { default: component } = await importFile<{ default: FunctionComponent }>("islands", file);
    const { files, entry } = await bundleIsland(file);
    islands.push({ file, component, scriptUrl: site.base + entry });
    parts.push(files);
  }
  parts.push(await renderPages(site, islands));
  return new Map(parts.flatMap((files) => [...files]));
}
