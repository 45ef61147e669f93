import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runScenario } from "../../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../../core/scenario/scenario_schema.ts";
import { MODULE_NAMES, modulesNamedIn } from "../../../core/unreal/modules/mod.ts";
import { CHANGES_DEFAULTS } from "../../../core/unreal/modules/selection.ts";
import { CASES, sharedTest } from "../../shared_cases.ts";

/** A macro that pastes tokens makes a scenario take every module. */
const PASTING = { name: "Pasting.h", text: "#define PASTE_TWO(A, B) A##B\n" };

async function assertSameWithAllModules(t: Deno.TestContext, folder: string): Promise<void> {
  assert.deepEqual(modulesNamedIn([PASTING.text], ["Engine", ...CHANGES_DEFAULTS]), MODULE_NAMES);
  const read = (name: string) => ({ name, text: readFileSync(join(folder, name), "utf8") });
  const names = readdirSync(folder).filter((name) => name.endsWith(".yaml") && name !== "examples.yaml");
  assert.ok(names.length >= 3);
  for (const name of names) {
    await t.step(name, () => {
      const [selected, all] = [[], [PASTING]].map((extra) => {
        const scenario = parseScenario(read(name), read);
        const { diagnostics, trace } = runScenario({ ...scenario, files: [...scenario.files, ...extra] });
        return { diagnostics, packets: trace?.packets };
      });
      assert.ok(selected.packets?.length || selected.diagnostics.length);
      assert.deepEqual(selected, all);
    });
  }
}

Deno.test("the examples give the same diagnostics and packets with all modules as with the selected ones", (t) =>
  assertSameWithAllModules(t, fileURLToPath(new URL("../../../examples", import.meta.url))));

sharedTest(
  "the game-code cases give the same diagnostics and packets with all modules as with the selected ones",
  (t) => assertSameWithAllModules(t, join(CASES, "game-code")),
);
