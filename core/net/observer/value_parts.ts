/**
 * Takes a property's value apart into its scalars, each named by a path such as `Weapon.Rounds`, so that copies on two
 * machines can be compared part by part. A fast array's items are named by their ids. It runs no game code.
 */
import type { Field, Type } from "../../cpp/mod.ts";
import {
  type Engine,
  type EngineObject,
  engineObject,
  hasTrait,
  isSentMember,
  type Json,
  type JsonObject,
  NO_REPLICATION_ID,
  type ObjectPointer,
  qualifiedName,
  type ValueCodec,
  ValueCodecs,
  wrappedType,
} from "../../unreal/mod.ts";
import { entryOf } from "../trace/entry_of.ts";

/** Each part's value as text, by its path. */
export type Parts = ReadonlyMap<string, string>;

const ID = "ReplicationID";
/** The key under which a pointer's JSON holds its target's name, and the start of its text. No member has this name. */
const POINTER = "->";

/** The id of the fast array's item that `path` leads into: `NO_REPLICATION_ID` if it has none yet. */
export function itemIdIn(path: string): number | undefined {
  const [, kind, number] = path.match(/\[(id|new) (-?\d+)\]/) ?? [];
  return kind === undefined ? undefined : kind === "id" ? Number(number) : NO_REPLICATION_ID;
}

export function differingPaths(first: Parts, second: Parts): string[] {
  const paths: string[] = [];
  for (const [path, value] of first) if (second.get(path) !== value) paths.push(path);
  for (const path of second.keys()) if (!first.has(path)) paths.push(path);
  return paths;
}

/** Whether the parts come in the same order, which they may not in a fast array. */
export function isSameOrder(first: Parts, second: Parts): boolean {
  const others = second.keys();
  return [...first.keys()].every((path) => path === others.next().value);
}

function addParts(parts: Map<string, string>, path: string, json: Json, isFastArray: boolean): void {
  if (json === null || typeof json !== "object") parts.set(path, JSON.stringify(json));
  else if (Array.isArray(json)) {
    if (!isFastArray) parts.set(`${path}.Num()`, `${json.length}`);
    json.forEach((element: Json, index) => {
      const id = isFastArray ? (element as JsonObject | null)?.[ID] as number | undefined : undefined;
      const name = id === undefined ? `[${index}]` : id === NO_REPLICATION_ID ? `[new ${index}]` : `[id ${id}]`;
      if (id !== undefined) parts.set(path + name, "an item");
      addParts(parts, path + name, element, false);
    });
  } else if (POINTER in json) parts.set(path, `${POINTER}${json[POINTER]}`);
  else {
    for (const [name, member] of Object.entries(json)) {
      if (name !== ID) addParts(parts, `${path}.${name}`, member, isFastArray);
    }
  }
}

function elementOf(type: Type): Type {
  const inner = type.kind === "array" || type.kind === "list" ? type.element : wrappedType(type);
  return inner ? elementOf(inner) : type;
}

export class PartReader {
  private readonly codecs: ValueCodecs;
  private readonly byField = new Map<Field, ValueCodec | undefined>();
  /** The server's objects that pointers have named, by the text of such a pointer. */
  private readonly targets = new Map<string, EngineObject>();

  constructor(private readonly engine: Engine) {
    const read = (pointer: ObjectPointer): Json => {
      const object = engineObject(pointer);
      const name = qualifiedName(object) + (object.isDestroyed ? " (destroyed)" : "");
      if (object.world?.netMode !== "client") this.targets.set(POINTER + name, object);
      return { [POINTER]: name };
    };
    const hides = ({ owner, name }: Field): boolean =>
      owner.isEngine && owner.name.startsWith("FFastArraySerializer") && name !== ID;
    this.codecs = new ValueCodecs(engine, { read }, hides);
  }

  /** `null` for a type that has no JSON form. */
  read(object: EngineObject, field: Field): Json {
    const codec = entryOf(this.byField, field, () => this.codecs.of(field.declared.type, field.bitWidth));
    return codec ? codec.read(object.read(field)) : null;
  }

  partsOf(field: Field, json: Json): Parts {
    const parts = new Map<string, string>();
    addParts(parts, field.name, json, this.isFastArray(field));
    return parts;
  }

  /** What a part points to on the server, if it is a pointer. */
  targetOf(value: string | undefined): EngineObject | undefined {
    return value === undefined ? undefined : this.targets.get(value);
  }

  /** False for a member that is no `UPROPERTY` or is `NotReplicated`, and for all but the items of a fast array. */
  isSent(field: Field, path: string): boolean {
    if (this.isFastArray(field) && itemIdIn(path) === undefined) return false;
    let type = elementOf(field.declared.type);
    for (const [, name] of path.matchAll(/\.(\w+)/g)) {
      if (type.kind !== "record" || type.isEngine || hasTrait(this.engine, type, "WithNetSerializer")) return true;
      const member = type.field(name);
      if (!member) return true;
      if (!isSentMember(member)) return false;
      type = elementOf(member.declared.type);
    }
    return true;
  }

  private isFastArray({ declared: { type } }: Field): boolean {
    return type.kind === "record" && type.lineage().some(({ name }) => name === "FFastArraySerializer");
  }
}
