import { join } from "node:path";
import * as esbuild from "esbuild";
import { WORKER_PATH } from "../../client/urls.ts";
import { CHECKOUT, filesIn, type SiteFiles, slashedPath } from "./checkout.ts";

/** Nothing is written here: esbuild only needs a folder to name its outputs by. */
const OUTPUT = join(CHECKOUT, ".build");

/** `import { z }` brings in zod's messages in every language. It imports the English ones by another path. */
const withoutZodLocales: esbuild.Plugin = {
  name: "without-zod-locales",
  setup(build: esbuild.PluginBuild): void {
    build.onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {};" }));
  },
};

async function bundle(options: esbuild.BuildOptions): Promise<SiteFiles> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: CHECKOUT,
    outdir: OUTPUT,
    bundle: true,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    minify: true,
    chunkNames: "scripts/[name]-[hash]",
    plugins: [withoutZodLocales],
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

/** One module that needs no other file. `file` is relative to the checkout. */
export function bundleModule(file: string): Promise<string> {
  return withBundler(() => bundleToText(file, {}));
}

async function bundleWorkerAndPageScript(): Promise<SiteFiles> {
  const parts = await Promise.all([
    bundle({ entryPoints: [{ in: "client/worker.ts", out: WORKER_PATH.replace(/\.js$/, "") }], splitting: true }),
    bundle({ entryPoints: [{ in: "client/page_script.ts", out: "scripts/page" }], format: "iife" }),
  ]);
  return new Map(parts.flatMap((files) => [...files]));
}

/** The scripts that are not islands, which Fresh's builder does not bundle. */
export function bundleLooseScripts(): Promise<SiteFiles> {
  return withBundler(bundleWorkerAndPageScript);
}

/** `file` is relative to `islands/`. What the island imports lazily becomes a script of its own. */
async function bundleIsland(file: string): Promise<{ file: string; files: SiteFiles; entry: string }> {
  const name = JSON.stringify(file);
  const contents = `import Island from ${JSON.stringify(`./islands/${file}`)};
    import { hydrateIslands } from "./tools/site/hydration.ts";
    hydrateIslands(${name}, Island);`;
  const files = await bundle({
    stdin: { contents, resolveDir: CHECKOUT },
    splitting: true,
    entryNames: "scripts/island-[hash]",
  });
  const entry = [...files.keys()].find((path) => path.startsWith("scripts/island-"));
  if (entry === undefined) throw new Error(`Bundling the island ${name} gave no entry script.`);
  return { file, files, entry };
}

export interface Scripts {
  readonly files: SiteFiles;
  /** By an island's file: the path of the script that hydrates it. */
  readonly islandEntries: ReadonlyMap<string, string>;
  /** It still lacks its `SITE`. */
  readonly serviceWorkerScript: string;
}

export function bundleScripts(): Promise<Scripts> {
  return withBundler(async () => {
    const [loose, islands, serviceWorkerScript] = await Promise.all([
      bundleWorkerAndPageScript(),
      Promise.all(filesIn("islands").map(bundleIsland)),
      bundleToText("client/service_worker.ts", { format: "iife" }),
    ]);
    return {
      files: new Map([...loose, ...islands.flatMap(({ files }) => [...files])]),
      islandEntries: new Map(islands.map(({ file, entry }) => [file, entry])),
      serviceWorkerScript,
    };
  });
}
