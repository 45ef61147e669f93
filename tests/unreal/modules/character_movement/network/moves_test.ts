import assert from "node:assert/strict";
import type { Trace } from "../../../../../core/net/trace/trace.ts";
import type { Span } from "../../../../../core/wire/mod.ts";
import { expect, on } from "../../../../scenarios.ts";
import { assertAgreement, between, correctionCount, ms, run, sprinter, stockRunner, walk, X } from "./runners.ts";

/** The fields inside the packed bits of each call of a movement RPC, for `Pawn1`. */
function calls(trace: Trace, rpc: string): Span[][] {
  return trace.packets.filter(({ contents }) => contents.includes(`Pawn1.${rpc}()`)).map(({ spans }) =>
    spans!.filter(({ path, label, role }) => path.includes(`${rpc}()`) && role === "data" && !label.endsWith("IsSent"))
  );
}
const bitsOf = (spans: readonly Span[]): number => spans.reduce((sum, { length }) => sum + length, 0);
const valueOf = (spans: readonly Span[], label: string): string | undefined =>
  spans.find((span) => span.label === label)?.value;
const place = (vector: string): object[] =>
  ["server", "client1"].map((machine) => on(machine, `Pawn1->SetActorLocation(FVector(${vector}));`));
const LOOK = { on: "client1", press: "Pawn.Look", value: [90, 0] };

Deno.test("a walking move at 10 m with a yaw is 174 bits, and a flag adds 8", () => {
  const steps = [...place("1000, 0, 0"), LOOK, walk(100)];
  assert.equal(bitsOf(calls(run(stockRunner(), steps), "ServerMovePacked")[0]), 174);
  const sprint = on("client1", "Pawn1->Move()->bWantsToSprint = true;");
  const flagged = calls(
    run(sprinter({ serializeMove: "" }), [...steps.slice(0, 3), sprint, steps[3]]),
    "ServerMovePacked",
  );
  assert.equal(bitsOf(flagged.find((move) => valueOf(move, "CompressedMoveFlags") === "16")!), 182);
});

Deno.test("an ack is 33 bits, and a correction 427", () => {
  const trace = run(stockRunner(), [walk(1000), ms(500), on("server", "Pawn1->SetActorLocation(FVector(0));")]);
  assert.deepEqual(new Set(calls(trace, "ClientMoveResponsePacked").map(bitsOf)), new Set([33, 427]));
});

Deno.test("a game's own move and response fields are labelled with its lines", () => {
  const trace = run(sprinter(), [walk(500), on("server", "Pawn1->SetActorLocation(FVector(0, 99, 0));")]);
  const [move] = calls(trace, "ServerMovePacked");
  const stamina = move.find(({ label }) => label === "Stamina")!;
  const stamp = move.find(({ label }) => label === "TimeStamp")!;
  assert.deepEqual([stamina.file, stamina.length, stamina.value, stamina.line! - stamp.line!], [
    "test.yaml",
    32,
    "100",
    1,
  ]);
  assert.deepEqual(stamina.path.slice(-2), ["ServerMovePacked()", "New move"]);
  const answers = calls(trace, "ClientMoveResponsePacked").flat();
  assert.ok(answers.some(({ label, file }) => label === "Stamina" && file === "test.yaml"));
});

Deno.test("a move that the server cannot read is logged, and the connection stays open", () => {
  const trace = run(sprinter({ serializeMove: "if (Ar.IsLoading()) Ar << Stamina;" }), [walk(500), ms(600)]);
  assert.ok(trace.log.some(({ text }) => text.includes("Failed to serialize movement data")));
  assert.ok(trace.machines.every(({ connected }) => connected));
  assert.equal(trace.machines[0].objects.find(({ name }) => name === "Pawn1")!.location![0], 0);
});

Deno.test("a fast client combines steady moves, and sends a held move that it cannot combine", () => {
  const moves = (steps: object[]): Span[][] =>
    calls(run(stockRunner(), steps, { frameRate: { clients: 120 } }), "ServerMovePacked");
  const hasPending = (move: Span[]): boolean => valueOf(move, "bHasPendingMove") === "1";
  const steady = moves([walk(1000)]);
  assert.ok(steady.length >= 59 && steady.length <= 62 && !steady.some(hasPending));
  const zigzag = Array.from({ length: 12 }, (_, turn) => [walk(25, "client1", [1, turn % 2]), ms(25)]).flat();
  assert.ok(moves(zigzag).some(hasPending));
});

Deno.test("a jump whose packet is lost still happens, from the old move", () => {
  const trace = run(stockRunner(), [
    { drop: { from: "client1" } },
    { on: "client1", hold: "Pawn.Jump", forMs: 30 },
    ms(400),
    expect("server", "Pawn1->GetActorLocation().Z > 50"),
    expect("client2", "Pawn1->Move()->IsFalling()"),
  ]);
  const old = calls(trace, "ServerMovePacked")[1].filter(({ path }) => path.includes("Old move"));
  assert.equal(valueOf(old, "CompressedMoveFlags"), "1");
  assert.equal(correctionCount(trace), 0);
});

Deno.test("answers are throttled", () => {
  const sent = (speed: number): number =>
    calls(
      run(stockRunner(), [on("client1", `Pawn1->Move()->MaxWalkSpeed = ${speed};`), walk(2000)], {
        frameRate: { server: 120, clients: 120 },
      }),
      "ClientMoveResponsePacked",
    ).length;
  assert.ok(sent(600) >= 15 && sent(600) <= 20);
  assert.ok(sent(2000) > 20 && sent(2000) <= 45);
});

Deno.test("the server moves a silent player on, and the client's queue is emptied at 96 moves", () => {
  const trace = run(stockRunner(), [
    walk(1000),
    ms(500),
    { network: { loss: 1 } },
    ms(2000),
    expect("server", `${X} > 1100`),
    expect("client1", `${X} < 650`),
    { network: { loss: 0 } },
    ms(2000),
  ], { frameRate: { server: 60, clients: 60 } });
  assert.ok(
    trace.log.some(({ machine, text }) => machine === "client1" && text.includes("Hit limit of 96 saved moves")),
  );
  const counts = trace.movement.predictions[0].unacknowledged.filter((_, index) => index % 2 === 1);
  assert.equal(Math.max(...counts), 96);
  assertAgreement(trace);
});

Deno.test("a sudden rise in lag ends in agreement", () => {
  const steps = [walk(2500), ms(500), { network: { latencyMs: 700 } }, ms(6000), between("server", X, 1300, 1900)];
  assertAgreement(run(stockRunner(), steps));
});

Deno.test("timestamps start again without a correction", () => {
  for (const clients of [30, 144]) {
    const code = stockRunner("", "Move()->MinTimeBetweenTimeStampResets = 2;");
    const trace = run(code, [walk(7000), ms(7500), between("server", X, 4000, 4300)], {
      clients: 1,
      frameRate: { clients },
    });
    const stamps = calls(trace, "ServerMovePacked").map((move) => Number(valueOf(move, "TimeStamp")));
    assert.ok(stamps.length > 200 && Math.max(...stamps) < 2.1);
    assert.equal(correctionCount(trace), 0);
  }
});

Deno.test("the server takes the client's word if it is told to", () => {
  const setUp =
    "Move()->bIgnoreClientMovementErrorChecksAndCorrection = Move()->bServerAcceptClientAuthoritativePosition = true;";
  const steps = [
    on("client1", "Pawn1->SetActorLocation(FVector(500, 0, 0));"),
    ms(500),
    between("client2", X, 499, 501),
  ];
  assert.equal(correctionCount(run(stockRunner("", setUp), steps)), 0);
});

Deno.test("moves carry the control rotation, and others get its yaw and a byte of pitch", () => {
  run(stockRunner(), [
    ms(100),
    { on: "client1", press: "Pawn.Look", value: [90, -30] },
    ms(500),
    between("server", "PC1->GetControlRotation().Pitch", 329.99, 330.01),
    between("server", "Pawn1->GetActorRotation().Yaw", 89.99, 90.01),
    between("client2", "Pawn1->GetBaseAimRotation().Yaw", 89, 91),
    between("client2", "Pawn1->GetBaseAimRotation().Pitch", 329, 331),
  ]);
});

Deno.test("no moves are sent until something disturbs a player's character", () => {
  const idle = run(stockRunner("void Go() { AddMovementInput(FVector(1)); }"), [ms(1000)]);
  assert.deepEqual(idle.rpcs, []);
  assert.deepEqual(idle.movement.predictions, []);
});

Deno.test("a character that passes to another player follows its new owner", () => {
  const trace = run(stockRunner(), [
    walk(500),
    ms(1000),
    on("server", "PC2->UnPossess(); PC2->Possess(Pawn1);"),
    ms(500),
    walk(1000, "client2", [0, 1]),
    ms(2000),
    between("client1", "Pawn1->GetActorLocation().Y", 450, 650),
  ]);
  assert.equal(correctionCount(trace), 0);
  assertAgreement(trace);
});

Deno.test("a player who is restarted facing one way keeps facing it once moves are sent", () => {
  run(stockRunner(), [
    on(
      "server",
      "Pawn1->Destroy(); GetWorld()->GetAuthGameMode()->RestartPlayerAtTransform(PC1, FTransform(FRotator(0, 90, 0)));",
    ),
    ms(500),
    walk(300),
    ms(600),
    between("server", "PC1->GetPawn()->GetActorRotation().Yaw", 89.9, 90.1),
  ]);
});

Deno.test("a scenario's defaults can widen the error that the server lets pass", () => {
  const steps = [on("client1", "Pawn1->SetActorLocation(FVector(50, 0, 0));"), ms(600)];
  const defaults = { AGameNetworkManager: { MAXPOSITIONERRORSQUARED: "10000" } };
  assert.equal(correctionCount(run(stockRunner(), steps, { defaults })), 0);
  assert.ok(correctionCount(run(stockRunner(), steps)) > 0);
});
