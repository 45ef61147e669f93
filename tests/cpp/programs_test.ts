import assert from "node:assert/strict";
import { CASES, SHARED } from "./cases.ts";
import { runUnderGcc, skipGcc } from "./gcc.ts";
import { runMain } from "./interpreter.ts";

for (const { name, code } of CASES) {
  Deno.test(name, () => {
    const failed = runMain(SHARED + code);
    assert.equal(failed, 0, `EXPECT number ${failed} does not hold`);
  });
}

Deno.test("g++ agrees with every expectation", { ignore: skipGcc }, () => {
  const results = runUnderGcc(SHARED, CASES.map(({ code }) => code));
  assert.deepEqual(CASES.flatMap(({ name }, index) => results[index] === 0n ? [] : `${name}: ${results[index]}`), []);
});
