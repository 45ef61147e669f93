import process from "node:process";
import { stringify } from "yaml";
import { streamScenario } from "../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { figure, type Row, run } from "./benchmark.ts";

const SECONDS = 10;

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

/** Every actor moves at every tick and is relevant to every client, over links of the engine's default rate. */
function measure(count: number) {
  const data = {
    code: CODE,
    clients: 8,
    actors: [{
      name: "Zombie",
      class: "AZombie",
      count,
      location: [-4000, -4000, 0],
      spacing: 8000 / Math.sqrt(count),
    }],
    steps: [{ waitMs: SECONDS * 1000 }, { on: "client8", expect: `Zombie${count}->Health == 100` }],
  };
  const scenario = parseScenario({ name: "horde.yaml", text: stringify(data) }, () => ({ name: "", text: "" }));
  const start = performance.now();
  const progress = streamScenario(scenario, [], { keep: "totals" });
  let [step, ticks] = [progress.next(), 0];
  for (; !step.done; step = progress.next()) ticks++;
  if (step.value.diagnostics.length > 0) throw new Error(step.value.diagnostics[0].message);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, simulated: ticks / 30, megabytes: process.resourceUsage().maxRSS / 1024 };
}

export default function (): Row[] {
  // Peak memory belongs to a process, so each size gets its own.
  const [small, large] = [1000, 10_000].map((count): ReturnType<typeof measure> =>
    JSON.parse(run(Deno.execPath(), ["run", "-q", "-A", import.meta.url, `${count}`]))
  );
  const describe = ({ seconds, simulated, megabytes }: typeof small) =>
    `${figure(seconds, "s")} for ${figure(simulated, "s")} with the set-up, in ${figure(megabytes, "MB")}`;
  const [speed, time, memory] = [
    small.simulated / small.seconds,
    large.seconds / small.seconds,
    large.megabytes / small.megabytes,
  ];
  return [{
    what: "1,000 moving actors, 8 clients, 30 Hz",
    measured: describe(small),
    target: {
      text: `${figure(speed)} times real time; 5 wanted, in under 300 MB`,
      met: speed >= 5 && small.megabytes < 300,
    },
  }, {
    what: "The same with 10,000 actors",
    measured: describe(large),
    target: {
      text: `${figure(time)} times the time and ${figure(memory)} times the memory; at most 12 wanted`,
      met: Math.max(time, memory) <= 12,
    },
  }];
}

if (import.meta.main) console.log(JSON.stringify(measure(Number(Deno.args[0]))));
