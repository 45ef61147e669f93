import { figure, median, type Row, sample, timesFaster } from "./benchmark.ts";
import { measureNow, measureRelease, NO_RELEASE, RELEASE } from "./release.ts";

const TICKS = 20_000;
const AT = { file: "Bench.cpp", line: 1, column: 1 };

const ACTOR_CODE = `
struct FMover {
  FVector Location, Velocity = FVector(30, 40, 0);
  TArray<FVector> Route = {FVector(500, 0, 0), FVector(500, 500, 0), FVector(0, 500, 100)};
  TArray<int32> Hits;
  int32 Next = 0;
  float Health = 100.f;
  virtual float GetSpeed() const { return Health > 50.f ? 600.f : 300.f; }
  const FVector& GetGoal() const { return Route[Next]; }
  void Tick(float DeltaSeconds) {
    Velocity = (GetGoal() - Location).GetSafeNormal() * GetSpeed();
    Location += Velocity * DeltaSeconds;
    if (FVector::DistSquared(Location, GetGoal()) < FMath::Square(50.f)) Next = (Next + 1) % Route.Num();
    Hits.Add(Next);
    if (Hits.Num() > 4) Hits.RemoveAt(0);
    for (int32 Hit : Hits) Health = FMath::Clamp(Health + Hit - 1, 0.f, 100.f);
  }
};
double Main() {
  FMover Mover;
  for (int32 Tick = 0; Tick < ${TICKS}; ++Tick) Mover.Tick(1.f / 30);
  return Mover.Location.X;
}`;

/** `tree` is the URL of the code to measure. */
async function measure(tree: string) {
  const { Engine }: typeof import("../../core/unreal/mod.ts") = await import(`${tree}core/unreal/mod.ts`);
  const { program } = new Engine([{ name: AT.file, text: ACTOR_CODE }], () => {});
  const main = program.expression("Main()", AT, []);
  let result: unknown;
  const ms = median(sample(21, 5, () => {
    program.runtime.restart(AT);
    result = main.run();
  }));
  return { ns: ms / TICKS * 1e6, result };
}

type Measured = Awaited<ReturnType<typeof measure>>;

export function steeringTick(): Row {
  const now = measureNow<Measured>(import.meta.url);
  const then = measureRelease<Measured>(import.meta.url);
  const row = { what: "One Tick of an actor that steers along a route", measured: figure(now.ns, "ns") };
  if (!then) return { ...row, beside: NO_RELEASE };
  if (now.result !== then.result) {
    throw new Error(`The actor ends at ${now.result}, and in ${RELEASE} at ${then.result}.`);
  }
  return { ...row, beside: `${RELEASE}: ${figure(then.ns, "ns")}`, target: timesFaster(now.ns, then.ns, 2) };
}

if (import.meta.main) console.log(JSON.stringify(await measure(Deno.args[0])));
