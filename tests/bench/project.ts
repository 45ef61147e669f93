import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { scratch } from "../cli/tasks.ts";
import { generatedProject } from "../generated_project.ts";
import { figure, median, type Row, run } from "./benchmark.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** The whole command, from the start of its process, three times. */
function measure(leastLines: number, hasTarget: boolean): Row {
  const { files, lines } = generatedProject(leastLines);
  using folder = scratch(files);
  const options = ["run", "-q", "-A", "--preload", path("usage_at_exit.ts"), path("../../tools/cli/sim.ts")];
  const runs = [1, 2, 3].map(() => {
    const output = run(Deno.execPath(), [...options, folder.at("heal.yaml")]);
    assert.match(output, /1 of 1 held/);
    return JSON.parse(output.trim().split("\n").at(-1)!) as { seconds: number; megabytes: number };
  });
  const seconds = median(runs.map((usage) => usage.seconds));
  const megabytes = Math.max(...runs.map((usage) => usage.megabytes));
  const size = Object.values(files).reduce((sum, text) => sum + text.length, 0) / 2 ** 20;
  return {
    what: `One class of a project with ${figure(lines)} lines, ${figure(size, "MB")}`,
    measured: `${figure(seconds, "s")} of processor time, in ${figure(megabytes, "MB")}`,
    target: hasTarget ? { text: "under 5 s and 1 GB wanted", met: seconds < 5 && megabytes < 1024 } : undefined,
  };
}

export default function (): Row[] {
  return [measure(100_000, true), measure(980_000, false)];
}
