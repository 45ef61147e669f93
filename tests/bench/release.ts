/**
 * Measures the first release beside the working tree, since machines differ too much to compare with a stored figure.
 * A row's script takes a tree's URL as its first argument, imports the core from there, and prints JSON.
 */
import { spawnSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { run } from "./benchmark.ts";

export const RELEASE = "d266345";
/** What a row says in place of the release's figure, in a shallow clone or a download. */
export const NO_RELEASE = `nothing: commit ${RELEASE} is not in this copy's history, so the target was NOT CHECKED`;

const WORKING_TREE = new URL("../../", import.meta.url).href;

function measureIn<Result>(tree: string, script: string, options: string[]): Result {
  const config = fileURLToPath(new URL("deno.json", WORKING_TREE));
  return JSON.parse(run(Deno.execPath(), ["run", "-q", "-A", "--config", config, script, tree, ...options]));
}

/** Runs `script` on the working tree, in a process of its own. */
export function measureNow<Result>(script: string, ...options: string[]): Result {
  return measureIn(WORKING_TREE, script, options);
}

/** The same on the release's core, or `undefined` if the history lacks it. */
export function measureRelease<Result>(script: string, ...options: string[]): Result | undefined {
  const folder = Deno.makeTempDirSync({ prefix: "replab-release-" });
  try {
    const archive = `${folder}/core.tar`;
    const git = ["-C", fileURLToPath(WORKING_TREE), "archive", "--output", archive, RELEASE, "core"];
    if (spawnSync("git", git).status !== 0) return undefined;
    run("tar", ["-xf", archive, "-C", folder]);
    return measureIn(pathToFileURL(`${folder}/`).href, script, options);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
