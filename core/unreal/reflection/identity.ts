/**
 * Decides whether a replicated value has changed, as Unreal's `FProperty::Identical` does. Floats are compared exactly,
 * and names without regard to case.
 */
import { CppError, type Field, pointerTo, type RecordType, type Slots, type Type, type Value } from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { isInstancedStruct } from "./instanced_structs.ts";
import { hasTrait, isProperty, wrappedType } from "./structs.ts";

export type Identical = (first: Value, second: Value) => boolean;

const isSame: Identical = (first, second) => first === second;

/** The C++ of the comparison that a struct's traits ask for, if any. */
function ownComparisonText(engine: EngineProgram, record: RecordType): string | undefined {
  if (hasTrait(engine, record, "WithIdentical")) return "A->Identical(B, 0)";
  return isInstancedStruct(record) || hasTrait(engine, record, "WithIdenticalViaEquality") ? "*A == *B" : undefined;
}

/** The members by which a struct is compared, or `undefined` if it compares itself. */
export function comparedFields(engine: EngineProgram, record: RecordType): readonly Field[] | undefined {
  if (wrappedType(record)) return record.fields;
  return ownComparisonText(engine, record) ? undefined : record.fields.filter(isProperty);
}

function ownComparison(engine: EngineProgram, record: RecordType): Identical {
  const text = ownComparisonText(engine, record)!;
  const declared = { type: pointerTo(record, true) };
  try {
    const comparison = engine.program.expression(
      text,
      record.declaration.at,
      [["A", declared], ["B", declared]],
      "condition",
    );
    return (first, second) => comparison.run([first, second]) as boolean;
  } catch (error) {
    if (!(error instanceof CppError)) throw error;
    throw new CppError(
      error.code,
      `The traits of ${record.name} ask for its own comparison. ${error.message}`,
      record.declaration.at,
    );
  }
}

/** How the engine decides that a value has not changed. Only a struct's UPROPERTY members count, unless it compares itself. */
export function identityTest(engine: EngineProgram, type: Type, isName = false): Identical {
  if (isName) return (first, second) => (first as string).toLowerCase() === (second as string).toLowerCase();
  if (type.kind === "array" || type.kind === "list") {
    let element: Identical | undefined;
    return (first, second) => {
      const left = first as Slots;
      const right = second as Slots;
      const identical = element ??= identityTest(engine, type.element);
      return left.length === right.length && left.every((value, index) => identical(value, right[index]));
    };
  }
  if (type.kind !== "record") return isSame;
  const members = comparedFields(engine, type)
    ?.map(({ slot, declared }) => ({ slot, identical: identityTest(engine, declared.type, type.name === "FName") }));
  if (!members) return ownComparison(engine, type);
  return (first, second) => {
    for (const { slot, identical } of members) {
      const left = (first as Slots)[slot];
      const right = (second as Slots)[slot];
      if (identical === isSame ? left !== right : !identical(left, right)) return false;
    }
    return true;
  };
}
