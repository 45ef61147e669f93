import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runScenario } from "../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { exitStatus } from "../../core/cpp/mod.ts";
import { CASES, sharedTest } from "../shared_cases.ts";

sharedTest("every game-code case has the exit status and the diagnostic that it names", async (t) => {
  const folder = join(CASES, "game-code");
  assert.ok(readdirSync(folder).length > 0);
  for (const name of readdirSync(folder)) {
    await t.step(name, () => {
      const text = readFileSync(join(folder, name), "utf8");
      const { diagnostics } = runScenario(parseScenario({ name, text }, () => assert.fail()), [], { keep: "verdict" });
      const said = diagnostics.filter(({ severity }) => severity !== "note");
      assert.equal(exitStatus(diagnostics), Number(/^# exit: (\d)/m.exec(text)?.[1] ?? 0), JSON.stringify(said));
      const gives = /^# gives: (.*)/m.exec(text)?.[1];
      if (gives) assert.ok(gives === "nothing" ? said.length === 0 : said.some(({ code }) => code === gives));
    });
  }
});
