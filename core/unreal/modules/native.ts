/**
 * The contract of a native, which is an engine function that a header declares and TypeScript implements, and the
 * helpers that natives share. A native charges steps for work that grows with its input.
 */
import {
  CppError,
  type FunctionEntity,
  type RecordType,
  requireKnown,
  type Slots,
  type SourceFile,
  type Type,
  typeName,
  type Value,
} from "../../cpp/mod.ts";
import type { EngineForHeaderTool } from "../header_tool/engine_for_header_tool.ts";
import { WRAPPED_SLOT } from "../reflection/structs.ts";
import { type EngineObject, engineObject } from "../world/objects.ts";
import type { World } from "../world/world.ts";

/** What natives need of the `Engine`. */
export interface EngineForNatives extends EngineForHeaderTool {
  /** The game's source. */
  readonly files: readonly SourceFile[];
  /** `RELIABLE_BUFFER`, which a scenario may set. */
  readonly reliableBuffer: number;
  /** Told how many elements an array is about to have, and whether it is growing one at a time. */
  readonly watchArrays: ((count: number, isAppending: boolean) => void) | undefined;
}

/** In `frame`, slot 0 is `this` and the arguments follow. The native of a `void` function returns nothing. */
export type Native = (frame: Slots) => Value | void;

/** Called once for each overload or template instance that is reached, so it is the place to look up slots. */
export type NativeFactory = (engine: EngineForNatives, entity: FunctionEntity) => Native;

/** Keyed by `Class::Function` or `Function`. */
export type NativeTable = Readonly<Record<string, NativeFactory>>;

/** A template's type argument. Unlike `typeArgument`, it lets through a type that RepLab does not know. */
export function elementType(entity: FunctionEntity, index = 0): Type {
  const argument = entity.templateArguments?.[index];
  if (argument?.kind !== "type") throw new Error(`${entity.name} has no type argument ${index}`);
  return argument.declared.type;
}

export function typeArgument(entity: FunctionEntity, index = 0): Type {
  return requireKnown(elementType(entity, index));
}

/** The contents of an `FString` or an `FName`. */
export function textOf(value: Value): string {
  return (value as Slots)[WRAPPED_SLOT] as string;
}

export function classArgument(entity: FunctionEntity, index = 0): RecordType {
  const type = typeArgument(entity, index);
  if (type.kind === "record") return type;
  throw new CppError("type", `A class is needed here, not ${typeName(type)}.`, entity.origin!);
}

export function currentWorld(engine: EngineForNatives): World {
  if (!engine.world) throw engine.unsupportedHere("using the world from a serializer that runs on its own");
  return engine.world;
}

/** What a pointer points to. */
export function objectOrNone(pointer: Value): EngineObject | undefined {
  return pointer === null ? undefined : engineObject(pointer as Slots);
}

/** A member function of an object that lives in a world. */
export function worldMethod(run: (world: World, self: EngineObject, frame: Slots) => Value | void): NativeFactory {
  return (engine) => (frame) => run(currentWorld(engine), engineObject(frame[0] as Slots), frame);
}

/** The object that `slots` are. It refuses one that is known only by its network id, as in a serializer on its own. */
export function realObject(engine: EngineForNatives, slots: Value): EngineObject {
  if (slots === null) {
    throw engine.runtime.fault("The engine was given a null pointer where it needs an object or a class.");
  }
  const object = engineObject(slots as Slots);
  if (!object.isStandIn) return object;
  throw engine.unsupportedHere("asking about an object here: it has only the object's network id");
}

/** The type that a `UClass` or a `UScriptStruct` stands for. */
export function describedBy(engine: EngineForNatives, slots: Value): RecordType {
  return realObject(engine, slots).describes!;
}
