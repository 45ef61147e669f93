import { expect, on } from "../../../../scenarios.ts";
import { assertAgreement, between, ms, run, stockRunner, walk, X } from "./runners.ts";

const LAG = `(${X} - Pawn1->Drawn().X)`;
/** `Furthest` is the largest X at which this machine has had the capsule. */
const WATCHER =
  "double Furthest = 0; void Tick(float) override { Furthest = FMath::Max(Furthest, GetActorLocation().X); }";

Deno.test("a proxy moves on between updates, overshoots a stop, and comes back", () => {
  assertAgreement(run(stockRunner(WATCHER, "NetUpdateFrequency = 2;"), [
    walk(1200),
    ms(3000),
    expect("client2", `Pawn1->Furthest > ${X} + 50`),
    expect("server", `Pawn1->Furthest == ${X}`),
  ]));
});

for (const [mode, least, most] of [["Exponential", 40, 190], ["Linear", 40, 190], ["Disabled", 0, 0]] as const) {
  Deno.test(`with ${mode} smoothing, the mesh is ${least} to ${most} cm behind a capsule that has just jumped 2 m`, () => {
    run(stockRunner("", `Move()->NetworkSmoothingMode = ENetworkSmoothingMode::${mode};`), [
      on("server", "Pawn1->SetActorLocation(FVector(200, 0, 0));"),
      ms(70),
      between("client2", X, 200, 200),
      between("client2", LAG, least, most),
      ms(1000),
      between("client2", LAG, 0, 0),
    ], { network: { latencyMs: 20 }, frameRate: { server: 60, clients: 60 } });
  });
}

Deno.test("a jump of over 384 cm is not smoothed, and the owner's never is", () => {
  const jump = (x: number): object => on("server", `Pawn1->SetActorLocation(FVector(${x}, 0, 0));`);
  const tick =
    "double Most = 0; void Tick(float) override { Most = FMath::Max(Most, GetActorLocation().X - Drawn().X); }";
  run(stockRunner(tick), [jump(500), ms(500), expect("client2", `${X} == 500 && Pawn1->Most == 0`)]);
  run(stockRunner(tick), [jump(200), ms(500), expect("client1", `${X} == 200 && Pawn1->Most == 0`)]);
});

Deno.test("a listen server smooths a remote player, and a dedicated server does not", () => {
  const settings = { frameRate: { server: 120, clients: 15 } };
  run(stockRunner(), [walk(2000), ms(1000), between("server", LAG, 1, 60)], { ...settings, server: "listen" });
  run(stockRunner(), [walk(2000), ms(1000), between("server", LAG, 0, 0)], settings);
});

Deno.test("crouching reaches proxies, whose mesh stays on the floor", () => {
  const tick = "double Most = 0; void Tick(float) override { Most = FMath::Max(Most, FMath::Abs(Drawn().Z)); }";
  run(stockRunner(tick), [
    walk(200),
    ms(600),
    { on: "client1", hold: "Pawn.Crouch", forMs: 600 },
    ms(400),
    expect("client2", "Pawn1->bIsCrouched && Pawn1->GetCapsuleComponent()->GetScaledCapsuleHalfHeight() == 40"),
    ms(800),
    expect("client2", "!Pawn1->bIsCrouched && Pawn1->Most < 5"),
  ]);
});
