import assert from "node:assert/strict";
import { causeInEnglish, causeOf, compareMoves, type Trace } from "../../../core/net/mod.ts";
import { formatCorrections } from "../../../tools/cli/correction_report.ts";
import { holds, on, simulate, summaryOf } from "../../scenarios.ts";
import { sprinter } from "../../sprinter.ts";

const set = (setting: string) => `Pawn1->GetCharacterMovement()->${setting};`;
const kinds = (trace: Trace) => trace.movement.corrections.map((correction) => causeOf(trace, correction).kind);

Deno.test("a sprint on the client alone is put down to the top speed, in `sim` too", () => {
  const trace = simulate(sprinter(), false).trace!;
  const [first] = trace.movement.corrections;
  assert.equal(causeInEnglish(causeOf(trace, first)), "GetMaxSpeed() gave 900 on the client and 600 on the server.");
  assert.deepEqual(
    compareMoves(first).filter(({ differs }) => differs).map(({ name }) => name),
    ["location", "velocity", "maxSpeed", "MaxWalkSpeed"],
  );
  assert.match(
    formatCorrections(summaryOf(sprinter()))[0],
    /^Pawn1 on client1: \d+ corrections sent[^]*\nMaxWalkSpeed +900 +600/,
  );
  assert.deepEqual(formatCorrections(summaryOf(sprinter(""))), ["The server corrected no character."]);
});

Deno.test("a cause is named only where the two records show it", () => {
  const nudge = "Pawn1->AddActorWorldOffset(FVector(0, 50, 0));";
  assert.deepEqual([...new Set(kinds(holds(sprinter(nudge))))], ["unknown", "late"]);
  assert.equal(kinds(holds(sprinter(nudge + set("JumpZVelocity = 1"))))[0], "members");
  const standing = {
    classes: { pawn: "ACharacter" },
    steps: [
      { on: "client1", hold: "Pawn.Move", forMs: 100 },
      { waitMs: 1000 },
      on("client1", nudge + set("MaxWalkSpeed = 900")),
      { waitMs: 500 },
    ],
  };
  assert.equal(kinds(holds(standing))[0], "members", "a top speed that nobody reaches is no cause");
  const after = (...steps: object[]) => kinds(holds(sprinter("", ...steps, { waitMs: 500 })))[0];
  const turn = { on: "client1", press: "Pawn.Move", value: [0, 1] };
  assert.equal(after(on("client1", set("MaxAcceleration = 9000")), turn), "acceleration");
  assert.equal(after({ network: { loss: 1 } }, turn, { waitMs: 100 }, { network: { loss: 0 } }), "longer");
  assert.equal(
    after(
      on(
        "server",
        set("ForceClientAdjustment()") + set("GetPredictionData_Server_Character()->bForceClientUpdate = true"),
      ),
    ),
    "forced",
  );
});
