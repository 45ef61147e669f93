import assert from "node:assert/strict";
import { CppError } from "../../core/cpp/mod.ts";
import { rejectedByGcc, runUnderGcc, skipGcc } from "../cpp/gcc.ts";
import { runMain } from "../cpp/interpreter.ts";
import { randomClasses, randomTemplates, SHARED as TRAIL } from "./classes.ts";
import { ITEMS, MODEL, randomContainers } from "./containers.ts";
import { doubtfulProgram } from "./doubtful.ts";
import { randomProgram, SHARED } from "./programs.ts";

const COUNT = Number(Deno.env.get("DIFFERENTIAL_PROGRAMS") ?? 300);
const PROGRAMS_PER_UNIT = 300;

/** `DIFFERENTIAL_SANITIZE=true` checks the generator itself: its programs must have no undefined behaviour. */
const OPTIONS = Deno.env.get("DIFFERENTIAL_SANITIZE") === "true"
  ? ["-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"]
  : [];

/** Without `-frounding-math`, g++ 12 folds `0 - double(Unsigned)` to a negation, and so gets -0.0 for 0 - 0. */
const EXACT = ["-fno-strict-aliasing", "-Wno-narrowing", "-frounding-math"];

function outcome(program: string) {
  try {
    return runMain(program);
  } catch (error) {
    return error;
  }
}

/** `model` is for g++ alone. */
function compare(generate: (seed: number) => string, count: number, shared: string, model = "") {
  Deno.test(`${count} programs from ${generate.name} give what they give under g++`, { ignore: skipGcc }, () => {
    assert.ok(Number.isInteger(count) && count > 0, "DIFFERENTIAL_PROGRAMS must be a positive integer");
    const differences = [];
    for (let first = 0; first < count; first += PROGRAMS_PER_UNIT) {
      const length = Math.min(PROGRAMS_PER_UNIT, count - first);
      const programs = Array.from({ length }, (_, index) => generate(first + index));
      const expected = runUnderGcc(model + shared, programs, [...EXACT, ...OPTIONS]);
      for (const [index, program] of programs.entries()) {
        const actual = outcome(shared + program);
        if (actual !== expected[index]) differences.push(`seed ${first + index}: ${actual}, not ${expected[index]}`);
      }
    }
    const report = `${differences.length} differ; ${generate.name}(seed) gives the source.\n`;
    assert.equal(differences.length, 0, report + differences.slice(0, 20).join("\n"));
  });
}

compare(randomProgram, COUNT, SHARED);
compare(randomClasses, Math.ceil(COUNT / 5), TRAIL);
compare(randomTemplates, Math.ceil(COUNT / 5), TRAIL);
compare(randomContainers, Math.ceil(COUNT / 10), TRAIL + ITEMS, MODEL);

Deno.test("a doubtful program is called wrong if g++ rejects it, and runs otherwise", { ignore: skipGcc }, () => {
  const programs = [...new Set(Array.from({ length: 2 * COUNT }, (_, seed) => doubtfulProgram(seed)))];
  const rejected = rejectedByGcc(TRAIL, programs);
  assert.ok(rejected.includes(true) && rejected.includes(false));
  const differences = programs.flatMap((program, index) => {
    const actual = outcome(TRAIL + program);
    const agrees = rejected[index] ? actual instanceof CppError && /^(type|syntax)$/.test(actual.code) : actual === 1;
    return agrees ? [] : `${program} gave ${actual}`;
  });
  assert.equal(differences.length, 0, `${differences.length} differ.\n${differences.slice(0, 20).join("\n")}`);
});
