import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { scratch } from "../cli/tasks.ts";
import { actorClass } from "../scenarios.ts";
import { figure, type Row } from "./benchmark.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** `count` actors whose one property the server changes at every tick, for every client. */
function scenario(type: string, change: string, count: number, clients: number, seconds: number) {
  const members = `UPROPERTY(Replicated) ${type} Value; int32 Ticks = 0;
    void Tick(float Seconds) override { if (HasAuthority()) Value = ${change}; }`;
  const code = actorClass("AThing", members, "DOREPLIFETIME(AThing, Value);")
    .replace("bReplicates = true;", "$& bAlwaysRelevant = PrimaryActorTick.bCanEverTick = true;");
  const actors = [{ name: "Thing", class: "AThing", owner: "PC1", count }];
  return stringify({ code, clients, actors, steps: [{ waitMs: seconds * 1000 }] });
}

/** A whole `sim`. Its output is counted as it comes, and only the last line is kept. */
async function usageOf(text: string, ...flags: string[]) {
  using folder = scratch({ "long.yaml": text });
  const options = ["run", "-q", "-A", "--preload", path("usage_at_exit.ts"), path("../../tools/cli/sim.ts")];
  const args = [...options, folder.at("long.yaml"), ...flags];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
  let [length, tail] = [0, ""];
  for await (const chunk of child.stdout.pipeThrough(new TextDecoderStream())) {
    length += chunk.length;
    tail = (tail + chunk).slice(-200);
  }
  if (!(await child.status).success) throw new Error(`sim failed: ${tail}`);
  const { seconds, megabytes }: Record<string, number> = JSON.parse(tail.trim().split("\n").at(-1)!);
  const measured = `${figure(seconds, "s")} of processor time, in ${figure(megabytes, "MB")}`;
  return { seconds, megabytes, measured, printed: length / 2 ** 20 };
}

export default async function (): Promise<Row[]> {
  const short = await usageOf(scenario("int32", "++Ticks", 1, 64, 120));
  const long = await usageOf(scenario("int32", "++Ticks", 1, 64, 600));
  const text = "FString::ChrN(900, TEXT('a')) + FString::FromInt(++Ticks)";
  const trace = await usageOf(scenario("FString", text, 3, 16, 300), "--json");
  return [{
    what: "Ten minutes with 64 clients",
    measured: long.measured,
    beside: `two minutes of it: ${short.measured}`,
    target: {
      text: "under 60 s wanted, in at most a quarter more memory than two minutes take",
      met: long.seconds < 60 && long.megabytes <= 1.25 * short.megabytes,
    },
  }, {
    what: "Five minutes of full packets to 16 clients, with --json",
    measured: `${trace.measured}, for ${figure(trace.printed, "MB")} of JSON`,
  }];
}
