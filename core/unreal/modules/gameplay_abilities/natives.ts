/** The reflection that the ability system leans on: attributes by name, and structs by their `UScriptStruct`. */
import { classOf, diagnostic, type RecordType, type Reference, type Slots, type Value } from "../../../cpp/mod.ts";
import { archiveIn } from "../../archives/archive.ts";
import { callNetSerialize, findNetSerialize, hasTrait, wrongScriptStructWarning } from "../../reflection/structs.ts";
import { engineObject } from "../../world/objects.ts";
import { classArgument, describedBy, type EngineForNatives, type NativeTable, textOf } from "../native.ts";

/** The program's classes that derive from `base`, and from which no other derives. */
function leafClasses({ program }: EngineForNatives, base: string): string[] {
  const leaves = (name: string): string[] => {
    const derived = program.declarations.flatMap((declaration) =>
      declaration.kind === "record" && declaration.name.last.text !== name &&
        declaration.bases.some((parent) => parent.kind === "named" && parent.name.last.text === name)
        ? leaves(declaration.name.last.text)
        : []
    );
    return derived.length > 0 ? derived : [name];
  };
  return leaves(base);
}

function globalsClass(engine: EngineForNatives): RecordType {
  const [name, other] = leafClasses(engine, "UAbilitySystemGlobals");
  if (other) throw engine.unsupportedHere(`choosing between ${name} and ${other}, as a project's settings would`);
  const record = engine.program.findRecord(name)!;
  if (!record.isEngine) {
    const message = `RepLab takes ${name} to be the AbilitySystemGlobalsClassName of the project's settings.`;
    engine.report(diagnostic("note", "project-setting", message, record.declaration.at));
  }
  return record;
}

export const ABILITY_NATIVES: NativeTable = {
  __IsWhole: () => ([, object]) => object !== null && !engineObject(object as Slots).isStandIn,
  __AbilitySystemGlobalsClass: (engine) => () => engine.classObjects.of(globalsClass(engine)).slots,
  __AttributeSetsIn: (engine, entity) => ([, outer]): Value => [
    entity.result!.type as RecordType,
    engineObject(outer as Slots).subobjects
      .filter(({ record }) => record.derivesFrom(engine.record("UAttributeSet"))).map(({ slots }) => slots),
  ],
  __DeclaringClass: (engine) => ([, type, name]) => {
    const record = describedBy(engine, type);
    const field = record.field(textOf(name));
    if (!field) throw engine.runtime.fault(`${record.name} has no attribute named '${textOf(name)}'.`);
    return engine.classObjects.of(field.owner).slots;
  },
  __AttributeIn: (engine) => ([, set, name, marksDirty]) => {
    if (set === null) throw engine.runtime.fault("This attribute set is null.");
    const object = engineObject(set as Slots);
    const field = object.record.field(textOf(name));
    if (!field) throw engine.runtime.fault(`${object.record.name} has no attribute named '${textOf(name)}'.`);
    const { type } = field.declared;
    if (type.kind !== "record" || !type.derivesFrom(engine.record("FGameplayAttributeData"))) {
      throw engine.unsupportedHere(`an attribute, ${field.name}, that is not an FGameplayAttributeData`);
    }
    if (marksDirty) object.net.dirty.add(field);
    return object.slots[field.slot];
  },

  __NewStruct: (engine, entity) => ([, type]) => {
    const record = type === null ? undefined : describedBy(engine, type);
    return record?.derivesFrom(classArgument(entity)) ? engine.program.creator(record, engine.runtime.site)() : null;
  },
  __NetSerializeAs: (engine) => (frame) => {
    const value = frame[1] as Slots;
    const archive = archiveIn(frame, 2);
    const record = describedBy(engine, frame[3]);
    if (!classOf(value).derivesFrom(record)) {
      throw engine.runtime.fault(
        `GetScriptStruct gives ${record.name} for a ${classOf(value).name}, which is not one.`,
      );
    }
    if (classOf(value) !== record) engine.report(wrongScriptStructWarning(engine, classOf(value), record));
    if (!hasTrait(engine, record, "WithNetSerializer")) {
      throw engine.runtime.fault(
        `${record.name} needs a NetSerialize and the trait WithNetSerializer to go in a handle.`,
      );
    }
    if (!callNetSerialize(engine, findNetSerialize(engine, record), value, archive)) (frame[4] as Reference).set(false);
  },
};
