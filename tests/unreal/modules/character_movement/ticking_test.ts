import assert from "node:assert/strict";
import { expect, on, said, say, simulate, wait } from "../../../scenarios.ts";
import { declare, runs } from "../engine/actors/scenes.ts";

const second = { waitMs: 1000 };

Deno.test("a placed character falls under its AI controller, and one with no controller only if it is told to", () => {
  const code = declare("AStatue", "ACharacter", "AutoPossessAI = EAutoPossessAI::Disabled;");
  const actors = [
    { name: "Guard", class: "ACharacter", location: [0, 0, 200], placed: true },
    { name: "Statue", class: "AStatue", location: [500, 0, 200] },
  ];
  const heights = (guard: number, statue: number) =>
    expect("server", `Guard->GetActorLocation().Z == ${guard} && Statue->GetActorLocation().Z == ${statue}`);
  runs({ code, actors, steps: [second, heights(0, 200)] });
  const release = on("server", "Statue->GetCharacterMovement()->bRunPhysicsWithNoController = true;");
  runs({ code, actors, steps: [release, second, heights(0, 0)] });
});

Deno.test("a character that is spawned in the air lands", () => {
  runs({
    code: declare("AMinion", "ACharacter", "AutoPossessAI = EAutoPossessAI::Spawned;", "static inline AMinion* Last;"),
    steps: [
      on("server", "AMinion::Last = GetWorld()->SpawnActor<AMinion>(FVector(0, 0, 200), FRotator());"),
      second,
      expect("server", "AMinion::Last->GetActorLocation().Z == 0"),
    ],
  });
});

Deno.test("an idle character sends the same bits whether or not the program could move it", () => {
  const [without, able] = ["", "void Leap() { Jump(); }"].map((members) =>
    simulate({ code: declare("AHero", "ACharacter", "", members), classes: { pawn: "AHero" }, steps: [second] })
      .bitCount
  );
  assert.ok(without! > 0);
  assert.equal(able, without);
});

Deno.test("an idle character knows its floor, its base and its last place", () => {
  runs({
    actors: [{ name: "Guard", class: "ACharacter", location: [70, 0, 0], placed: true }],
    steps: [
      wait,
      expect("server", "Guard->GetMovementBase() != nullptr"),
      expect("client1", "Guard->GetCharacterMovement()->CurrentFloor.IsWalkableFloor()"),
      expect("server", "Guard->GetCharacterMovement()->GetLastUpdateLocation().X == 70"),
    ],
  });
});

Deno.test("a subclass's functions are called in the engine's order, and a custom mode moves as it likes", () => {
  const traced = (signature: string, call: string) =>
    `void ${signature} override { if (bSays) ${say(call.split("(")[0])} Super::${call}; }`;
  const trace = runs({
    code: `UCLASS() class UDasher : public UCharacterMovementComponent { GENERATED_BODY() public: bool bSays = false;
      ${traced("UpdateCharacterStateBeforeMovement(float Time)", "UpdateCharacterStateBeforeMovement(Time)")}
      ${traced("UpdateCharacterStateAfterMovement(float Time)", "UpdateCharacterStateAfterMovement(Time)")}
      ${traced("PhysWalking(float Time, int32 Count)", "PhysWalking(Time, Count)")}
      ${traced("PhysicsRotation(float Time)", "PhysicsRotation(Time)")}
      void OnMovementUpdated(float Time, const FVector& From, const FVector& Speed) override { bSays = false; }
      void PhysCustom(float Time, int32 Count) override {
        bSays = true; ${say("PhysCustom")}
        FHitResult Hit;
        SafeMoveUpdatedComponent(FVector(250, 0, 0), UpdatedComponent->GetComponentQuat(), true, Hit);
        SetMovementMode(MOVE_Walking);
        StartNewPhysics(Time, Count);
      } };
      UCLASS() class AHero : public ACharacter { GENERATED_BODY() public: AHero(const FObjectInitializer& Init)
        : Super(Init.SetDefaultSubobjectClass<UDasher>(CharacterMovementComponentName)) {} };`,
    actors: [{ name: "Hero", class: "AHero", placed: true }],
    steps: [
      on(
        "server",
        "auto* M = Hero->GetCharacterMovement<UDasher>(); M->bSays = true; M->SetMovementMode(MOVE_Custom, 1);",
      ),
      wait,
      expect("server", "Hero->GetActorLocation() == FVector(250, 0, 0)"),
    ],
  });
  assert.deepEqual(said(trace, "server"), [
    "UpdateCharacterStateBeforeMovement",
    "PhysCustom",
    "PhysWalking",
    "UpdateCharacterStateAfterMovement",
    "PhysicsRotation",
  ]);
});

Deno.test("a listen host walks through another pawn, with a note, and sets off a trigger", () => {
  const { diagnostics } = simulate({
    server: "listen",
    code: declare(
      "AGate",
      "ATriggerBox",
      "",
      "int32 Count = 0; void NotifyActorBeginOverlap(AActor*) override { ++Count; }",
    ),
    classes: { pawn: "ACharacter" },
    actors: [
      { name: "Guard", class: "ACharacter", location: [200, 0, 0] },
      { name: "Gate", class: "AGate", location: [400, 0, 0] },
    ],
    steps: [
      { on: "server", hold: "Pawn.Move", forMs: 1000 },
      second,
      expect("server", "Pawn0->GetActorLocation().X > 480 && Gate->Count == 1"),
    ],
  });
  assert.deepEqual(diagnostics.map(({ severity, code }) => `${severity} ${code}`), ["note simplified"]);
});
