import assert from "node:assert/strict";
import { stringify } from "yaml";
import { runScenario } from "../core/scenario/run_scenario.ts";
import { parseScenario } from "../core/scenario/scenario_schema.ts";
import type { Trace } from "../core/net/trace/trace.ts";

/** An actor class with a root. `registrations` go in its GetLifetimeReplicatedProps. */
export function actorClass(name: string, members: string, registrations = "", base = "AActor") {
  // It has the name of the root that RepLab would lend, so the packets are the same as without it.
  const root = base === "AActor" ? 'RootComponent = CreateDefaultSubobject<USceneComponent>("DefaultSceneRoot");' : "";
  return `UCLASS() class ${name} : public ${base} { GENERATED_BODY() public: ${name}() { bReplicates = true; ${root} }
${members}
void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
Super::GetLifetimeReplicatedProps(OutLifetimeProps); ${registrations} } };
`;
}

export function scenarioOf(data: object) {
  return parseScenario(
    { name: "test.yaml", text: stringify(data) },
    () => assert.fail("This scenario has no sources"),
  );
}

export function simulate(data: object, labels = true) {
  return runScenario(scenarioOf(data), [], { keep: labels ? "everything" : "totals" });
}

export function summaryOf(data: object) {
  return runScenario(scenarioOf(data), [], { keep: "summary" }).summary!;
}

/** Runs a scenario that must have no errors. */
export function holds(data: object) {
  const result = simulate(data);
  assert.deepEqual(result.diagnostics.filter(({ severity }) => severity === "error"), []);
  return result.trace!;
}

export const wait = { waitMs: 400 };
export const on = (machine: string, code: string) => ({ on: machine, do: code });
export const expect = (machine: string, code: string) => ({ on: machine, expect: code });

/** C++ that adds a line to the log. */
export const say = (format: string, ...values: string[]) =>
  `UE_LOG(LogTemp, Log, ${[JSON.stringify(format), ...values].join(", ")});`;

/** What `say` wrote on one machine, in order. */
export function said(trace: Trace, machine: string) {
  return trace.log.filter((line) => line.machine === machine && line.text.startsWith("LogTemp: "))
    .map(({ text }) => text.slice("LogTemp: ".length));
}

/** The causes that one property went through on its way to one client, from the first step on. */
export function causes(trace: Trace, object: string, property: string, client: string) {
  const { history } = trace.properties.find((report) => report.object === object && report.property === property)!
    .deliveries.find((delivery) => delivery.client === client)!;
  const first = Math.max(history!.findLastIndex(({ fromMs }) => fromMs <= 0), 0);
  return history!.slice(first).map(({ cause }) => cause).filter((cause, index, all) => cause !== all[index - 1]);
}
