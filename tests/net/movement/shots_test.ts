import assert from "node:assert/strict";
import { machinesAt } from "../../../core/net/mod.ts";
import { holds } from "../../scenarios.ts";

const CODE = `
UCLASS() class ATarget : public AActor {
  GENERATED_BODY()
public:
  UPROPERTY() UBoxComponent* Box;
  int32 TracesEvery = 0, Frame = 0;
  ATarget() {
    PrimaryActorTick.bCanEverTick = true;
    RootComponent = Box = CreateDefaultSubobject<UBoxComponent>("Box");
    Box->SetBoxExtent(FVector(20, 30, 40));
    Box->SetCollisionProfileName("BlockAll");
  }
  bool Fire(double Y) {
    FHitResult Hit;
    return GetWorld()->LineTraceSingleByChannel(Hit, FVector(0, Y, 0), FVector(1000, Y, 0), ECC_Visibility);
  }
  virtual void Tick(float Seconds) override { if (TracesEvery && ++Frame % TracesEvery == 0) Fire(Frame); }
};`;

function traceOf(...steps: object[]) {
  const actors = [{ name: "Target", class: "ATarget", location: [500, 200, 0] }];
  return holds({ code: CODE, clients: 1, actors, steps });
}
const run = (code: string) => ({ on: "server", do: code });
const expect = (code: string) => ({ on: "server", expect: code });

Deno.test("a shot keeps the boxes where they stood while it was traced, and those that it missed", () => {
  const rewind = "Target->SetActorLocation(FVector(500, 0, 0)); Target->Fire(0);";
  const { movement } = traceOf(
    run("Target->Fire(0);"),
    { waitMs: 100 },
    run(`${rewind} Target->SetActorLocation(FVector(500, 200, 0));`),
  );
  const [miss, hit] = movement.shots;
  assert.deepEqual([miss.hit, miss.boxes], [undefined, [{
    actor: "Target",
    center: [500, 200, 0],
    extent: [20, 30, 40],
  }]]);
  assert.deepEqual([hit.timeMs, hit.machine, hit.boxes[0].center], [100, "server", [500, 0, 0]]);
  assert.deepEqual(hit.hit, { actor: "Target", location: [480, 0, 0] });
  assert.match(CODE.split("\n")[hit.line! - 2], /LineTraceSingle/);
});

Deno.test("tests of one ray against saved boxes are one shot, with the nearest hit", () => {
  const { movement: { shots } } = traceOf(run(`for (double X : {700.0, 300.0, 1500.0})
    FMath::LineBoxIntersection(FBox::BuildAABB(FVector(X, 0, 0), FVector(10)), FVector(0), FVector(1000, 0, 0), FVector(1000, 0, 0));`));
  assert.deepEqual(shots.map(({ boxes, hit }) => [boxes.length, hit?.location]), [[3, [290, 0, 0]]]);
});

Deno.test("FMath tests lines against boxes and spheres", () => {
  const box = "FBox(FVector(10, -5, -5), FVector(20, 5, 5))";
  const line = (from: string, to: string) =>
    `FMath::LineBoxIntersection(${box}, FVector(${from}), FVector(${to}), FVector(${to}) - FVector(${from}))`;
  const sphere = (length: number, y: number) =>
    `FMath::LineSphereIntersection(FVector(0), FVector(1, 0, 0), ${length}, FVector(50, ${y}, 0), 10)`;
  traceOf(...[
    `${line("0, 0, 0", "30, 0, 0")} && ${line("30, 9, 0", "0, -9, 0")} && ${line("15, 0, 0", "16, 0, 0")}`,
    `!${line("0, 0, 0", "9, 0, 0")} && !${line("0, 6, 0", "30, 6, 0")} && !${line("21, 0, 0", "30, 0, 0")}`,
    `${sphere(100, 9)} && !${sphere(100, 11)} && !${sphere(39, 0)}`,
    `[] { FVector At, Normal; float Time;
      return FMath::LineExtentBoxIntersection(${box}, FVector(0, 6, 0), FVector(32, 6, 0), FVector(2), At, Normal, Time)
        && At == FVector(8, 6, 0) && Normal == FVector(-1, 0, 0) && Time == 0.25f; }()`,
  ].map(expect));
});

Deno.test("a trace in every frame is sampled, automatic fire is not, and the oldest shots make room", () => {
  const shots = (every: number, waitMs: number) =>
    traceOf(run(`Target->TracesEvery = ${every};`), { waitMs }).movement.shots;
  const sampled = shots(1, 4000);
  assert.ok(sampled.length < 20 && sampled.at(-1)!.isSampled);
  assert.equal(shots(3, 4000).length, 40);
  const long = shots(2, 140_000);
  assert.deepEqual([long.length, long.at(-1)!.timeMs], [2000, 140_000]);
});

Deno.test("the history has walls, facing and height", () => {
  const trace = traceOf(
    { waitMs: 100 },
    run("Target->SetActorRotation(FRotator(0, 30, 0)); Pawn1->SetActorLocation(FVector(0, 0, 50));"),
    { waitMs: 100 },
    run("Target->SetActorEnableCollision(false);"),
    { waitMs: 100 },
  );
  const pose = (ms: number, actor: string) =>
    machinesAt(trace, ms).machines[0].objects.find(({ name }) => name === actor)!.pose;
  const wall = { center: [500, 200, 0], extent: [20, 30, 40] };
  assert.deepEqual([50, 150, 300].map((ms) => pose(ms, "Target")), [
    { walls: [wall] },
    { yaw: 30, walls: [{ ...wall, yaw: 30 }] },
    { yaw: 30 },
  ]);
  assert.deepEqual([50, 150].map((ms) => pose(ms, "Pawn1")), [{ yaw: 0 }, { yaw: 0, height: 50 }]);
});
