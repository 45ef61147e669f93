import assert from "node:assert/strict";
import { runScenario, type ScenarioResult } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";

const CODE = `
code: |
  UCLASS()
  class AWalker : public ACharacter
  {
    GENERATED_BODY()
  public:
    float Forward = 0;
    int32 Shots = 0, Jumps = 0, Stops = 0, Crouches = 0;
    FVector Pushed;
    void OnForward(float Value) { Forward = Value; }
    void OnFire() { ++Shots; }
    virtual void Jump() override { ++Jumps; }
    virtual void StopJumping() override { ++Stops; }
    virtual void Crouch(bool bClientSimulation = false) override { Crouches = 1; }
    virtual void UnCrouch(bool bClientSimulation = false) override { Crouches = 0; }
    virtual void AddMovementInput(FVector Direction, float Scale = 1, bool bForce = false) override
    {
      Pushed += Direction * Scale;
    }
    virtual void SetupPlayerInputComponent(UInputComponent* Input) override
    {
      Input->BindAxis("MoveForward", this, &AWalker::OnForward);
      Input->BindAction("Fire", IE_Pressed, this, &AWalker::OnFire);
    }
  };
`;

function run(steps: string, setUp: string = "classes: { pawn: AWalker }"): ScenarioResult {
  return runScenario(parseScenario({ name: "s.yaml", text: `${CODE}${setUp}\nsteps:${steps}` }, () => []));
}

function errorsOf({ diagnostics }: ScenarioResult): string[] {
  return diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

function inputLog({ trace }: ScenarioResult): string[] {
  return trace!.log.filter(({ text }) => text.startsWith("Input: "))
    .map(({ timeMs, machine, text }) => `${timeMs} ${machine} ${text.slice("Input: ".length)}`);
}

Deno.test("holds overlap, on one machine and across machines, and the run lasts until the last ends", () => {
  const result = run(`
    - { on: client1, hold: MoveForward, value: -1, forMs: 500 }
    - { on: client2, hold: [MoveForward, Fire], forMs: 200 }
    - { waitMs: 300 }
    - { on: client1, expect: "Pawn1->Forward == -1" }
    - { on: client2, expect: "Pawn2->Forward == 0 && Pawn2->Shots == 1" }`);
  assert.deepEqual(errorsOf(result), []);
  assert.deepEqual(inputLog(result), [
    "0 client1 MoveForward pressed with -1",
    "0 client2 MoveForward pressed",
    "0 client2 Fire pressed",
    "200 client2 MoveForward released",
    "200 client2 Fire released",
    "500 client1 MoveForward released",
  ]);
  assert.equal(result.trace!.durationMs, 500);
});

Deno.test("a later step on the same input takes over from a hold", () => {
  const result = run(`
    - repeat: 2
      steps: [{ on: client1, hold: Fire, forMs: 300 }, { waitMs: 200 }]
    - { on: client1, release: Fire }
    - { waitMs: 500 }`);
  assert.deepEqual(inputLog(result), [
    "0 client1 Fire pressed",
    "200 client1 Fire pressed",
    "400 client1 Fire released",
  ]);
});

Deno.test("a hold needs its time, and only a hold takes one", () => {
  for (const step of ["hold: Fire", "press: Fire, forMs: 5"]) {
    assert.throws(() => run(` [{ on: client1, ${step} }]`), /'hold' and 'forMs' go together/);
  }
});

Deno.test("steering calls the pawn's own functions, on a client and on a listen host", () => {
  for (const [on, pawn] of [["client1", "Pawn1"], ["server", "Pawn0"]]) {
    const steps = `
      - { on: ${on}, hold: Pawn.Move, value: [0, -1], forMs: 500 }
      - { on: ${on}, hold: Pawn.Jump, forMs: 1 }
      - { on: ${on}, hold: Pawn.Crouch, forMs: 500 }
      - { on: ${on}, press: Pawn.Look, value: [90, -20] }
      - { waitMs: 100 }
      - { on: ${on}, expect: "${pawn}->Jumps == 1 && ${pawn}->Stops == 1 && ${pawn}->Crouches == 1" }
      - { on: ${on}, expect: "${pawn}->GetControlRotation().Equals(FRotator(340, 90, 0))" }
      - { on: ${on}, hold: Pawn.Turn, value: [-60, 40], forMs: 1000 }
      - { waitMs: 1500 }
      - { on: ${on}, expect: "${pawn}->Pushed == FVector(0, -15, 0) && ${pawn}->Crouches == 0" }
      - { on: ${on}, expect: "${pawn}->GetControlRotation().Equals(FRotator(20, 30, 0), 0.01)" }`;
    const result = run(steps, "classes: { pawn: AWalker }\nserver: listen");
    assert.deepEqual([errorsOf(result), result.outcomes.length], [[], 4]);
  }
});

Deno.test("a pawn that is no character cannot jump, and the error lists what it can do", () => {
  assert.deepEqual(errorsOf(run(" [{ on: client1, press: Pawn.Jump }]", "classes: { pawn: APawn }")), [
    "The pawn on client1 has no input Pawn.Jump. It has Pawn.Move, Pawn.Look, Pawn.Turn.",
  ]);
});
