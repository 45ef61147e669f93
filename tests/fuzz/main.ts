import { parseArgs } from "node:util";
import { mutants, prefixes, runTrials } from "./campaign.ts";
import { TARGETS } from "./targets.ts";

/** A million, and some whole runs, which take far longer each. */
const COUNTS: Record<string, number> = {
  lexer: 100_000,
  preprocessor: 150_000,
  parser: 200_000,
  checker: 300_000,
  packets: 150_000,
  links: 100_000,
  lessons: 10_000,
  receiver: 2000,
  scenarios: 5000,
  assumptions: 5000,
  movement: 1000,
  audit: 10_000,
  grading: 20_000,
};
const NAMES = [...Object.keys(TARGETS), "prefixes"];

const { values, positionals } = parseArgs({
  options: { count: { type: "string" }, seed: { type: "string", default: "0" } },
  allowPositionals: true,
  strict: false,
});
const isNumber = ([option, text]: [string, unknown]) => /^(count|seed)$/.test(option) && /^\d+$/.test(`${text}`);
if (!positionals.every((name) => NAMES.includes(name)) || !Object.entries(values).every(isNumber)) {
  console.error(`Usage: deno task fuzz [${NAMES.join("|")}]... [--count N] [--seed FIRST]`);
  Deno.exit(2);
}

for (const name of positionals.length > 0 ? positionals : NAMES) {
  const count = Number(values.count ?? COUNTS[name]);
  const seed = Number(values.seed);
  const tally = name === "prefixes" ? runTrials(prefixes()) : runTrials(mutants(name, count, seed), seed);
  const thrown = [...tally.findings.values()].reduce((sum, { count }) => sum + count, 0);
  console.log(
    `${name}: ${tally.accepted} accepted, ${tally.refused} refused, ${thrown} threw; ` +
      `the slowest, input ${tally.slowest.number}, took ${Math.round(tally.slowest.ms)} ms`,
  );
  for (const { count, report } of tally.findings.values()) console.log(`\n--- ${count} like this. ${report}`);
  if (thrown > 0) Deno.exitCode = 1;
}
