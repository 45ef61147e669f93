import assert from "node:assert/strict";
import { callSequence, isRoutine, routineCalls } from "../../../client/network/call_sequence.ts";
import { eventsAt } from "../../../client/network/map_events.ts";
import { boundsOf, openingZoom } from "../../../client/network/map_scene.ts";
import { distancesOf, peaksOf, predictionOf, subjectsOf } from "../../../client/network/movement_series.ts";
import { isNotable } from "../../../client/network/packet_choice.ts";
import { Columns } from "../../../client/network/traffic.ts";
import type { Shot } from "../../../core/net/mod.ts";
import { actorClass, holds, on } from "../../scenarios.ts";
import { sprinter } from "../../sprinter.ts";

const sprint = holds(sprinter());

Deno.test("the corrected character comes first, and its error starts with the sprint", () => {
  const [first, ...others] = subjectsOf(sprint);
  assert.deepEqual(first, { actor: "Pawn1", client: "client1" });
  assert.ok(others.some(({ actor, client }) => actor === "Pawn1" && client === "client2"));
  const peaks = peaksOf(predictionOf(sprint, first)!.errors, new Columns(sprint, 120));
  assert.equal(Math.max(...peaks.slice(0, 30)), 0);
  assert.ok(Math.min(...peaks.slice(40)) > 5);
});

Deno.test("a plain actor's distance from the server lasts until its update arrives", () => {
  const trace = holds({
    steps: [{ waitMs: 100 }, on("server", "Pawn1->SetActorLocation(FVector(70, 0, 0));"), { waitMs: 200 }],
  });
  const peaks = (client: string) => peaksOf(distancesOf(trace, { actor: "Pawn1", client }), new Columns(trace, 120));
  const arrivalMs = trace.packets.findLast(({ contents }) => contents.includes("Pawn1.ReplicatedMovement"))!.arrivalMs!;
  const ticksMs = Array.from({ length: 9 }, (_, index) => Math.round((index + 1) * 1000 / 30));
  assert.deepEqual(peaks("client2"), ticksMs.map((ms) => ms >= 100 && ms < arrivalMs ? 70 : 0));
  assert.equal(peaks("client1").at(-1), 70, "an owner is not sent its own movement");
});

Deno.test("a map has its own machine's corrections up to the cursor, and opens close up on them", () => {
  const count = (machine: string, ms: number) => eventsAt(sprint.movement, machine, ms).corrections.length;
  const { timeMs } = sprint.movement.corrections[0].applied!;
  assert.deepEqual([count("client1", timeMs - 1), count("client1", timeMs), count("client2", 2000)], [0, 1, 0]);
  const whole = boundsOf(sprint);
  assert.ok(whole.width > 1000 && whole.width / openingZoom(sprint, whole) <= 600);
  const teleported = holds(sprinter("", on("server", "Pawn1->SetActorLocation(FVector(0, 900, 0));"), { waitMs: 500 }));
  assert.ok(teleported.movement.corrections.length > 0);
  assert.equal(openingZoom(teleported, whole), 1);
});

Deno.test("a map has the last shots of each line, and a sampled one does not linger", () => {
  const shot = (timeMs: number, line: number, isSampled = false): Shot => (
    { timeMs, line, isSampled, file: "a", machine: "server", start: [0, 0, 0], end: [1, 0, 0], boxes: [] }
  );
  const shots = [shot(0, 1), shot(100, 1), shot(100, 1), shot(200, 2, true)];
  const at = (ms: number) => {
    const { freshShots, oldShots } = eventsAt({ corrections: [], shots }, "server", ms);
    return [freshShots, oldShots].map((some) => some.map(({ timeMs }) => timeMs));
  };
  assert.deepEqual([50, 300, 2000].map(at), [[[0], []], [[100, 100, 200], []], [[], [100, 100]]]);
});

Deno.test("moves are routine, and a game's own stream is only if it would drown other calls", () => {
  assert.ok(sprint.rpcs.length > 100 && callSequence(sprint).every((step) => isRoutine(step, routineCalls(sprint))));
  assert.ok(!sprint.packets.some((packet) => packet.to === "server" && packet.sentMs > 0 && isNotable(packet)));
  const code = actorClass(
    "AKart",
    `UFUNCTION(Server, Unreliable) void ServerDrive(); void ServerDrive_Implementation() {}
    UFUNCTION(Server, Unreliable) void ServerHonk(); void ServerHonk_Implementation() {}`,
    "",
    "APawn",
  );
  const folds = (...more: object[]) => {
    const steps = [...more, { repeat: 40, steps: [on("client1", "Pawn1->ServerDrive();"), { waitMs: 34 }] }];
    const routine = routineCalls(holds({ code, classes: { pawn: "AKart" }, steps }));
    return ["ServerDrive", "ServerHonk"].filter((name) => routine.has(name));
  };
  assert.deepEqual([folds(), folds(on("client1", "Pawn1->ServerHonk();"))], [[], ["ServerDrive"]]);
});
