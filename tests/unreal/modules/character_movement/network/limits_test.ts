import assert from "node:assert/strict";
import { simulate } from "../../../../scenarios.ts";
import { ms, stockRunner, walk } from "./runners.ts";

Deno.test("the moves of many clients do not count against the limit on RPC calls", () => {
  const { diagnostics, trace } = simulate({
    code: stockRunner("", "bOnlyRelevantToOwner = true;"),
    classes: { pawn: "ARunner" },
    clients: 64,
    steps: [walk(100), ms(12_000)],
  }, false);
  assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error"), []);
  assert.ok(trace!.rpcs.filter(({ outcome }) => outcome === "sent").length > 20_000 + 20 * 30 * 13);
});
