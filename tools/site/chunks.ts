/**
 * Which code travels together. esbuild makes a script for each set of entry points that share code, and counts what is
 * imported lazily as an entry point. That would cut the code into dozens of scripts, which compress badly. So each entry
 * point also imports the parts that are downloaded with it anyway, and thereby shares the whole of them.
 */
import { join } from "node:path";
import type * as esbuild from "esbuild";
import { CHECKOUT, slashedPath } from "./checkout.ts";

export const WORKER_ENTRY = "client/entry_points/worker.ts";
const SIMULATOR = "core/course/checking/scenario_runner.ts";
const RUNS_SCENARIOS = /^(client|core)\/(play|project)\/|stream_scenario|scenario_completion/;

/** Every page has this island. */
export const NAVIGATION = "islands/site_navigation.tsx";
const WORKBENCH = [
  "client/share/link_follower.ts",
  "components/bits/bit_total.tsx",
  "components/bits/bit_view.tsx",
  "components/bits/result_strip.tsx",
  "components/bits/use_highlight.ts",
  "components/common/use_previous.ts",
  "components/course/use_undo_key.ts",
  "components/course/versions_button.tsx",
  "components/editor/editor_pane.tsx",
  "components/layout/workbench.tsx",
  "components/site/share_button.tsx",
];
const EDITOR = "client/editor/source_editor.ts";
const NETWORK_FRAME = [
  "components/network/frame/network_views.tsx",
  "components/network/frame/packet_inspector.tsx",
  "components/network/frame/use_inspection.ts",
];

export function partsWithWorkerFile(file: string): string[] {
  return RUNS_SCENARIOS.test(file) ? [WORKER_ENTRY, SIMULATOR] : [WORKER_ENTRY];
}

export function partsWithPageFile(file: string): string[] {
  if (file.startsWith("components/network/")) return [NAVIGATION, ...WORKBENCH, ...NETWORK_FRAME];
  if (file.startsWith("client/editor/")) return [NAVIGATION, ...WORKBENCH, EDITOR];
  return [NAVIGATION];
}

export function importsOf(files: readonly string[]): string {
  return files.map((file) => `import ${JSON.stringify(`./${file}`)};`).join("");
}

/** Makes each file that is imported lazily import `partsWith` it too. */
export function keptWhole(partsWith: (file: string) => readonly string[]): esbuild.Plugin {
  return {
    name: "kept-whole",
    setup(build: esbuild.PluginBuild): void {
      build.onResolve(
        { filter: /^\./ },
        ({ kind, path, resolveDir }) =>
          kind === "dynamic-import"
            ? { path: slashedPath(CHECKOUT, join(resolveDir, path)), namespace: "lazy" }
            : undefined,
      );
      build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
        contents: `${importsOf(partsWith(path))} export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: CHECKOUT,
      }));
    },
  };
}
