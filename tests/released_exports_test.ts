import assert from "node:assert/strict";
import { parseScenario, runScenario } from "../core/mod.ts";
import released from "./released_exports.json" with { type: "json" };

Deno.test("every released way into the core keeps its path and its names", async () => {
  for (const [path, names] of Object.entries(released)) {
    const module = await import(`../${path}`);
    assert.deepEqual(names.split(" ").filter((name) => !(name in module)), [], path);
  }
});

Deno.test("core/mod.ts runs a scenario", () => {
  const text = `steps: [{ on: client1, expect: "!Pawn1->HasAuthority()" }]`;
  const { outcomes } = runScenario(parseScenario({ name: "a.yaml", text }, () => []));
  assert.deepEqual(outcomes.map(({ passed }) => passed), [true]);
});
