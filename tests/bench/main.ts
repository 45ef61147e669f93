import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import type { Benchmark, Row } from "./benchmark.ts";

/** Each is a file here, with `_` for `-`. */
const NAMES = [
  "edit",
  "interpreter",
  "bit-io",
  "simulator",
  "long-runs",
  "project",
  "keystroke",
  "download",
  "save",
  "play",
  "grading",
  "memory",
];

function print({ what, measured, beside, target }: Row) {
  console.log(`${target ? target.met ? "met   " : "MISSED" : "      "}  ${what}: ${measured}`);
  if (beside) console.log(`          beside ${beside}`);
  if (target) console.log(`          ${target.text}`);
}

// `memory` takes longer than all the rest together, so it runs only when named.
const names = Deno.args.length > 0 ? Deno.args : NAMES.filter((name) => name !== "memory");
const unknown = names.find((name) => !NAMES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named '${unknown}'. Usage: deno task bench [${NAMES.join("|")}]...`);
  Deno.exit(2);
}

if (names.length === 1) {
  const benchmark: Benchmark = (await import(`./${names[0].replaceAll("-", "_")}.ts`)).default;
  const rows = await benchmark();
  rows.forEach(print);
  Deno.exit(rows.every(({ target }) => target?.met !== false) ? 0 : 1);
}

console.log(`Deno ${Deno.version.deno}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n${name}`);
  const options = ["run", "-q", "-A", fileURLToPath(import.meta.url), name];
  if (spawnSync(Deno.execPath(), options, { stdio: "inherit" }).status !== 0) Deno.exitCode = 1;
}
