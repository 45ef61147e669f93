import assert from "node:assert/strict";
import { stringify } from "yaml";
import { runScenario } from "../core/course/run_scenario.ts";
import { parseScenario } from "../core/course/scenario_schema.ts";

/** An actor class. `registrations` go in its GetLifetimeReplicatedProps. */
export function actorClass(name: string, members: string, registrations = "", base = "AActor") {
  return `UCLASS() class ${name} : public ${base} { GENERATED_BODY() public: ${name}() { bReplicates = true; }
${members}
void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
Super::GetLifetimeReplicatedProps(OutLifetimeProps); ${registrations} } };
`;
}

export function simulate(data: object, labels = true) {
  const scenario = parseScenario(
    { name: "test.yaml", text: stringify(data) },
    () => assert.fail("This scenario has no sources"),
  );
  return runScenario(scenario, [], { keep: labels ? "everything" : "totals" });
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
