import assert from "node:assert/strict";
import type { Trace } from "../../../../../core/net/trace/trace.ts";
import { simulate } from "../../../../scenarios.ts";

/** Runs a scenario in which nothing is assumed, and which must give no warning and no error. */
export function holdsStrictly(data: object): Trace {
  const { diagnostics, trace } = simulate({ strict: true, ...data });
  assert.deepEqual(diagnostics.filter(({ severity }) => severity !== "note"), []);
  return trace!;
}

/** The warnings and errors of a scenario, each as `code: message`. */
export function complaints(data: object): string[] {
  return simulate(data).diagnostics.filter(({ severity }) => severity !== "note")
    .map(({ code, message }) => `${code}: ${message}`);
}

/** An override that logs `label`, or else its own name, and then calls its base. */
export function logging(result: string, name: string, parameters = "", label = name): string {
  const names = parameters.split(",").map((parameter) => /\w*$/.exec(parameter)![0]).join(", ");
  return `virtual ${result} ${name}(${parameters}) override {
    UE_LOG(LogTemp, Log, TEXT("${label}")); return Super::${name}(${names}); }\n`;
}

export function gameClass(name: string, base: string, ...members: string[]): string {
  return `UCLASS() class ${name} : public ${base} { GENERATED_BODY() public:\n${members.join("\n")} };\n`;
}
