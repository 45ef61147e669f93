import assert from "node:assert/strict";
import { actorClass, expect, holds, on, said, say } from "../scenarios.ts";

const pingOf = (player: number) => `PlayerState${player}->GetPingInMilliseconds()`;
const isNear = (value: string, ms: number) => `FMath::Abs(${value} - ${ms}) <= 1`;

Deno.test("ping is exact on the server and for its own player, and a multiple of 4 for the others", () => {
  holds({
    strict: true,
    server: "listen",
    steps: [
      expect("server", `${pingOf(1)} == 0`),
      { on: "client2", network: { latencyMs: 110 } },
      { waitMs: 8000 },
      // Each way is rounded up to whole frames: two for 50 ms, and four for 110 ms.
      ...["server", "client1"].map((machine) =>
        expect(machine, `${pingOf(1)} == 133 && PlayerState1->ExactPing == 133`)
      ),
      ...["server", "client2"].map((machine) => expect(machine, `${pingOf(2)} == 266`)),
      expect("client2", `${pingOf(1)} == 132 && PlayerState1->GetCompressedPing() == 33 && !PlayerState1->ExactPing`),
      expect("client1", `${pingOf(2)} == 264`),
      ...["server", "client1"].map((machine) => expect(machine, `${pingOf(0)} == 0`)),
    ],
  });
});

Deno.test("ping is an average, which reaches a new latency over several seconds", () => {
  const read = on("server", say("%f", pingOf(1)));
  const steps = [{ waitMs: 5000 }, { network: { latencyMs: 200 } }, { waitMs: 2500 }, read, { waitMs: 4000 }, read];
  const [during, after] = said(holds({ steps }), "server").map(Number);
  assert.ok(during > 150 && during < 350, `${during}`);
  assert.ok(Math.abs(after - 400) <= 1, `${after}`);
});

Deno.test("loss and traffic do not change the ping", () => {
  const code = actorClass(
    "ABusy",
    "UPROPERTY(Replicated) int32 N; void BeginPlay() override { Super::BeginPlay(); if (HasAuthority()) GetWorldTimerManager().SetTimer(H, [this] { ++N; }, 0.03f, true); } FTimerHandle H;",
    "DOREPLIFETIME(ABusy, N);",
  );
  for (const actors of [[], [{ name: "Busy", class: "ABusy" }]]) {
    const checks = ["server", "client1"].map((machine) => expect(machine, isNear(pingOf(1), 133)));
    holds({ code, actors, network: { loss: 0.3 }, steps: [{ waitMs: 6000 }, ...checks] });
  }
});

Deno.test("a ping stops at 1,100 ms, and at 1,020 for other players", () => {
  holds({
    network: { latencyMs: 800 },
    steps: [{ waitMs: 5000 }, expect("client1", `${pingOf(1)} == 1100`), expect("client2", `${pingOf(1)} == 1020`)],
  });
});

Deno.test("the server can keep a player's ping from the others", () => {
  holds({
    steps: [
      on("server", "PlayerState1->SetShouldUpdateReplicatedPing(false);"),
      { waitMs: 4000 },
      expect("client1", `${pingOf(1)} == 133 && ${pingOf(2)} == 132`),
      expect("client2", `${pingOf(1)} == 0`),
    ],
  });
});

Deno.test("a ping is sent only in a program that names it, and never to its own player", () => {
  const receivers = (steps: object[]) =>
    holds({ replay: true, steps: [...steps, { waitMs: 3000 }] }).packets
      .filter(({ contents }) => contents.includes("PlayerState1.CompressedPing")).map(({ to }) => to);
  assert.deepEqual(receivers([]), []);
  assert.deepEqual(receivers([on("server", `${pingOf(1)};`)]), ["client2", "replay"]);
});
