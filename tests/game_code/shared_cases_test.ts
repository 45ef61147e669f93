import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runScenario } from "../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { type Diagnostic, exitStatus } from "../../core/cpp/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { CASES, sharedTest } from "../shared_cases.ts";

/** The diagnostics of reading a scenario and running it. */
function diagnosticsOf(name: string, text: string): readonly Diagnostic[] {
  try {
    return runScenario(parseScenario({ name, text }, () => assert.fail()), [], { keep: "verdict" }).diagnostics;
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics;
    throw error;
  }
}

for (const kind of ["game-code", "behaviour", "movement"]) {
  sharedTest(`every ${kind} case has the exit status and the diagnostic that it names`, async (t) => {
    const folder = join(CASES, kind);
    assert.ok(readdirSync(folder).length > 0);
    for (const name of readdirSync(folder)) {
      await t.step(name, () => {
        const text = readFileSync(join(folder, name), "utf8");
        const diagnostics = diagnosticsOf(name, text);
        const said = diagnostics.filter(({ severity }) => severity !== "note");
        assert.equal(exitStatus(diagnostics), Number(/^# exit: (\d)/m.exec(text)?.[1] ?? 0), JSON.stringify(said));
        const gives = /^# gives: (.*)/m.exec(text)?.[1];
        if (gives) assert.ok(gives === "nothing" ? said.length === 0 : said.some(({ code }) => code === gives));
      });
    }
  });
}
