import process from "node:process";
import { stringify } from "yaml";
import { figure, median, type Row } from "./benchmark.ts";
import { measureNow, measureRelease, NO_RELEASE, RELEASE } from "./release.ts";

/** The engine's default rate, at which a link takes about 200 of the updates in a tick. */
const DEFAULT_RATE = 100_000;
/** In bytes a second: several times what 10,000 moving actors need. */
const WIDE_RATE = 100_000_000;
const RUNS = 5;

const CODE = `
UCLASS() class AZombie : public AActor {
  GENERATED_BODY()
public:
  AZombie() { bReplicates = true; SetReplicatingMovement(true); PrimaryActorTick.bCanEverTick = true; }
  UPROPERTY(Replicated) int32 Health = 100;
  FVector Heading = FVector(60, 80, 0);
  virtual void Tick(float DeltaSeconds) override {
    if (HasAuthority()) SetActorLocation(GetActorLocation() + Heading * DeltaSeconds);
  }
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(AZombie, Health);
  }
};`;

/** Every actor moves at every tick and is relevant to every client. `tree` is the URL of the code to measure. */
async function measure(tree: string, count: number, simulated: number, bytesPerSecond: number) {
  const { streamScenario }: typeof import("../../core/course/run_scenario.ts") = await import(
    `${tree}core/course/run_scenario.ts`
  );
  const { parseScenario }: typeof import("../../core/course/scenario_schema.ts") = await import(
    `${tree}core/course/scenario_schema.ts`
  );
  const data = {
    code: CODE,
    clients: 8,
    engine: { bytesPerSecond },
    actors: [{
      name: "Zombie",
      class: "AZombie",
      count,
      location: [-4000, -4000, 0],
      spacing: 8000 / Math.sqrt(count),
    }],
    steps: [{ waitMs: simulated * 1000 }, { on: "client8", expect: `Zombie${count}->Health == 100` }],
  };
  const scenario = parseScenario({ name: "horde.yaml", text: stringify(data) }, () => ({ name: "", text: "" }));
  const start = process.cpuUsage();
  // Each keeps what its `sim` does. The release has no summary.
  const keep = import.meta.url.startsWith(tree) ? "summary" : "totals";
  const progress = streamScenario(scenario, [], { keep });
  let [step, ticks] = [progress.next(), 0];
  for (; !step.done; step = progress.next()) ticks++;
  const fault = step.value.diagnostics.find(({ severity }) => severity === "error");
  if (fault) throw new Error(fault.message);
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, simulated: ticks / 30, megabytes: process.resourceUsage().maxRSS / 1024 };
}

type Measured = Awaited<ReturnType<typeof measure>>;

function describe({ seconds, simulated, megabytes }: Measured) {
  const time = `${figure(seconds, "s")} of processor time for ${figure(simulated, "s")} with the set-up`;
  return `${time}, in ${figure(megabytes, "MB")}`;
}

function medianOf(runs: readonly Measured[]): Measured {
  const of = (key: keyof Measured) => median(runs.map((run) => run[key]));
  return { seconds: of("seconds"), simulated: of("simulated"), megabytes: of("megabytes") };
}

function besideRelease(): Row {
  const options = ["1000", "10", `${DEFAULT_RATE}`];
  const turns = Array.from({ length: RUNS }, () => ({
    now: measureNow<Measured>(import.meta.url, ...options),
    released: measureRelease<Measured>(import.meta.url, ...options),
  }));
  const now = medianOf(turns.map(({ now }) => now));
  const then = turns[0].released && medianOf(turns.map(({ released }) => released!));
  const row = { what: "1,000 moving actors, 8 clients, 30 Hz", measured: describe(now) };
  if (!then) return { ...row, beside: NO_RELEASE };
  const speed = then.seconds / now.seconds;
  return {
    ...row,
    beside: `${RELEASE}: ${describe(then)}`,
    target: {
      text: `${figure(speed)} times faster; 3 wanted, in under 250 MB`,
      met: speed >= 3 && now.megabytes < 250,
    },
  };
}

function onWideLinks(): Row {
  const [small, large] = ["1000", "10000"].map((count) =>
    measureNow<Measured>(import.meta.url, count, "3", `${WIDE_RATE}`)
  );
  const time = large.seconds / small.seconds;
  const memory = large.megabytes / small.megabytes;
  return {
    what: "10,000 actors, on links that none of them fills",
    measured: describe(large),
    beside: `1,000 on the same links: ${describe(small)}`,
    target: {
      text: `${figure(time)} times the time and ${figure(memory)} times the memory; at most 12 wanted`,
      met: Math.max(time, memory) <= 12,
    },
  };
}

export default function (): Row[] {
  return [besideRelease(), onWideLinks()];
}

if (import.meta.main) {
  const [tree, count, simulated, rate] = Deno.args;
  console.log(JSON.stringify(await measure(tree, Number(count), Number(simulated), Number(rate))));
}
