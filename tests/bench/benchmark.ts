import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** One line of the report. */
export interface Row {
  readonly what: string;
  readonly measured: string;
  readonly beside?: string;
  /** The target, with how the measurement compares. Absent for a figure that is only watched. */
  readonly target?: { readonly text: string; readonly met: boolean };
}

/** The default export of a file that `main.ts` lists. It runs in a process of its own. */
export type Benchmark = () => Row[] | Promise<Row[]>;

/** The milliseconds that each of `runs` calls takes, after `warmUps` calls that are not timed. */
export function sample(runs: number, warmUps: number, action: (run: number) => unknown) {
  return Array.from({ length: warmUps + runs }, (_, run) => {
    const start = performance.now();
    action(run);
    return performance.now() - start;
  }).slice(warmUps);
}

export function percentile(samples: readonly number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.max(Math.ceil(samples.length * share / 100) - 1, 0)];
}

export const median = (samples: readonly number[]) => percentile(samples, 50);

/** Three significant digits. */
export function figure(value: number, unit = "") {
  return `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`.trim();
}

export function timesFaster(ours: number, theirs: number, wanted: number) {
  return { text: `${figure(theirs / ours)} times faster; ${wanted} wanted`, met: theirs / ours >= wanted };
}

export function run(command: string, options: string[], input = "") {
  const { status, stdout, stderr, error } = spawnSync(command, options, { input, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} failed: ${error ?? stderr}`);
  return stdout;
}

/** Runs a script of `peers/`, which has its own dependencies, and returns the JSON that it prints. */
export function runPeer(script: string, input: unknown = null) {
  const path = (name: string) => fileURLToPath(new URL(`peers/${name}`, import.meta.url));
  const options = ["run", "-q", "-A", "--config", path("deno.json"), path(script), JSON.stringify(input)];
  return JSON.parse(run(Deno.execPath(), options));
}
