import assert from "node:assert/strict";
import { simulate } from "../../../../scenarios.ts";

/** Runs a strict scenario, which must give exactly these warnings and no error. */
export function runs(data: object, ...codes: string[]) {
  const { diagnostics, trace } = simulate({ strict: true, ...data });
  const serious = diagnostics.filter(({ severity, code }) => severity !== "note" || code !== "simplified");
  assert.deepEqual(serious.map(({ code, message }) => codes.includes(code) ? code : `${code}: ${message}`), codes);
  return trace!;
}

/** For a constructor: makes the actor replicate, with the root that relevancy by distance needs. */
export const REPLICATES = 'bReplicates = true; RootComponent = CreateDefaultSubobject<USceneComponent>("Root");';

/** A class with a constructor. */
export function declare(name: string, base: string, construction: string, members = "") {
  return `UCLASS() class ${name} : public ${base} { GENERATED_BODY() public: ${name}() { ${construction} } ${members} };\n`;
}

/** A step that runs `code`, and then needs each of `facts` to hold. */
export function shows(machine: string, code: string, ...facts: string[]) {
  return { on: machine, do: `${code}\n${facts.map((fact) => `check((${fact}));`).join("\n")}` };
}

/** C++ that compares a vector with three numbers. */
export const near = (vector: string, x: number, y: number, z: number, tolerance = 0.01) =>
  `FVector(${vector}).Equals(FVector(${x}, ${y}, ${z}), ${tolerance})`;
