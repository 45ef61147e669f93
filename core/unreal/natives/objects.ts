import {
  CppError,
  type RecordType,
  type Reference,
  type Slots,
  typeName,
  unsupported,
  type Value,
} from "../../cpp/mod.ts";
import { archiveIn } from "../archive.ts";
import type { Engine } from "../engine.ts";
import {
  allocateObject,
  constructObject,
  dynamicClass,
  type EngineObject,
  engineObject,
  objectConstructor,
} from "../objects.ts";
import { CONDITIONS, register } from "../registrations.ts";
import { callNetSerialize, findNetSerialize } from "../structs.ts";
import type { World } from "../world.ts";
import { type NativeFactory, type NativeTable, textOf, typeArgument } from "./native.ts";

function currentWorld({ world, runtime }: Engine): World {
  if (!world) throw unsupported("using the world from a serializer that runs on its own", runtime.site);
  return world;
}

/** For what depends on more than an object's network id. */
function realObject(engine: Engine, slots: Value): EngineObject {
  const object = engineObject(slots as Slots);
  if (!object.isStandIn) return object;
  throw unsupported("asking about an object here: it has only the object's network id", engine.runtime.site);
}

function classArgument(entity: Parameters<NativeFactory>[1]): RecordType {
  const type = typeArgument(entity);
  if (type.kind === "record") return type;
  throw new CppError("type", `${entity.name} needs a class, not ${typeName(type)}.`, entity.origin!);
}

/** In the order of `ENetMode`. */
const NET_MODES = ["standalone", "dedicated server", "listen server", "client"];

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
  "UObject::GetWorld": (engine) => () => currentWorld(engine).object.slots,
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
      const ownerField = record.field("__Owner");
      if (ownerField) object.slots[ownerField.slot] = (outer.outer ?? outer).slots;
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

  __CurrentWorld: (engine) => () => currentWorld(engine).object.slots,
  "UWorld::GetNetMode": (engine) => () => NET_MODES.indexOf(currentWorld(engine).netMode),
  "UWorld::GetTimeSeconds": (engine) => () => currentWorld(engine).driver.gameTimeMs / 1000,
  "UWorld::GetGameState": (engine) => () => currentWorld(engine).gameState?.slots ?? null,
  "AActor::ForceNetUpdate": (engine) => (frame) =>
    void currentWorld(engine).driver.forceNetUpdate(engineObject(frame[0] as Slots)),
  "AActor::Destroy": (engine) => (frame) => {
    const [world, actor] = [currentWorld(engine), engineObject(frame[0] as Slots)];
    if (world.model.role(actor) !== "authority") return false;
    world.destroy(actor);
    return true;
  },

  __Register: (engine, entity) => {
    const owner = classArgument(entity);
    typeArgument(entity, 1);
    return (frame) => {
      const [, array, name, [, conditionIndex, notify, isPushBased], replaces] = frame as [
        Value,
        Slots,
        string,
        Slots,
        boolean,
      ];
      const [field, condition, at] = [owner.field(name), CONDITIONS[conditionIndex as number], engine.runtime.site];
      if (!field || !condition) {
        throw engine.runtime.fault(field ? "This is not a condition." : `'${name}' is not a member variable.`);
      }
      const added = { field, condition, notifiesAlways: notify === 1, isPushBased: isPushBased === true, at };
      return void register(engine, array, engine.record("FLifetimeProperty"), added, replaces);
    };
  },
};
