import assert from "node:assert/strict";
import { withAssumption } from "../../../client/playground/assume_editor.ts";
import { assumptionsOf } from "../../../client/playground/assumptions.ts";
import { streamScenarioFile } from "../../../client/playground/stream_scenario.ts";
import { finished } from "../../../core/input/mod.ts";

const BENCH = `code: |
  UCLASS() class ABench : public AActor { GENERATED_BODY() public: int32 Wood = 1;
    UFUNCTION(BlueprintImplementableEvent) int32 Bonus();
    void BeginPlay() override { Wood = UWeather::Rain(); Wood += Bonus(); } };
actors: [{ name: Bench, class: ABench }]
steps: [{ on: server, expect: "Bench->Wood == 7" }]`;

function play(text: string) {
  const scenarioFile = { name: "a.yaml", text };
  const run = finished(streamScenarioFile({ scenarioFile, files: [scenarioFile], experiment: {} }));
  const listed = assumptionsOf(run.diagnostics, run.given).map(({ name, given, uses }) => [name, given, uses.length]);
  return { listed, holds: run.outcomes[0]?.passed };
}

Deno.test("each assumption is listed by the name that sets it, and stays listed with its value", () => {
  assert.deepEqual(play(BENCH), { listed: [["Bonus", undefined, 1], ["UWeather::Rain", undefined, 1]], holds: false });
  const text = withAssumption(withAssumption(BENCH, "UWeather::Rain", "3")!, "Bonus", "4")!;
  assert.deepEqual(play(text), { listed: [["Bonus", "4", 0], ["UWeather::Rain", "3", 0]], holds: true });
  assert.deepEqual(play(withAssumption(text, "Bonus", "4 +")!).listed[0], ["Bonus", "4 +", 0]);
});

const EDITS: [before: string, code: string, after: string | undefined][] = [
  [
    "# Top\nsources: [A] # why\n\n# Cast\nclients:   1\n",
    "1",
    '# Top\nsources: [A] # why\nassume:\n  N: "1"\n\n# Cast\nclients:   1\n',
  ],
  [
    "sources:\n  - A\n  - B # b\n# Next\nclients: 1",
    "1",
    'sources:\n  - A\n  - B # b\nassume:\n  N: "1"\n# Next\nclients: 1',
  ],
  ["  clients: 1", 'FName("a")', '  clients: 1\n  assume:\n    N: "FName(\\"a\\")"'],
  ["{ clients: 1 }", "1", '{ clients: 1, assume: { N: "1" } }'],
  ["assume:\n    M: 2 # m\nclients: 1", "1", 'assume:\n    M: 2 # m\n    N: "1"\nclients: 1'],
  ["assume: { M: 2 } # m", "1", 'assume: { M: 2, N: "1" } # m'],
  ["assume: {}", "1", 'assume: { N: "1" }'],
  ["assume:\n  N: 5 # n\n", "1", 'assume:\n  N: "1" # n\n'],
  ["assume:\n  N: |\n    5\n  M: 2\n", "1", 'assume:\n  N: "1"\n  M: 2\n'],
  ["assume:\n  N: 5\n  # m\n  M: 2\n", "", "assume:\n  # m\n  M: 2\n"],
  ["assume: { M: 2, N: 5 }", "", "assume: { M: 2 }"],
  ["assume: { N: 5, M: 2 }", "", "assume: { M: 2 }"],
  ["clients: 1\nassume:\n  N: 5\n# End\n", "", "clients: 1\n# End\n"],
  ["clients: [", "1", undefined],
  ["x: &shared { N: 5 }\nassume: *shared", "1", undefined],
];

Deno.test("a value is written, changed and taken out with the rest of the file left as it is", () => {
  for (const [before, code, after] of EDITS) assert.equal(withAssumption(before, "N", code), after, before);
});
