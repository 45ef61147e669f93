/**
 * The natives of CoreUObject: casts, classes, outers and default subobjects. In a serializer that runs on its own an
 * object is only a network id, and asking for more is refused.
 */
import { CppError, type RecordType, type Slots } from "../../../../cpp/mod.ts";
import {
  allocateObject,
  builtAs,
  constructObject,
  dynamicClass,
  type EngineObject,
  engineObject,
  initializerOf,
  OBJECT_FLAGS,
  objectConstructor,
} from "../../../world/objects.ts";
import type { World } from "../../../world/world.ts";
import {
  classArgument,
  currentWorld,
  describedBy,
  type EngineForNatives,
  type NativeTable,
  realObject,
  textOf,
  typeArgument,
} from "../../native.ts";

/** Code names an interface by its `U` class, and a class derives from its `I` class. */
function implementsInterface(record: RecordType, wanted: RecordType): boolean {
  const name = wanted.name.replace(/^U/, "I");
  return record.lineage().some((ancestor) => ancestor.name === name);
}

/** The class of a default subobject, as the object initializer has it. `null` if it is left out. */
function subobjectClass(
  engine: EngineForNatives,
  outer: EngineObject,
  name: string,
  declared: RecordType,
  isRequired: boolean,
): RecordType | null {
  const chosen = outer.subobjectClasses?.get(name.toLowerCase());
  if (chosen === undefined) return declared;
  if (chosen === null ? !isRequired : chosen.derivesFrom(declared)) return chosen;
  if (chosen?.missing) {
    const message = `No file declares ${chosen.name}, so ${name} was made a plain ${declared.name}. ` +
      "Add the class's files to 'sources' to run its code.";
    engine.runtime.warn("assumed", message);
    return declared;
  }
  const problem = chosen
    ? `${chosen.name} is not a legal override for ${name}, as it does not derive from ${declared.name}`
    : `Ignored DoNotCreateDefaultSubobject for ${name} as it's marked as required`;
  engine.log("warning", `LogUObjectGlobals: Warning: ${problem}. Creating ${declared.name}.`);
  return declared;
}

/** The engine's classes that a scenario uses unless its `classes` name the game's. */
const SCENARIO_ROLES: ReadonlyMap<string, string> = new Map([
  ["AGameModeBase", "gameMode"],
  ["AGameStateBase", "gameState"],
  ["AGameState", "gameState"],
  ["APlayerController", "playerController"],
  ["APlayerState", "playerState"],
  ["APawn", "pawn"],
]);

const transientPackages = new WeakMap<World, Slots>();

export const OBJECT_NATIVES: NativeTable = {
  IsValid: () => (frame) => frame[1] !== null && !engineObject(frame[1] as Slots).isDestroyed,
  Cast: (engine, entity) => {
    const wanted = classArgument(entity);
    return (frame) => {
      if (frame[1] === null || dynamicClass(frame[1] as Slots).derivesFrom(wanted)) return frame[1];
      const { record } = realObject(engine, frame[1]);
      const role = SCENARIO_ROLES.get(record.name);
      if (role && !wanted.isEngine && wanted.derivesFrom(record)) {
        engine.runtime.suspicion = ` A cast to ${wanted.name} failed before this, on a plain ${record.name}. ` +
          `If the game uses that class, add this to the scenario: classes: { ${role}: ${wanted.name} }`;
      }
      if (wanted.missing && record.mayDeriveFrom(wanted) && engine.unknownCode.leniencyOf(undefined) === "assume") {
        const message =
          `This cast was taken to fail, as RepLab cannot tell whether a ${record.name} is a ${wanted.name}. ` +
          "To settle it, declare the class in the scenario's 'code'.";
        engine.runtime.warn("assumed", message);
      }
      return null;
    };
  },
  "UObject::GetClass": (engine) => (frame) => engine.classObjects.of(realObject(engine, frame[0]).record).slots,
  "UObject::GetName": (engine) => (frame) => {
    const { localName, name } = engineObject(frame[0] as Slots);
    return engine.newString(localName ?? name);
  },
  "UStruct::IsChildOf": (engine) => (frame) =>
    frame[1] !== null && describedBy(engine, frame[0]).derivesFrom(describedBy(engine, frame[1])),
  // A class that no file declares, or that is known only by its network id, is taken on trust.
  __IsClassOf: (_, entity) => {
    const wanted = typeArgument(entity);
    return (frame) => {
      const { describes } = engineObject(frame[1] as Slots);
      if (wanted.kind !== "record" || wanted.missing || !describes) return true;
      return describes.derivesFrom(wanted) || describes.lineage().some(({ missing }) => missing);
    };
  },
  "UStruct::GetSuperStruct": (engine) => (frame) => {
    const { base } = describedBy(engine, frame[0]);
    return base ? engine.classObjects.of(base).slots : null;
  },
  "UClass::ImplementsInterface": (engine) => (frame) =>
    frame[1] !== null && implementsInterface(describedBy(engine, frame[0]), describedBy(engine, frame[1])),
  "UClass::HasAnyClassFlags": (engine) => (frame) =>
    frame[1] !== 0 && describedBy(engine, frame[0]).annotation?.specifiers.has("abstract") === true,
  "UClass::GetDefaultObject": (engine) => (frame) =>
    currentWorld(engine).driver.defaultObject(describedBy(engine, frame[0])).slots,

  "FObjectInitializer::Get": (engine) => () => {
    const object = engine.underConstruction.at(-1);
    if (!object) throw engine.runtime.fault("FObjectInitializer::Get() can only be used inside a constructor.");
    return initializerOf(engine, object);
  },
  "FObjectInitializer::SetDefaultSubobjectClass": (engine) => ([initializer, name, chosen]) => {
    const object = engineObject((initializer as Slots)[engine.slot("FObjectInitializer", "__Object")] as Slots);
    const classes = object.subobjectClasses ??= new Map();
    const key = textOf(name).toLowerCase();
    if (!classes.has(key)) classes.set(key, chosen === null ? null : describedBy(engine, chosen));
    return initializer;
  },
  __CreateSubobject: (engine, entity) => {
    const declared = classArgument(entity);
    if (!engine.isObjectClass(declared)) {
      throw new CppError("type", `${declared.name} is not a UObject class.`, entity.origin!);
    }
    engine.program.reach(objectConstructor(engine, builtAs(declared)));
    return ([, holder, name, isRequired]) => {
      const outer = engineObject(holder as Slots);
      const record = subobjectClass(engine, outer, textOf(name), declared, isRequired === true);
      if (!record) return null;
      const object = allocateObject(engine, record, textOf(name), outer.world);
      object.outer = outer;
      object.flags = OBJECT_FLAGS.defaultSubobject | outer.flags & OBJECT_FLAGS.archetype;
      outer.addSubobject(object);
      constructObject(engine, object, builtAs(record));
      return object.slots;
    };
  },
  "UObject::GetDefaultSubobjectByName": (engine) => (frame) =>
    realObject(engine, frame[0]).subobjects.find(({ name, isMadeAtRunTime }) =>
      !isMadeAtRunTime && name.toLowerCase() === textOf(frame[1]).toLowerCase()
    )?.slots ?? null,

  "UObject::GetFlags": (engine) => (frame) => realObject(engine, frame[0]).flags,
  "UObject::__SetFlags": (engine) => (frame) => {
    realObject(engine, frame[0]).flags = frame[1] as number;
  },
  "UObject::GetWorld": (engine, entity) => (frame) => {
    const world = currentWorld(engine);
    const { outer, flags, record } = engineObject(frame[0] as Slots);
    if (flags & OBJECT_FLAGS.classDefault || record.name === "UPackage") return null;
    return outer ? engine.program.callVirtual(entity, outer.slots) : world.object.slots;
  },
  GetTransientPackage: (engine) => () => {
    const world = currentWorld(engine);
    if (!transientPackages.has(world)) {
      transientPackages.set(world, allocateObject(engine, engine.record("UPackage"), "Transient", world).slots);
    }
    return transientPackages.get(world);
  },

  "UObject::GetOuter": (engine) => (frame) => realObject(engine, frame[0]).outer?.slots ?? null,
  "UObject::Implements": (engine, entity) => {
    const wanted = classArgument(entity);
    return (frame) => implementsInterface(realObject(engine, frame[0]).record, wanted);
  },
};
