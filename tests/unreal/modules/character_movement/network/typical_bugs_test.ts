import assert from "node:assert/strict";
import { expect, on, said, say } from "../../../../scenarios.ts";
import { assertAgreement, between, correctionCount, ms, run, sprinter, stockRunner, walk, X } from "./runners.ts";

const SPRINT = on("client1", "Pawn1->Move()->bWantsToSprint = true;");
const FAST = { frameRate: { server: 30, clients: 144 } };
const speed = (machine: string, value: number): object => on(machine, `Pawn1->Move()->MaxWalkSpeed = ${value};`);
/** Makes the server correct its player, whatever the error. */
const NUDGE = on("server", "Pawn1->AddActorWorldOffset(FVector(0, 50, 0));");

Deno.test("a speed that is set on the client alone rubber-bands, and the server's speed wins", () => {
  const trace = run(stockRunner(), [speed("client1", 1200), walk(2000), ms(3000), between("client1", X, 1050, 1250)]);
  const { corrections } = trace.movement;
  assert.ok(corrections.length > 10);
  const { server, predicted, applied, packet, movePacket } = corrections[5];
  assert.deepEqual([server.maxSpeed, predicted.maxSpeed], [600, 1200]);
  assert.deepEqual([server.members, predicted.members], [{ MaxWalkSpeed: "600" }, { MaxWalkSpeed: "1200" }]);
  assert.ok(applied!.to[0] < applied!.from[0] && applied!.replayed > 0);
  assert.ok(trace.packets[movePacket!].contents.includes("Pawn1.ServerMovePacked()"));
  assert.ok(trace.packets[packet!].contents.includes("Pawn1.ClientMoveResponsePacked()"));
  assertAgreement(trace);
});

Deno.test("a speed that is set on the server alone pulls the client forwards", () => {
  const trace = run(stockRunner(), [speed("server", 1200), walk(2000), ms(3000), between("client1", X, 1900, 2400)]);
  assert.ok(trace.movement.corrections.filter(({ applied }) => applied!.to[0] > applied!.from[0]).length > 10);
});

Deno.test("a listen server's own player is never corrected", () => {
  const trace = run(stockRunner(), [
    on("server", "Pawn0->Move()->MaxWalkSpeed = 1200;"),
    walk(2000, "server"),
    ms(3000),
    between("client1", "Pawn0->GetActorLocation().X", 1900, 2400),
  ], { server: "listen" });
  assert.equal(correctionCount(trace), 0);
});

Deno.test("sprint as a saved-move flag is never corrected, with or without combining", () => {
  for (const settings of [{}, FAST]) {
    const steps = [walk(2500), ms(500), SPRINT, ms(3000), between("server", X, 2300, 2800)];
    assert.equal(correctionCount(run(sprinter(), steps, settings)), 0);
  }
});

Deno.test("a speed that is set by an RPC is clean on a perfect link, and corrected when the RPC is lost", () => {
  const code = stockRunner(`void Slow() { ServerSlow_Implementation(); ServerSlow(); }
    UFUNCTION(Server, Reliable) void ServerSlow();
    void ServerSlow_Implementation() { Move()->MaxWalkSpeed = 100; }`);
  const count = (...mishaps: object[]): number =>
    correctionCount(run(code, [walk(2000), ms(500), ...mishaps, on("client1", "Pawn1->Slow();")]));
  assert.equal(count(), 0);
  assert.ok(count({ drop: { from: "client1" } }) > 0);
});

Deno.test("a speed that is set by a RepNotify is corrected at the change, and not afterwards", () => {
  const code = stockRunner(`UPROPERTY(ReplicatedUsing = OnRep_Slow) bool bSlow;
    UFUNCTION() void OnRep_Slow() { Move()->MaxWalkSpeed = 100; }
    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
      Super::GetLifetimeReplicatedProps(OutLifetimeProps); DOREPLIFETIME(ARunner, bSlow); }`);
  const { corrections } =
    run(code, [walk(3000), ms(500), on("server", "Pawn1->bSlow = true; Pawn1->OnRep_Slow();")]).movement;
  assert.ok(corrections.length > 0 && corrections.every(({ sentMs }) => sentMs > 500 && sentMs < 1000));
});

Deno.test("with no AllocateNewMove, or a flag that is never unpacked, the server never sprints", () => {
  for (const mistake of [{ allocate: "" }, { unpack: "" }]) {
    const trace = run(sprinter(mistake), [SPRINT, walk(2000), ms(3000), between("server", X, 1050, 1250)]);
    assert.ok(correctionCount(trace) > 10);
    assert.equal(trace.movement.corrections[0].predicted.members.bWantsToSprint, "true");
    assert.equal(trace.movement.corrections[0].server.members.bWantsToSprint, "false");
  }
});

Deno.test("a press is lost at a correction unless the game restores its input after the replay", () => {
  // The press comes in the frame that takes the correction.
  const press = (restoreInput: string, isKept: boolean): unknown =>
    run(sprinter({ restoreInput, correct: "if (Stamina == 100) { bWantsToSprint = true; Stamina = 99; }" }), [
      walk(1500),
      ms(500),
      NUDGE,
      ms(500),
      expect("client1", `Pawn1->Move()->bWantsToSprint == ${isKept}`),
    ]);
  press("bWantsToSprint = bReal;", true);
  press("", false);
});

Deno.test("stamina that is drained in the tick is corrected as it runs out, and in the move it is not", () => {
  const low = ["server", "client1"].map((machine) => on(machine, "Pawn1->Move()->Stamina = 15;"));
  const steps = [...low, SPRINT, walk(3000)];
  const drain = `void TickComponent(float Seconds, ELevelTick Type, FActorComponentTickFunction* Function) override {
    Super::TickComponent(Seconds, Type, Function); Drain(Seconds); }`;
  const settings = { frameRate: { server: 10, clients: 60 } };
  assert.equal(correctionCount(run(sprinter(), steps, settings)), 0);
  const { corrections } = run(sprinter({ drain }), steps, settings).movement;
  assert.ok(corrections.length > 0 && corrections.every(({ sentMs }) => sentMs > 1300));
});

Deno.test("stamina that is not rewound in CombineWith drains faster on the client", () => {
  const left = (code: string, least: number, most: number): unknown =>
    run(code, [SPRINT, walk(2000), ms(2000), between("client1", "Pawn1->Move()->Stamina", least, most)], FAST);
  left(sprinter(), 79, 81);
  left(sprinter({ rewind: "" }), 55, 72);
});

Deno.test("stamina that is absent from corrections stays wrong", () => {
  const after = (code: string, stamina: number): unknown =>
    run(code, [
      on("server", "Pawn1->Move()->Stamina = 40;"),
      NUDGE,
      ms(1000),
      expect("client1", `Pawn1->Move()->Stamina == ${stamina}`),
    ]);
  after(sprinter(), 40);
  after(sprinter({ correct: "" }), 100);
});

Deno.test("a teleport or a launch on the client alone snaps back", () => {
  for (const call of ["SetActorLocation(FVector(500, 0, 0))", "LaunchCharacter(FVector(900, 0, 300), true, true)"]) {
    const trace = run(stockRunner(), [
      on("client1", `Pawn1->${call};`),
      ms(70),
      expect("client1", `${X} > 20`),
      ms(1500),
      between("client1", X, -2, 2),
    ]);
    assert.ok(correctionCount(trace) > 0);
  }
});

Deno.test("a teleport or a launch on the server reaches the owner as a correction", () => {
  for (const call of ["SetActorLocation(FVector(500, 0, 0))", "LaunchCharacter(FVector(900, 0, 300), true, true)"]) {
    const trace = run(stockRunner(), [on("server", `Pawn1->${call};`), ms(2000), between("client1", X, 450, 700)]);
    assert.ok(correctionCount(trace) > 0);
    assertAgreement(trace);
  }
});

Deno.test("AddMovementInput in a Server RPC does not move a remote player", () => {
  const code = stockRunner(`UFUNCTION(Server, Unreliable) void ServerGo();
    void ServerGo_Implementation() { AddMovementInput(FVector(1, 0, 0)); ${say("go")} }
    void Tick(float) override { if (IsLocallyControlled()) ServerGo(); }`);
  assert.ok(said(run(code, [ms(1000), expect("server", `${X} == 0`)]), "server").length > 20);
});

Deno.test("an effect in movement code repeats in a replay, unless bClientUpdating is tested", () => {
  const jumps = (guard: string): number =>
    said(
      run(stockRunner(`void Falling() override { if (${guard}) ${say("jump")} }`), [
        walk(1500),
        ms(500),
        NUDGE,
        { on: "client1", hold: "Pawn.Jump", forMs: 50 },
      ], { network: { latencyMs: 150 } }),
      "client1",
    ).length;
  assert.ok(jumps("true") > 1);
  assert.equal(jumps("!bClientUpdating"), 1);
});

Deno.test("a server that trusts the sprint flag lets a cheat sprint with no stamina", () => {
  const steps = [on("server", "Pawn1->Move()->Stamina = 0;"), SPRINT, walk(2000), ms(3000)];
  run(sprinter({ canSprint: "true" }), [...steps, between("server", X, 1900, 2400)]);
  run(sprinter(), [...steps, between("server", X, 1050, 1250)]);
});
