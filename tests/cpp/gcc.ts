import { spawnSync } from "node:child_process";

/** Without g++ its tests show as ignored, except under `.ci/run` or any other CI, where they run and fail. */
export const skipGcc = spawnSync("g++", ["--version"]).status !== 0 && !Deno.env.get("REPLAB_REQUIRE_GCC") &&
  Deno.env.get("CI") !== "true";

/** What the engine stand-in gives every program. */
const SIZED_INTEGERS = "#include <cstdint>\n#include <cstdio>\n#include <initializer_list>\n" +
  [8, 16, 32, 64].map((bits) => `using int${bits} = int${bits}_t; using uint${bits} = uint${bits}_t;\n`).join("");

function run(command: string, options: string[], input = "") {
  const { status, stdout, stderr, error } = spawnSync(command, options, { input, encoding: "utf8", maxBuffer: 1e8 });
  if (status !== 0) throw new Error(`${command} failed: ${error ?? stderr.slice(0, 4000)}`);
  return stdout;
}

/** Contraction is off because a fused multiply-add rounds once where C++ source says twice. */
const OPTIONS = ["-std=c++20", "-fsigned-char", "-ffp-contract=off", "-x", "c++", "-"];

/** Compiles all `programs` as one unit, a namespace each, and returns what each one's `Main()` gives. */
export function runUnderGcc(shared: string, programs: string[], options: string[] = []) {
  const source = [
    SIZED_INTEGERS,
    shared,
    ...programs.map((program, index) => `namespace Program${index} {\n${program}\n}`),
    "int main() {",
    ...programs.map((_, index) => `printf("%llu\\n", (unsigned long long)Program${index}::Main());`),
    "}",
  ].join("\n");
  const directory = Deno.makeTempDirSync();
  try {
    run("g++", [...OPTIONS, "-w", ...options, "-o", `${directory}/program`], source);
    return run(`${directory}/program`, []).trim().split("\n").map(BigInt);
  } finally {
    Deno.removeSync(directory, { recursive: true });
  }
}

export function acceptedByGcc(program: string) {
  const input = SIZED_INTEGERS + program;
  const { status, error } = spawnSync("g++", ["-fsyntax-only", ...OPTIONS], { input });
  if (error) throw error;
  return status === 0;
}

/** For each of `programs`, which are one line each, whether g++ finds an error in it. */
export function rejectedByGcc(shared: string, programs: string[]) {
  const lines = programs.map((program, index) => `namespace Program${index} { ${program} }`);
  const input = [SIZED_INTEGERS, shared, '#line 1 "programs"', ...lines].join("\n");
  const options = ["-fsyntax-only", "-pedantic-errors", "-fno-diagnostics-show-caret", ...OPTIONS];
  const { stderr, error } = spawnSync("g++", options, { input, encoding: "utf8", maxBuffer: 1e8 });
  if (error) throw error;
  const rejected = new Set([...stderr.matchAll(/^programs:(\d+):\d+: error/gm)].map(([, line]) => Number(line) - 1));
  return programs.map((_, index) => rejected.has(index));
}
