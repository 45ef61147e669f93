/**
 * How the server remembers a replicated value, to find out later whether it has changed. A struct that is compared member
 * by member is remembered as those members alone, side by side, so that comparing and updating it makes no new struct.
 */
import { isAggregate, type Slots, type Type, type Value } from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { comparedFields, type Identical } from "./identity.ts";

/** Each function works on the `size` entries of `kept` that start at `at`. */
export interface ShadowValue {
  readonly size: number;
  differs(value: Value, kept: readonly Value[], at: number): boolean;
  keep(value: Value, kept: Value[], at: number): void;
}

/** A scalar with its place among the entries, or a struct with its own members. */
interface Member {
  readonly slot: number;
  readonly offset: number;
  readonly members: readonly Member[] | undefined;
}

function anyDiffers(members: readonly Member[], struct: Slots, kept: readonly Value[], at: number): boolean {
  for (const { slot, offset, members: inner } of members) {
    if (inner ? anyDiffers(inner, struct[slot] as Slots, kept, at) : struct[slot] !== kept[at + offset]) return true;
  }
  return false;
}

function keepAll(members: readonly Member[], struct: Slots, kept: Value[], at: number): void {
  for (const { slot, offset, members: inner } of members) {
    if (inner) keepAll(inner, struct[slot] as Slots, kept, at);
    else kept[at + offset] = struct[slot];
  }
}

/** `undefined` unless `type` is a struct that is unchanged exactly when each of its scalars is. */
function byMembers(engine: EngineProgram, type: Type): ShadowValue | undefined {
  let size = 0;
  const membersOf = (struct: Type): Member[] | undefined => {
    const fields = struct.kind === "record" && struct.name !== "FName" ? comparedFields(engine, struct) : undefined;
    const members = fields?.map(({ slot, declared }): Member | undefined => {
      if (!isAggregate(declared.type)) return { slot, offset: size++, members: undefined };
      const inner = membersOf(declared.type);
      return inner && { slot, offset: size, members: inner };
    });
    return members?.every((member) => member !== undefined) ? members : undefined;
  };
  const members = membersOf(type);
  return members && {
    size,
    differs: (value, kept, at) => anyDiffers(members, value as Slots, kept, at),
    keep: (value, kept, at) => keepAll(members, value as Slots, kept, at),
  };
}

/** `identical` compares two values of `type`. */
export function shadowValueOf(engine: EngineProgram, type: Type, identical: Identical): ShadowValue {
  const copy = engine.program.copier(type);
  return byMembers(engine, type) ?? {
    size: 1,
    differs: (value, kept, at) => !identical(value, kept[at]),
    keep: (value, kept, at) => {
      kept[at] = copy(value);
    },
  };
}
