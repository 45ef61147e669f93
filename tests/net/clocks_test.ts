import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { expect, holds, on, said, say, simulate } from "../scenarios.ts";
import { CASES, sharedTest } from "../shared_cases.ts";

sharedTest("a countdown by the local clock is wrong for a late joiner, and close by the game state's", () => {
  const { diagnostics, outcomes } = simulate(parse(readFileSync(`${CASES}movement/countdown.yaml`, "utf8")), false);
  assert.deepEqual(diagnostics.filter(({ severity }) => severity !== "note"), []);
  assert.deepEqual(outcomes.map(({ passed }) => passed), [true, true, true]);
});

Deno.test("a world's clock starts at zero each time that its machine joins", () => {
  const isAt = (seconds: number) => expect("client2", `FMath::Abs(GetWorld()->GetTimeSeconds() - ${seconds}) < 1e-6`);
  const stay = [{ join: "client2" }, isAt(0), { waitMs: 1000 }, isAt(1), { leave: "client2" }];
  holds({ clients: 1, steps: [{ waitMs: 500 }, ...stay, ...stay] });
});

Deno.test("the estimate of the server's time follows a change of latency late in a match", () => {
  const read = ["server", "client1"].map((machine) => on(machine, say("%f", "GameState->GetServerWorldTimeSeconds()")));
  const { trace } = simulate({
    clients: 1,
    steps: [{ waitMs: 30_000 }, ...read, { network: { latencyMs: 400 } }, { waitMs: 20_000 }, ...read],
  }, false);
  const [before, after] = said(trace!, "server").map((time, at) => Number(time) - Number(said(trace!, "client1")[at]));
  assert.ok(before >= 0.05 && before < 0.15, `${before}`);
  assert.ok(after > 0.35 && after < 0.5, `${after}`);
});
