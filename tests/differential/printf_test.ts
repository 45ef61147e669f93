import assert from "node:assert/strict";
import { runUnderGcc, skipGcc } from "../cpp/gcc.ts";
import { runMain } from "../cpp/interpreter.ts";
import { Random } from "./random.ts";

const FLOATS = "0.0 -0.0 0.125 2.5 0.5 1e21 1234567.0 9999999.5 0.0001 9.9999e-5 -3.14159 1e-300 100.0 1e23".split(" ");
const INTEGERS = "0 5 -5 255 70000 -2147483647".split(" ");

/** The arguments of a `printf` call. */
function randomCall(random: Random) {
  const flags = [..."-+ 0#"].filter(() => random.below(4) === 0).join("");
  const shape = `%${flags}${random.pick(["", "", "3", "12"])}${random.pick(["", "", ".", ".0", ".2", ".3", ".20"])}`;
  return random.oneOf(
    () => `"${shape}${random.pick([..."feEgG"])}", ${random.pick(FLOATS)}`,
    () => `"${shape}${random.pick(["", "h", "hh"])}${random.pick([..."diuoxX"])}", ${random.pick(INTEGERS)}`,
  );
}

const textOf = (call: string) => (runMain(`FString Main() { return FString::Printf(${call}); }`) as string[])[1];

Deno.test("Printf rounds the exact value, ties to even, and pads integers to their precision", () => {
  assert.equal(
    textOf('"%*d|%.*f|%.3d|%g|%.2f|%f", 4, 1, 2, 3.14159, 5, 1234567.0, 0.125, 1e21'),
    "   1|3.14|005|1.23457e+06|0.12|1000000000000000000000.000000",
  );
});

Deno.test("400 random formats print what they print under g++", { ignore: skipGcc }, () => {
  const random = new Random(0);
  const calls = Array.from({ length: 400 }, () => randomCall(random));
  const texts = calls.map(textOf);
  const agreed = runUnderGcc(
    "#include <cstring>",
    calls.map((call, index) =>
      `bool Main() { char Text[400]; snprintf(Text, 400, ${call}); return !strcmp(Text, "${texts[index]}"); }`
    ),
  );
  assert.deepEqual(calls.flatMap((call, index) => agreed[index] ? [] : `${call} gave "${texts[index]}"`), []);
});
