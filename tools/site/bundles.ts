import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { WORKER_PATH } from "../../client/site/urls.ts";
import { moduleOutlines } from "../../core/unreal/modules/preloaded.ts";
import { BUILD_TARGETS } from "./browsers.ts";
import { CHECKOUT, filesIn, type SiteFiles, slashedPath } from "./checkout.ts";
import { importsOf, keptWhole, NAVIGATION, partsWithPageFile, partsWithWorkerFile, WORKER_ENTRY } from "./chunks.ts";

/** Nothing is written here: esbuild only needs a folder to name its outputs by. */
const OUTPUT = join(CHECKOUT, ".build");

/** `import { z }` brings in zod's messages in every language. It imports the English ones by another path. */
const withoutZodLocales: esbuild.Plugin = {
  name: "without-zod-locales",
  setup(build: esbuild.PluginBuild): void {
    build.onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {};" }));
  },
};

/** Leaves the engine's modules, but for Core, to be downloaded when a program names them. */
const modulesOnDemand: esbuild.Plugin = {
  name: "modules-on-demand",
  setup(build: esbuild.PluginBuild): void {
    build.onLoad({ filter: /[\\/]unreal[\\/]modules[\\/]preloaded\.ts$/ }, () => ({
      contents: `import { CORE } from "./core/mod.ts";
        export const PRELOADED = { Core: CORE };
        export const moduleOutlines = () => ${JSON.stringify(moduleOutlines())};`,
    }));
    // A page never shows the engine's headers, so their comments and indents need not travel.
    build.onLoad({ filter: /\.h$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^\s*(\/\/.*\s*)*/gm, ""),
      loader: "text",
    }));
  },
};

async function bundle(options: esbuild.BuildOptions): Promise<SiteFiles> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: CHECKOUT,
    outdir: OUTPUT,
    bundle: true,
    format: "esm",
    target: BUILD_TARGETS,
    jsx: "automatic",
    jsxImportSource: "preact",
    minify: true,
    charset: "utf8",
    chunkNames: "scripts/[name]-[hash]",
    plugins: [withoutZodLocales, modulesOnDemand],
    ...options,
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [slashedPath(OUTPUT, path), contents]));
}

/** esbuild's helper process would keep Deno from exiting. */
async function withBundler<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } finally {
    await esbuild.stop();
  }
}

async function bundleToText(file: string, options: esbuild.BuildOptions): Promise<string> {
  const [contents] = (await bundle({ entryPoints: [file], ...options })).values();
  return new TextDecoder().decode(contents);
}

/** One module that needs no other file, so it holds every module of the engine. `file` is relative to the checkout. */
export function bundleModule(file: string): Promise<string> {
  return withBundler(() => bundleToText(file, { plugins: [withoutZodLocales] }));
}

async function bundleWorkerAndPageScript(): Promise<SiteFiles> {
  const parts = await Promise.all([
    bundle({
      entryPoints: [{ in: WORKER_ENTRY, out: WORKER_PATH.replace(/\.js$/, "") }],
      splitting: true,
      plugins: [keptWhole(partsWithWorkerFile), withoutZodLocales, modulesOnDemand],
    }),
    bundle({ entryPoints: [{ in: "client/entry_points/page_script.ts", out: "scripts/page" }], format: "iife" }),
  ]);
  return new Map(parts.flatMap((files) => [...files]));
}

/** The scripts that are not islands, which Fresh's builder does not bundle. */
export function bundleLooseScripts(): Promise<SiteFiles> {
  return withBundler(bundleWorkerAndPageScript);
}

/** Makes `island:FILE` the script that hydrates `islands/FILE`. */
const islandScripts: esbuild.Plugin = {
  name: "island-scripts",
  setup(build: esbuild.PluginBuild): void {
    build.onResolve(
      { filter: /^island:/ },
      ({ path }) => ({ path: path.slice("island:".length), namespace: "island" }),
    );
    build.onLoad({ filter: /./, namespace: "island" }, ({ path }) => ({
      contents: `${importsOf([NAVIGATION])}
        import Island from ${JSON.stringify(`./islands/${path}`)};
        import { hydrateIslands } from "./tools/site/hydration.ts";
        hydrateIslands(${JSON.stringify(path)}, Island);`,
      resolveDir: CHECKOUT,
    }));
  },
};

/** Islands share the scripts of what they have in common, and what one imports lazily becomes a script of its own. */
async function bundleIslands(): Promise<Pick<Scripts, "files" | "islandEntries">> {
  const entryPoints = filesIn("islands").map((file, index) => ({ file, in: `island:${file}`, out: `island${index}` }));
  const files = await bundle({
    entryPoints: entryPoints.map(({ file: _file, ...entry }) => entry),
    splitting: true,
    entryNames: "scripts/[name]-[hash]",
    plugins: [islandScripts, keptWhole(partsWithPageFile), withoutZodLocales, modulesOnDemand],
  });
  const scriptOf = (name: string): string => [...files.keys()].find((path) => path.startsWith(`scripts/${name}-`))!;
  return { files, islandEntries: new Map(entryPoints.map(({ file, out }) => [file, scriptOf(out)])) };
}

export interface Scripts {
  readonly files: SiteFiles;
  /** By an island's file: the path of the script that hydrates it. */
  readonly islandEntries: ReadonlyMap<string, string>;
  /** The service worker's code. The exporter puts the definition of `SITE` before it. */
  readonly serviceWorkerScript: string;
}

export function bundleScripts(): Promise<Scripts> {
  return withBundler(async () => {
    const [loose, islands, serviceWorkerScript] = await Promise.all([
      bundleWorkerAndPageScript(),
      bundleIslands(),
      bundleToText("client/entry_points/service_worker.ts", { format: "iife" }),
    ]);
    return { ...islands, files: new Map([...loose, ...islands.files]), serviceWorkerScript };
  });
}
