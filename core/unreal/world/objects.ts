/**
 * What the engine keeps beside each `UObject`'s C++ members (its name, outer and flags, as in Unreal's `UObjectBase`),
 * and how objects and their `UClass`es are made. An `EngineObject` and its C++ value always point to each other.
 */
import {
  classOf,
  CONSTRUCTOR,
  CppError,
  type Field,
  type FunctionEntity,
  type RecordType,
  requireConstructible,
  type Slots,
  type Value,
} from "../../cpp/mod.ts";
import { hasTrait } from "../reflection/structs.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import { lendInputAssets } from "./input_assets.ts";
import { NetState } from "./net_state.ts";
import type { World } from "./world.ts";

/** `UObject::__Handle`, the first field of every object. */
const HANDLE_SLOT = 1;

/** The `EObjectFlags` that the engine sets itself. */
export const OBJECT_FLAGS = { classDefault: 0x10, archetype: 0x20, defaultSubobject: 0x40000 } as const;

/** `STRUCT_NetSerializeNative`, the only one of `EStructFlags` that is kept. */
const NET_SERIALIZE_NATIVE = 0x400;

/** How the name of a class default object starts. */
export const DEFAULT_OBJECT_PREFIX = "Default__";

export const NO_OBJECTS: readonly EngineObject[] = [];

/** The facts about a class that replication and ticking ask for at every tick. */
export interface ClassFacts {
  readonly ancestors: ReadonlySet<string>;
  readonly isActor: boolean;
  /** Those of the engine's hooks that it overrides. */
  readonly overridden: ReadonlySet<FunctionEntity>;
}

/** A `UObject*` that is not null. Outside `core/unreal` it is opaque: pass it on, or give it to `engineObject`. */
export type ObjectPointer = Slots;

/** The engine's side of a `UObject`. The fields that every tick reads come first, so they share a line of the cache. */
export class EngineObject {
  slots: Slots = [];
  isDestroyed = false;
  /** Cache for `ActorModel`'s questions about the object's class. */
  classFacts: ClassFacts | undefined;
  /** For an actor, its number in the order of spawning in its world. */
  serial = -1;
  private netState: NetState | undefined;
  /** The root that an actor was lent for want of one, until the warning `no-root` has been given. */
  lentRoot: EngineObject | undefined;

  name: string;
  readonly record: RecordType;
  readonly world: World | undefined;
  /** Known only by its network id, as in a serializer that runs on its own. */
  isStandIn = false;
  /** Loaded with the level, so every machine has it and can find it by name. */
  isPlaced = false;
  /** For a `UClass` or a `UScriptStruct`, the type that it describes. */
  describes: RecordType | undefined;
  /** Made by `NewObject`, so other machines cannot find it by its name. */
  isMadeAtRunTime = false;
  /**
   * What `GetName` gives for a client's copy of an object that was made at run time. `name` stays the server's, by which
   * scenarios and traces know the object on every machine.
   */
  localName: string | undefined;
  /** The object that this one is inside. */
  outer: EngineObject | undefined;
  subobjects: readonly EngineObject[] = NO_OBJECTS;
  /** `EObjectFlags`. */
  flags = 0;
  /** What its `FObjectInitializer` was told, by the subobject's name in lower case. `null` leaves one out. */
  subobjectClasses: Map<string, RecordType | null> | undefined;

  constructor(name: string, record: RecordType, world: World | undefined) {
    this.name = name;
    this.record = record;
    this.world = world;
  }

  /** The list is replaced, since `push` would leave room for 16 more in every actor. */
  addSubobject(object: EngineObject): void {
    this.subobjects = this.subobjects.concat(object);
  }

  /**
   * What game code has said about replicating the object. It is made at first use, so test `hasNetState` before only
   * reading it.
   */
  get net(): NetState {
    return this.netState ??= new NetState();
  }

  /** The C++ pointer to it. */
  get pointer(): ObjectPointer {
    return this.slots;
  }

  /** The value of one of its data members. */
  read(field: Field): Value {
    return this.slots[field.slot];
  }

  get hasNetState(): boolean {
    return this.netState !== undefined;
  }
}

/** The value of a struct member, which is made now if it is `__Lazy` and nothing has used it yet. */
export function lazyMember(engine: EngineForWorlds, { slots }: EngineObject, field: Field): Slots {
  return (slots[field.slot] ??= engine.program.creator(field.declared.type, field.declaration.at)()) as Slots;
}

/** Such as `Crate.Inventory`. An actor has no outer here, so it is just its name. */
export function qualifiedName(object: EngineObject): string {
  return object.outer ? `${qualifiedName(object.outer)}.${object.name}` : object.name;
}

export function engineObject(pointer: ObjectPointer): EngineObject {
  return pointer[HANDLE_SLOT] as EngineObject;
}

/** Whether `slots` are those of a `UObject`, and not of a struct or an array. */
export function isObject(slots: Slots): boolean {
  return slots[HANDLE_SLOT] instanceof EngineObject;
}

/** An object whose constructor has not run. */
export function allocateObject(engine: EngineForWorlds, record: RecordType, name: string, world?: World): EngineObject {
  const object = new EngineObject(name, record, world);
  object.slots = engine.program.blank(record);
  object.slots[HANDLE_SLOT] = object;
  if (name.startsWith(DEFAULT_OBJECT_PREFIX)) object.flags = OBJECT_FLAGS.classDefault | OBJECT_FLAGS.archetype;
  return object;
}

/** The constructor that the engine uses: one with no parameters, or with an `FObjectInitializer`. */
export function objectConstructor(engine: EngineForWorlds, record: RecordType): FunctionEntity {
  requireConstructible(record.scope, record);
  const constructors = engine.program.methods(record, CONSTRUCTOR);
  const initializer = engine.record("FObjectInitializer");
  const found = constructors.find(({ parameters }) => parameters.length === 0) ??
    constructors.find(({ parameters }) => parameters.length === 1 && parameters[0].declared.type === initializer);
  if (found) return found;
  throw new CppError("type", `${record.name} needs a constructor with no parameters.`, record.declaration.at);
}

/** A class that no file declares has nothing of its own to construct. */
export function builtAs(record: RecordType): RecordType {
  return record.missing ? record.base! : record;
}

/** The `FObjectInitializer` of an object that is under construction. */
export function initializerOf(engine: EngineForWorlds, object: EngineObject): Slots {
  return [engine.record("FObjectInitializer"), object.slots];
}

/** Runs the constructor of `as`, and then `PostInitProperties`. */
export function constructObject(engine: EngineForWorlds, object: EngineObject, as: RecordType = object.record): void {
  const constructor = objectConstructor(engine, as);
  engine.underConstruction.push(object);
  try {
    engine.program.call(constructor, object.slots, ...constructor.parameters.map(() => initializerOf(engine, object)));
    lendInputAssets(object);
  } finally {
    engine.underConstruction.pop();
  }
  object.slots[0] = object.record;
  engine.defaults.apply(object.record, object.slots);
  engine.program.callVirtual(engine.method("UObject", "PostInitProperties"), object.slots);
}

/** The name without its prefix letter, as the engine's logs and paths have it. */
export function reflectedName(record: RecordType): string {
  return record.name.replace(/^[AUF](?=[A-Z])/, "");
}

/** The `UClass` or `UScriptStruct` of each type. They hold no state, so all machines share them. */
export class ClassObjects {
  private readonly byRecord = new Map<RecordType, EngineObject>();
  /** The game's classes whose package has been asked for, by name. */
  private readonly namesakes = new Map<string, RecordType[]>();

  constructor(private readonly engine: EngineForWorlds) {}

  /** All of the game is one package, but for a second class of the same name, which must be in another module. */
  packageOf(record: RecordType): string {
    if (record.isEngine) return "/Script/Engine";
    const known = this.namesakes.get(reflectedName(record)) ?? [];
    if (!known.includes(record)) this.namesakes.set(reflectedName(record), known.concat(record));
    const index = known.includes(record) ? known.indexOf(record) : known.length;
    return `/Script/Game${index > 0 ? index + 1 : ""}`;
  }

  /** The class or struct at a path. `name` has no prefix letter. */
  find(packageName: string, name: string): RecordType | undefined {
    return this.namesakes.get(name)?.find((record) => this.packageOf(record) === packageName) ??
      ["A", "U", "F", ""].map((prefix) => this.engine.program.findRecord(prefix + name)).find(Boolean);
  }

  of(record: RecordType): EngineObject {
    let object = this.byRecord.get(record);
    if (!object) {
      const kind = this.engine.record(this.engine.isObjectClass(record) ? "UClass" : "UScriptStruct");
      object = allocateObject(this.engine, kind, reflectedName(record));
      object.describes = record;
      const flags = kind.field("StructFlags");
      if (flags && hasTrait(this.engine, record, "WithNetSerializer")) object.slots[flags.slot] = NET_SERIALIZE_NATIVE;
      this.byRecord.set(record, object);
    }
    return object;
  }
}

/** The class of a struct or an object. An object's is known even while its constructors run. */
export function dynamicClass(slots: Slots): RecordType {
  return isObject(slots) ? engineObject(slots).record : classOf(slots);
}
