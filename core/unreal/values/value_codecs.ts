/**
 * Converts between C++ values and the JSON that forms, checks and traces use, much as Unreal's `FJsonObjectConverter`.
 * JSON that does not fit its type is a `ValueError` that names the member.
 */
import {
  classOf,
  didYouMean,
  type Field,
  type PointerType,
  type RecordType,
  type Slots,
  type Type,
  typeName,
  type Value,
} from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { instanceIn, isInstancedStruct, setInstance } from "../reflection/instanced_structs.ts";
import { WRAPPED_SLOT, wrappedType } from "../reflection/structs.ts";
import {
  boolCodec,
  enumCodec,
  floatCodec,
  integerCodec,
  reject,
  type ValueCodec,
  ValueError,
} from "./scalar_codecs.ts";
import type { Json, JsonObject } from "./value_shapes.ts";

export interface ObjectNaming {
  read(object: Slots): Json;
  /** Absent where values are only shown. */
  write?(id: number, record: RecordType): Slots;
}

function isObject(json: Json): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

/** Builds codecs. A type that has no JSON form, such as a plain pointer or an unknown type, has none. */
export class ValueCodecs {
  private readonly building = new Set<RecordType>();

  constructor(
    private readonly engine: EngineProgram,
    private readonly objects: ObjectNaming,
    private readonly hides?: (field: Field) => boolean,
  ) {}

  of(type: Type, bitWidth?: number): ValueCodec | undefined {
    switch (type.kind) {
      case "bool":
        return boolCodec("bool", Boolean);
      case "integer":
        if (bitWidth === 1) {
          return boolCodec(
            `${type.name} : 1`,
            (flag) => (type.bits === 64 ? BigInt : Number)(flag ? (type.signed ? -1 : 1) : 0),
          );
        }
        return integerCodec(type, bitWidth ?? type.bits);
      case "enum":
        return enumCodec(type, bitWidth);
      case "float":
        return floatCodec(type.name, type.bits);
      case "text":
        return {
          shape: { kind: "text", typeName: type.name },
          read: String,
          write: (json, _, path) => typeof json === "string" ? json : reject(path, "a string", json),
        };
      case "pointer":
        return type.target.kind === "record" && this.engine.isObjectClass(type.target)
          ? this.objectCodec(type.target)
          : undefined;
      case "array":
      case "list":
        return this.arrayCodec(type, type.element, type.kind === "array" ? type.length : undefined);
      case "record":
        if (isInstancedStruct(type)) return this.instancedCodec(type);
        return wrappedType(type) ? this.wrapperCodec(type) : this.structCodec(type);
      default:
        return undefined;
    }
  }

  /** Making a blank runs its constructor, which is game code, so values that are only shown have none. */
  private blankOf(codec: ValueCodec, create: () => Value): Json {
    return this.objects.write ? codec.read(create()) : null;
  }

  private objectCodec(record: RecordType): ValueCodec {
    return {
      shape: { kind: "object", typeName: `${record.name}*` },
      read: (value) => value === null ? null : this.objects.read(value as Slots),
      write: (json, _, path) => {
        if (json === null || json === 0) return null;
        const isId = typeof json === "number" && json === json >>> 0;
        return isId && this.objects.write
          ? this.objects.write(json, record)
          : reject(path, "null or a network id", json);
      },
    };
  }

  private arrayCodec(type: Type, elementType: Type, length: number | undefined): ValueCodec | undefined {
    const element = this.of(elementType);
    if (!element) return undefined;
    // Not looked up until needed, as an array that is only shown may hold a struct with no default constructor.
    const { program, runtime: { site } } = this.engine;
    const create = (): Value => program.creator(elementType, site)();
    return {
      shape: {
        kind: "array",
        typeName: typeName(type),
        element: element.shape,
        length,
        blank: this.blankOf(element, create),
      },
      read: (value) => (value as Slots).map(element.read),
      write: (json, current, path) => {
        if (!Array.isArray(json) || json.length > (length ?? Infinity)) {
          reject(path, `a list${length ? ` of up to ${length}` : ""}`, json);
        }
        const elements = length === undefined ? json.map(() => create()) : current as Slots;
        json.forEach((item: Json, index) =>
          elements[index] = element.write(item, elements[index], `${path}[${index}]`)
        );
        return elements;
      },
    };
  }

  /** The list of a `TOptional`, which has one element or none. */
  private optionalCodec(list: Type): ValueCodec | undefined {
    const elements = this.of(list);
    if (elements?.shape.kind !== "array") return undefined;
    return {
      shape: { kind: "optional", typeName: "", inner: elements.shape.element, blank: elements.shape.blank },
      read: (value) => (elements.read(value) as Json[])[0] ?? null,
      write: (json, current, path) => elements.write(json === null ? [] : [json], current, path),
    };
  }

  /** The pointer of a `TSharedPtr`. A derived struct is named by the key `$type`. */
  private sharedCodec({ target }: PointerType): ValueCodec | undefined {
    const declared = target.kind === "record" ? this.of(target) : undefined;
    if (!declared || target.kind !== "record") return undefined;
    const { program, runtime } = this.engine;
    const create = (record: RecordType): Value => program.creator(record, runtime.site)();
    const codecOf = (record: RecordType): ValueCodec => record === target ? declared : this.of(record)!;
    return {
      shape: {
        kind: "optional",
        typeName: "",
        inner: declared.shape,
        blank: this.blankOf(declared, () => create(target)),
      },
      read: (value) => {
        const record = value === null ? undefined : classOf(value as Slots);
        if (!record || record === target) return record ? declared.read(value) : null;
        return { $type: record.name, ...codecOf(record).read(value) as JsonObject };
      },
      write: (json, _, path) => {
        if (!isObject(json)) return json === null ? null : declared.write(json, create(target), path);
        const { $type = target.name, ...members } = json;
        const record = $type === target.name ? target : program.findRecord(`${$type}`);
        if (!record?.derivesFrom(target)) reject(`${path}.$type`, `a struct derived from ${target.name}`, $type);
        return codecOf(record).write(members, create(record), path);
      },
    };
  }

  /** `null`, or the members of the struct that the key `$type` names. */
  private instancedCodec({ name }: RecordType): ValueCodec {
    const { program, runtime } = this.engine;
    return {
      shape: { kind: "optional", typeName: name, inner: { kind: "struct", typeName: name, members: [] }, blank: {} },
      read: (value) => {
        const held = instanceIn(value);
        return held ? { $type: classOf(held).name, ...this.of(classOf(held))!.read(held) as JsonObject } : null;
      },
      write: (json, current, path) => {
        if (json === null || (isObject(json) && Object.keys(json).length === 0)) return setInstance(current, null);
        if (!isObject(json)) reject(path, "null, or an object with a $type", json);
        const { $type = null, ...members } = json;
        const record = program.findRecord(`${$type}`);
        if (record?.annotation?.at.text !== "USTRUCT") reject(`${path}.$type`, "the name of a USTRUCT", $type);
        const held = this.of(record)!.write(members, program.creator(record, runtime.site)(), path);
        return setInstance(current, held as Slots);
      },
    };
  }

  private wrapperCodec(record: RecordType): ValueCodec | undefined {
    const held = wrappedType(record)!;
    const isShared = /^TShared(Ptr|Ref)$/.test(record.plainName) && held.kind === "pointer";
    const inner = record.plainName === "TOptional"
      ? this.optionalCodec(held)
      : isShared
      ? this.sharedCodec(held)
      : this.of(held);
    return inner && {
      shape: { ...inner.shape, typeName: record.name },
      read: (value) => inner.read((value as Slots)[WRAPPED_SLOT]),
      write: (json, current, path) => {
        const slots = current as Slots;
        slots[WRAPPED_SLOT] = inner.write(
          json === "" && record.name === "FName" ? "None" : json,
          slots[WRAPPED_SLOT],
          path,
        );
        return slots;
      },
    };
  }

  private structCodec(record: RecordType): ValueCodec | undefined {
    if (this.building.has(record)) return undefined;
    this.building.add(record);
    const members = record.fields.filter((field) => !this.hides?.(field)).flatMap(
      ({ name, slot, declared, bitWidth }) => {
        const codec = declared.reference || name.startsWith("__") ? undefined : this.of(declared.type, bitWidth);
        return codec ? [{ name, slot, codec }] : [];
      },
    );
    this.building.delete(record);
    const names = members.map(({ name }) => name);
    const byName = new Map(members.map((member) => [member.name, member]));
    return {
      shape: {
        kind: "struct",
        typeName: record.name,
        members: members.map(({ name, codec }) => ({ name, shape: codec.shape })),
      },
      read: (value) =>
        Object.fromEntries(members.map(({ name, slot, codec }) => [name, codec.read((value as Slots)[slot])])),
      write: (given, current, path) => {
        // So that a gameplay tag can be given as its name, and a container of them as a list.
        const json = record.isEngine && names.length === 1 && !isObject(given) ? { [names[0]]: given } : given;
        if (!isObject(json)) reject(path, `an object with members such as ${names.slice(0, 3).join(", ")}`, json);
        const slots = current as Slots;
        for (const [name, item] of Object.entries(json)) {
          const member = byName.get(name);
          if (!member) throw new ValueError(missingMember(record, name, names));
          slots[member.slot] = member.codec.write(item, slots[member.slot], path ? `${path}.${name}` : name);
        }
        return slots;
      },
    };
  }
}

function missingMember(record: RecordType, name: string, names: readonly string[]): string {
  const field = record.field(name);
  if (field) return `${record.name}::${name} cannot be set, as its type is ${typeName(field.declared.type)}.`;
  return `${record.name} has no member named '${name}'.${didYouMean(name, names)}`;
}
