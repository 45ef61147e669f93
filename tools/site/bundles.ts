import { join } from "node:path";
import * as esbuild from "esbuild";
import { WORKER_PATH } from "../../client/urls.ts";
import { CHECKOUT, type SiteFiles, slashedPath } from "./checkout.ts";

/** Nothing is written here: esbuild only needs a folder to name its outputs by. */
const OUTPUT = join(CHECKOUT, ".build");

async function bundle(options: esbuild.BuildOptions): Promise<SiteFiles> {
  try {
    const { outputFiles } = await esbuild.build({
      ...options,
      absWorkingDir: CHECKOUT,
      outdir: OUTPUT,
      bundle: true,
      format: "esm",
      target: "es2022",
      jsx: "automatic",
      jsxImportSource: "preact",
      minify: true,
      write: false,
    });
    return new Map(outputFiles.map(({ path, contents }) => [slashedPath(OUTPUT, path), contents]));
  } finally {
    // Its helper process would keep Deno from exiting.
    await esbuild.stop();
  }
}

export function bundleWorker(): Promise<SiteFiles> {
  return bundle({ entryPoints: [{ in: "client/worker.ts", out: WORKER_PATH.replace(/\.js$/, "") }] });
}

export interface IslandBundle {
  readonly files: SiteFiles;
  /** The path of the script that hydrates the island. */
  readonly entry: string;
}

/** `file` is relative to `islands/`. What the island imports lazily becomes a script of its own. */
export async function bundleIsland(file: string): Promise<IslandBundle> {
  const name = JSON.stringify(file);
  const contents = `import Island from ${JSON.stringify(`./islands/${file}`)};
    import { hydrateIslands } from "./tools/site/hydration.ts";
    hydrateIslands(${name}, Island);`;
  const files = await bundle({
    stdin: { contents, resolveDir: CHECKOUT },
    splitting: true,
    entryNames: "scripts/island-[hash]",
    chunkNames: "scripts/[name]-[hash]",
  });
  const entry = [...files.keys()].find((path) => path.startsWith("scripts/island-"));
  if (entry === undefined) throw new Error(`Bundling the island ${name} gave no entry script.`);
  return { files, entry };
}
