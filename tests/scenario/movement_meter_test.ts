import assert from "node:assert/strict";
import { stringify } from "yaml";
import { runScenario } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { holds, on, simulate } from "../scenarios.ts";
import { sprinter } from "../sprinter.ts";

const parse = (data: object) => parseScenario({ name: "test.yaml", text: stringify(data) }, () => assert.fail());
const verdictOf = (data: object) => runScenario(parse(data), [], { keep: "verdict" });
const jump = (to: string, actor: string, as: string) => ({ budget: { to, actor, maxJumpCm: 10_000 }, as });

Deno.test("corrections are counted since `measure`, for whoever the budget names, and with no trace", () => {
  const data = sprinter(
    undefined,
    { budget: { minCorrections: 5 }, as: "all" },
    { budget: { to: "client2", maxCorrections: 0 } },
    { budget: { actor: "Pawn1", maxCorrections: 1 } },
    on("client1", "Pawn1->GetCharacterMovement()->MaxWalkSpeed = 600;"),
    { waitMs: 1000 },
    { measure: "start" },
    { waitMs: 500 },
    { budget: { actor: "Pawn", maxCorrections: 0 } },
    { budget: { minCorrections: 1 } },
  );
  const { outcomes, figures } = verdictOf(data);
  const sent = simulate(data).trace!.movement.corrections.filter(({ sentMs }) => sentMs <= 2000).length;
  assert.deepEqual(outcomes.map(({ passed }) => passed), [true, true, false, true, false]);
  assert.equal(figures.all, sent);
  assert.ok(outcomes[2].message.endsWith(`expected at most 1 correction of Pawn1. It was ${sent}.`));
});

Deno.test("a limit with nothing to measure fails, and one that could never fail is refused", () => {
  const failure = (data: object) => verdictOf(data).diagnostics[0].message;
  const after = (budget: object) => ({ steps: [{ waitMs: 300 }, { budget }] });
  assert.match(failure(after({ maxCorrections: 0 })), /checked no move/);
  assert.match(failure(sprinter("", { budget: { to: "client2", actor: "Pawn1", maxCorrections: 0 } })), /no move/);
  assert.match(failure(sprinter("", { measure: "start" }, { budget: { maxCorrections: 0 } })), /no move/);
  assert.match(failure(after({ to: "client1", actor: "PC2", maxJumpCm: 5 })), /client1 did not draw PC2/);
  assert.match(failure(after({ to: "client1", actor: "Pawn1.Wheel", maxJumpCm: 5 })), /did not draw Pawn1.Wheel/);
  assert.match(failure(after({ to: "server", actor: "Pawn1", maxJumpCm: 5 })), /dedicated server draws nothing/);
  assert.throws(() => parse(after({ maxJumpCm: 5 })), /needs 'to' and 'actor'/);
  assert.throws(() => parse(after({ to: "server", maxCorrections: 0 })), /only clients/);
  assert.throws(() => parse(after({ minCorrections: 0 })), /0 always holds/);
});

Deno.test("a corrected owner jumps in full, and a proxy's mesh less than its capsule", () => {
  const { figures } = verdictOf({
    classes: { pawn: "ACharacter" },
    steps: [
      { on: "client1", press: "Pawn.Move" },
      { waitMs: 1000 },
      jump("client1", "Pawn1", "walking"),
      on("server", "Pawn1->AddActorWorldOffset(FVector(0, 200, 0));"),
      { waitMs: 1000 },
      jump("client1", "Pawn1", "owner"),
      jump("client2", "Pawn1", "mesh"),
      jump("client2", "Pawn1.CollisionCylinder", "capsule"),
    ],
  });
  const { walking, owner, mesh, capsule } = figures as Record<string, number>;
  assert.equal(walking, 20);
  assert.ok(owner >= 200 && capsule >= 200 && mesh > 20 && mesh < 100, JSON.stringify(figures));
});

const CART = `UCLASS() class ACart : public AActor { GENERATED_BODY() public:
  UPROPERTY() UStaticMeshComponent* Body;
  bool bSmooths = false;
  FVector Drawn = FVector::ZeroVector;
  ACart() {
    bReplicates = true;
    SetReplicateMovement(true);
    PrimaryActorTick.bCanEverTick = true;
    RootComponent = CreateDefaultSubobject<USceneComponent>("Root");
    Body = CreateDefaultSubobject<UStaticMeshComponent>("Body");
    Body->SetupAttachment(RootComponent);
  }
  virtual void Tick(float Seconds) override {
    if (bSmooths) Body->SetWorldLocation(Drawn += (GetActorLocation() - Drawn) / 4);
  }
};`;

Deno.test("a plain actor snaps, a smoothed mesh does not, and a hidden or new actor makes no jump", () => {
  const move = (x: number) => [on("server", `Cart->SetActorLocation(FVector(${x}, 0, 0));`), { waitMs: 500 }];
  const data = {
    code: CART,
    actors: [{ name: "Cart", class: "ACart" }],
    steps: [
      on("client2", "Cart->bSmooths = true;"),
      ...move(100),
      jump("client1", "Cart", "plain"),
      jump("client2", "Cart", "smoothed"),
      { budget: { to: "client1", actor: "Cart", maxJumpCm: 50 } },
      { measure: "start" },
      { join: "client3" },
      on("client1", "Cart->SetActorHiddenInGame(true);"),
      ...move(900),
      on("client1", "Cart->SetActorHiddenInGame(false);"),
      { waitMs: 200 },
      jump("client1", "Cart", "hidden"),
      jump("client3", "Cart", "new"),
    ],
  };
  const { figures, outcomes } = verdictOf(data);
  assert.deepEqual(figures, { plain: 100, smoothed: 25, hidden: 0, new: 0 });
  assert.match(
    outcomes[2].message,
    /at most 50 cm of movement in one frame for Cart on client1. It was 100, at 100 ms/,
  );
});

Deno.test("a character's own sweeps are not shots", () => {
  assert.deepEqual(holds(sprinter("Pawn1->Jump();")).movement.shots, []);
});
