import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { scratch } from "../cli/tasks.ts";
import { generatedProject } from "../generated_project.ts";
import { figure, median, type Row, run } from "./benchmark.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** A whole command, from the start of its process, three times. */
function usageOf(command: string, args: string[], printed: RegExp) {
  const options = ["run", "-q", "-A", "--preload", path("usage_at_exit.ts"), path(`../../tools/cli/${command}.ts`)];
  const runs = [1, 2, 3].map(() => {
    const output = run(Deno.execPath(), [...options, ...args]);
    assert.match(output, printed);
    return JSON.parse(output.trim().split("\n").at(-1)!) as { seconds: number; megabytes: number };
  });
  return {
    seconds: median(runs.map((usage) => usage.seconds)),
    megabytes: Math.max(...runs.map((usage) => usage.megabytes)),
  };
}

function measureAudits(): Row[] {
  const [small, large] = [100_000, 980_000].map((leastLines) => {
    const { files, lines } = generatedProject(leastLines);
    using folder = scratch(files);
    return { lines, ...usageOf("audit", [folder.path, "--no-map"], /0 findings in/) };
  });
  const rowOf = ({ lines, seconds, megabytes }: typeof small, target: Row["target"]): Row => ({
    what: `An audit of ${figure(lines)} lines`,
    measured: `${figure(seconds, "s")} of processor time, in ${figure(megabytes, "MB")}`,
    target,
  });
  const isLinear = large.seconds <= 12 * small.seconds && large.megabytes <= 12 * small.megabytes;
  return [
    rowOf(small, { text: "under 10 s and 1 GB wanted", met: small.seconds < 10 && small.megabytes < 1024 }),
    rowOf(large, { text: "at most 12 times that wanted", met: isLinear }),
  ];
}

function measure(leastLines: number, hasTarget: boolean): Row {
  const { files, lines } = generatedProject(leastLines);
  using folder = scratch(files);
  const { seconds, megabytes } = usageOf("sim", [folder.at("heal.yaml")], /1 of 1 held/);
  const size = Object.values(files).reduce((sum, text) => sum + text.length, 0) / 2 ** 20;
  return {
    what: `One class of a project with ${figure(lines)} lines, ${figure(size, "MB")}`,
    measured: `${figure(seconds, "s")} of processor time, in ${figure(megabytes, "MB")}`,
    target: hasTarget ? { text: "under 5 s and 1 GB wanted", met: seconds < 5 && megabytes < 1024 } : undefined,
  };
}

export default function (): Row[] {
  return [measure(100_000, true), measure(980_000, false), ...measureAudits()];
}
