import assert from "node:assert/strict";
import { mutants, prefixes, runTrials, type Tally } from "./campaign.ts";
import { survives, TARGETS } from "./targets.ts";

function assertSound({ accepted, refused, findings }: Tally) {
  assert.equal([...findings.values()].map(({ report }) => report).join("\n"), "");
  assert.ok(accepted > 0 && refused > 0, `${accepted} accepted and ${refused} refused: the inputs are one-sided`);
}

const FEWER: Record<string, number> = {
  lessons: 80,
  receiver: 20,
  scenarios: 40,
  assumptions: 30,
  movement: 15,
  audit: 40,
  grading: 200,
};

for (const target of Object.keys(TARGETS)) {
  Deno.test(`${target}: damaged input is accepted or refused`, () =>
    assertSound(runTrials(mutants(target, FEWER[target] ?? 600))));
}

Deno.test("half-typed lessons are accepted or refused", () => assertSound(runTrials(prefixes(101))));

Deno.test("a bug of ours and a full stack are findings", () => {
  const recurse = (): number => recurse() + 1;
  const bugs = [() => JSON.parse("null").member, recurse];
  assert.equal(runTrials(bugs.map((bug) => ({ shown: "", accepts: () => survives(bug) }))).findings.size, 2);
});
