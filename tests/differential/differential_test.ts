import assert from "node:assert/strict";
import { runUnderGcc, skipGcc } from "../cpp/gcc.ts";
import { runMain } from "../cpp/interpreter.ts";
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
    return runMain(SHARED + program);
  } catch (error) {
    return error;
  }
}

Deno.test(`${COUNT} random programs give what they give under g++`, { ignore: skipGcc }, () => {
  assert.ok(Number.isInteger(COUNT) && COUNT > 0, "DIFFERENTIAL_PROGRAMS must be a positive integer");
  const differences = [];
  for (let first = 0; first < COUNT; first += PROGRAMS_PER_UNIT) {
    const length = Math.min(PROGRAMS_PER_UNIT, COUNT - first);
    const programs = Array.from({ length }, (_, index) => randomProgram(first + index));
    const expected = runUnderGcc(SHARED, programs, [...EXACT, ...OPTIONS]);
    for (const [index, program] of programs.entries()) {
      const actual = outcome(program);
      if (actual !== expected[index]) differences.push(`seed ${first + index}: ${actual}, not ${expected[index]}`);
    }
  }
  const report = `${differences.length} differ; randomProgram(seed) gives the source.\n`;
  assert.equal(differences.length, 0, report + differences.slice(0, 20).join("\n"));
});
