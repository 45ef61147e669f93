/**
 * What `GetLifetimeReplicatedProps` builds: Unreal's list of `FLifetimeProperty`, each with its `COND_`. The list has a
 * property at most once, and only if it is marked as replicated.
 */
import type { Field, Location, RecordType, Slots } from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { WRAPPED_SLOT } from "./structs.ts";

/** In the order of `ELifetimeCondition`. */
export const CONDITIONS = [
  "COND_None",
  "COND_InitialOnly",
  "COND_OwnerOnly",
  "COND_SkipOwner",
  "COND_SimulatedOnly",
  "COND_AutonomousOnly",
  "COND_SimulatedOrPhysics",
  "COND_InitialOrOwner",
  "COND_Custom",
  "COND_ReplayOrOwner",
  "COND_ReplayOnly",
  "COND_SimulatedOnlyNoReplay",
  "COND_SimulatedOrPhysicsNoReplay",
  "COND_SkipReplay",
  "COND_Dynamic",
  "COND_Never",
  "COND_NetGroup",
] as const;
export type Condition = typeof CONDITIONS[number];

/** One `DOREPLIFETIME`. */
export interface Registration {
  readonly field: Field;
  readonly condition: Condition;
  readonly notifiesAlways: boolean;
  readonly isPushBased: boolean;
  readonly at: Location;
}

export function isMarkedReplicated(field: Field): boolean {
  const specifiers = field.declaration.annotation?.specifiers;
  return specifiers !== undefined && (specifiers.has("replicated") || specifiers.has("replicatedusing"));
}

/** The registrations held by a `TArray<FLifetimeProperty>`. */
export function registrationsIn(array: Slots): Registration[] {
  return (array[WRAPPED_SLOT] as Slots[]).map((entry) => entry[1] as Registration);
}

/** Adds to a `TArray<FLifetimeProperty>`, with the engine's assertions. `replaces` is for the reset and disable macros. */
export function register(
  engine: EngineProgram,
  array: Slots,
  entryType: RecordType,
  added: Registration,
  replaces: "nothing" | "condition" | "all",
): void {
  const { field, condition } = added;
  const name = `${field.owner.name}::${field.name}`;
  const fail = (message: string): never => {
    throw engine.runtime.fault(message);
  };
  if (!isMarkedReplicated(field)) {
    fail(`Attempt to replicate property '${name}' that was not tagged to replicate. Add Replicated to its UPROPERTY.`);
  }
  if (condition === "COND_NetGroup") {
    fail("COND_NetGroup can only be used with registered subobjects, not with a property.");
  }
  const entries = array[WRAPPED_SLOT] as Slots[];
  const index = registrationsIn(array).findIndex((earlier) => earlier.field === field);
  const earlier = registrationsIn(array)[index];
  if (earlier && replaces === "nothing" && earlier.condition !== "COND_Never" && earlier.condition !== condition) {
    fail(`Property ${name} was registered twice with different conditions: ${earlier.condition} and ${condition}.`);
  }
  entries[earlier ? index : entries.length] = [
    entryType,
    earlier && replaces === "condition" ? { ...earlier, condition, at: added.at } : added,
  ];
}
