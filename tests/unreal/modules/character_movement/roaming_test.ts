/** Seeded walks among boxes. */
import assert from "node:assert/strict";
import { on } from "../../../scenarios.ts";
import { declare, runs } from "../engine/actors/scenes.ts";
import { walks } from "./walkers.ts";

const SEEDS = [1, 2, 3, 4];

for (const seed of SEEDS) {
  Deno.test(`a character that roams among boxes is never inside one, nor faster than it can be (seed ${seed})`, () => {
    walks(`FRandomStream Dice(${seed});
      for (int32 Index = 0; Index < 30; ++Index) {
        const FVector Place(Dice.FRandRange(-700, 700), Dice.FRandRange(-700, 700), Index % 5 ? -88 : 100);
        if (Place.Size2D() < 220) continue;
        ABlock* Block = GetWorld()->SpawnActor<ABlock>(Place, FRotator(0, Index % 2 ? Dice.FRandRange(0, 90) : 0, 0));
        Block->Box->SetBoxExtent(FVector(Dice.FRandRange(10, 120), Dice.FRandRange(10, 120), Index % 5 ? Dice.FRandRange(5, 130) : 50));
      }
      double Walked = 0;
      for (int32 Leg = 0; Leg < 60; ++Leg) {
        const FVector Input = AT.Size2D() > 700 ? -AT : FRotator(0, Dice.FRandRange(0, 360), 0).Vector();
        if (Dice.FRand() < 0.2) W->Crouch(); else W->UnCrouch();
        if (Dice.FRand() < 0.4) W->Jump();
        for (int32 Step = 0; Step < 20; ++Step) {
          const FVector Before = AT;
          W->Run(1, Input, 30);
          Walked += FVector::Dist2D(Before, AT);
          checkf(FVector::Dist2D(Before, AT) < 30, TEXT("From %s to %s"), *Before.ToString(), *AT.ToString());
          const FCollisionShape Body = M->GetPawnCapsuleCollisionShape(SHRINK_AllCustom, 0.05f);
          checkf(!M->OverlapTest(AT, FQuat::Identity, ECC_Pawn, Body, W), TEXT("Inside at %s"), *AT.ToString());
        }
      }
      W->Run(120); check(M->IsMovingOnGround()); check(Walked > 6000);`);
  });
}

Deno.test("among boxes, the server repeats a client's moves with no correction", () => {
  const crate = (height: number) =>
    declare(
      `ACrate${height}`,
      "AActor",
      `auto* Box = CreateDefaultSubobject<UBoxComponent>("Box"); RootComponent = Box;
      Box->SetCollisionProfileName("BlockAll"); Box->SetBoxExtent(FVector(90, 120, ${height}));`,
    );
  const heights = [20, 40, 80, 300];
  const legs = [[1, 0], [1, 0.2], [1, 0], [0.3, 1], [-1, -0.6], [-1, 0], [0, -1], [1, 1]];
  const { movement } = runs({
    code: heights.map(crate).join(""),
    classes: { pawn: "ACharacter" },
    frameRate: { clients: 144 },
    clients: 1,
    actors: heights.map((height, index) => ({
      name: `Crate${height}`,
      class: `ACrate${height}`,
      placed: true,
      location: [300 + index * 250, 0, -88],
    })),
    steps: [
      ...legs.flatMap((value, index) => [
        { on: "client1", hold: "Pawn.Move", value, forMs: 600 },
        ...index % 2 ? [{ on: "client1", hold: "Pawn.Jump", forMs: 50 }] : [],
        { waitMs: 600 },
        ...index === 0 ? [on("client1", "check(Pawn1->GetActorLocation().Z > 20);")] : [],
      ]),
    ],
  });
  assert.deepEqual(movement.corrections, []);
});
