import { CppError, type Reference, type Slots, unsupported, type Value } from "../../../../cpp/mod.ts";
import { archiveIn } from "../../../archive.ts";
import type { Engine } from "../../../engine.ts";
import {
  allocateObject,
  constructObject,
  dynamicClass,
  type EngineObject,
  engineObject,
  objectConstructor,
} from "../../../objects.ts";
import { callNetSerialize, findNetSerialize } from "../../../structs.ts";
import { classArgument, type NativeTable, textOf } from "../../native.ts";

/** For what depends on more than an object's network id. */
function realObject(engine: Engine, slots: Value): EngineObject {
  const object = engineObject(slots as Slots);
  if (!object.isStandIn) return object;
  throw unsupported("asking about an object here: it has only the object's network id", engine.runtime.site);
}

export const OBJECT_NATIVES: NativeTable = {
  IsValid: () => (frame) => frame[1] !== null && !engineObject(frame[1] as Slots).isDestroyed,
  Cast: (engine, entity) => {
    const wanted = classArgument(entity);
    return (frame) => {
      if (frame[1] === null || dynamicClass(frame[1] as Slots).derivesFrom(wanted)) return frame[1];
      realObject(engine, frame[1]);
      return null;
    };
  },
  "UObject::GetClass": (engine) => (frame) => engine.classObjects.of(realObject(engine, frame[0]).record).slots,
  "UObject::GetName": (engine) => (frame) => engine.newString(engineObject(frame[0] as Slots).name),
  "UStruct::IsChildOf": (engine) => (frame) =>
    frame[1] !== null && realObject(engine, frame[0]).describes!.derivesFrom(realObject(engine, frame[1]).describes!),
  "UObject::CreateDefaultSubobject": (engine, entity) => {
    const record = classArgument(entity);
    if (!engine.isObjectClass(record)) {
      throw new CppError("type", `${record.name} is not a UObject class.`, entity.origin!);
    }
    // A class that no file declares has nothing of its own to construct.
    const built = record.missing ? record.base! : record;
    engine.program.reach(objectConstructor(engine, built));
    return (frame) => {
      const outer = engineObject(frame[0] as Slots);
      const object = allocateObject(engine, record, textOf(frame[1]), outer.world);
      object.outer = outer;
      outer.subobjects.push(object);
      constructObject(engine, object, built);
      return object.slots;
    };
  },

  __NewStruct: (engine, entity) => (frame) => {
    const record = frame[1] === null ? undefined : realObject(engine, frame[1]).describes;
    return record?.derivesFrom(classArgument(entity)) ? engine.program.creator(record, engine.runtime.site)() : null;
  },
  __NetSerializeAs: (engine) => (frame) => {
    const [archive, record] = [archiveIn(frame, 2), realObject(engine, frame[3]).describes!];
    if (!callNetSerialize(engine, findNetSerialize(engine, record), frame[1] as Slots, archive)) {
      (frame[4] as Reference).set(false);
    }
    return undefined;
  },
  "UObject::GetOuter": (engine) => (frame) => realObject(engine, frame[0]).outer?.slots ?? null,
  "UObject::Implements": (engine, entity) => {
    const name = classArgument(entity).name.replace(/^U/, "I");
    return (frame) => realObject(engine, frame[0]).record.lineage().some((ancestor) => ancestor.name === name);
  },
  __FunctionId: () => (frame) => frame[1],
};
