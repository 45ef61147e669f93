/** Finding and calling a `UFUNCTION` by its name, as dynamic delegates and `BindUFunction` do. */
import {
  type Declared,
  declaredName,
  type FunctionEntity,
  hasModifier,
  isAggregate,
  type RecordType,
  type Reference,
  sameType,
  type Slots,
  type Type,
  type Value,
} from "../../../../cpp/mod.ts";
import { WRAPPED_SLOT, wrappedType } from "../../../reflection/structs.ts";
import { dynamicClass } from "../../../world/objects.ts";
import { type EngineForNatives, type NativeTable, textOf, typeArgument } from "../../native.ts";

/** Finds a `UFUNCTION`, or an override of one. Every method of the engine's counts, as the headers mark few of them. */
function findUFunction(engine: EngineForNatives, record: RecordType, name: string): FunctionEntity | undefined {
  const lineage = record.lineage();
  const named = lineage.flatMap((owner) =>
    owner.members.flatMap((member) =>
      member.kind === "function" && member.name.last.text.toLowerCase() === name.toLowerCase()
        ? engine.program.methods(owner, member.name.last.text)
        : []
    )
  );
  return named.find(({ declaration, owner }) => declaration.annotation || owner?.isEngine) ??
    named.find((method) => hasModifier(method, "override") && lineage.some(({ missing }) => missing));
}

function isUsableAs(given: Type, wanted: Type): boolean {
  if (wanted.kind !== "pointer") return sameType(given, wanted);
  if (given.kind !== "pointer") return given.kind === "null";
  return given.target.kind === "record" && wanted.target.kind === "record" &&
    (given.target.derivesFrom(wanted.target) || wanted.target.derivesFrom(given.target));
}

/** The argument for a parameter, from a reference to a value of type `given`. `undefined` if the types differ. */
function passed(engine: EngineForNatives, reference: Value, given: Type, wanted: Declared): Value {
  const value = isAggregate(given) ? reference : (reference as Reference).get();
  if (isUsableAs(given, wanted.type)) {
    return wanted.reference ? reference : engine.program.copier(given)(value);
  }
  const held = wrappedType(given);
  const isWrappedPointer = held?.kind === "pointer" && !wanted.reference && isUsableAs(held, wanted.type);
  return isWrappedPointer ? (value as Slots)[WRAPPED_SLOT] : undefined;
}

export const DELEGATE_NATIVES: NativeTable = {
  __MethodName: (engine, entity) => {
    const type = typeArgument(entity);
    return () => {
      if (type.kind !== "function") throw engine.runtime.fault("A dynamic delegate needs a member function.");
      return [engine.record("FName"), type.overloads[0].name];
    };
  },

  __HasUFunction: (engine) => ([, object, name]) =>
    findUFunction(engine, dynamicClass(object as Slots), textOf(name)) !== undefined,

  // The engine copies the arguments as bytes, so a parameter of another type would get garbage.
  __CallUFunction: (engine, entity) => {
    const { program } = engine;
    const types = entity.parameters.slice(2).map(({ declared }) => declared.type);
    return ([, object, name, ...references]) => {
      const method = findUFunction(engine, dynamicClass(object as Slots), textOf(name))!;
      const values = method.parameters.map(({ declared }, index) => {
        const value = index < types.length ? passed(engine, references[index], types[index], declared) : undefined;
        if (value !== undefined) return value;
        throw engine.runtime.fault(
          `${method.name} is called by name, and is not given the ${declaredName(declared)} that it takes.`,
        );
      });
      const wanted = entity.result!;
      if (wanted.type.kind !== "void" && !isUsableAs(method.result!.type, wanted.type)) {
        throw engine.runtime.fault(`${method.name} is called by name, and does not return ${declaredName(wanted)}.`);
      }
      program.reach(method, engine.runtime.site);
      program.checkReached();
      return program.callVirtual(method, object as Slots, ...values);
    };
  },
};
