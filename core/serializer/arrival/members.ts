/**
 * Names the innermost members of a struct, and reads and sets one of them in a value. It also says which members are
 * the user's to answer for, since what the engine's own serializers leave out or change is no bug of theirs.
 */
import type { Field, RecordType } from "../../cpp/mod.ts";
import type { Json, JsonObject, ValueShape } from "../../unreal/without_world.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";

/** The engine's structs that are only numbers, and that games often send part by part. */
const PLAIN_STRUCT = /^F(Vector|Rotator|IntPoint|IntVector|Color|LinearColor)/;

export type Keys = readonly (string | number)[];

export interface Member {
  /** Such as `Aim.Yaw` or `Items[].Id`. */
  readonly path: string;
  /** In an array, these lead to the first element. */
  readonly keys: Keys;
  readonly shape: ValueShape;
  /** The innermost field on the path that the user declared, and its path. Absent in an engine's base struct. */
  readonly declared?: { readonly field: Field; readonly path: string };
  /** False inside an engine's struct such as `FHitResult` or `FQuat`, whose parts need not arrive one by one. */
  readonly isJudged: boolean;
}

export function pathOf(keys: Keys): string {
  return keys.map((key, index) => typeof key === "number" ? "[]" : index === 0 ? key : `.${key}`).join("");
}

/** The struct behind a struct's shape: the field's own type, or that of the elements or the pointee that it holds. */
function recordOf(bench: SerializerBench, field: Field | undefined, { typeName }: ValueShape): RecordType | undefined {
  const type = field?.declared.type;
  if (type?.kind === "record" && type.name === typeName) return type;
  return bench.probe(() => bench.engine.program.findRecord(typeName));
}

/** The innermost members, each after the arrays that hold it. */
export function membersOf(bench: SerializerBench): Member[] {
  const walk = (
    shape: ValueShape,
    keys: Keys,
    outer: Pick<Member, "declared" | "isJudged">,
    field?: Field,
  ): Member[] => {
    if (shape.kind === "optional") return walk(shape.inner, keys, outer);
    const member = { ...outer, path: pathOf(keys), keys, shape };
    if (shape.kind === "array") return [member, ...walk(shape.element, [...keys, 0], outer)];
    if (shape.kind !== "struct") return [member];
    const record = keys.length === 0 ? bench.record : recordOf(bench, field, shape);
    return shape.members.flatMap(({ name, shape: inner }) => {
      const field = record?.field(name);
      const context = field && !field.owner.isEngine
        ? { declared: { field, path: pathOf([...keys, name]) }, isJudged: outer.isJudged }
        : {
          declared: record?.isEngine === false ? undefined : outer.declared,
          isJudged: outer.isJudged && keys.length > 0 && record?.isEngine !== false &&
            PLAIN_STRUCT.test(shape.typeName),
        };
      return walk(inner, [...keys, name], context, field);
    });
  };
  return walk(bench.codec.shape, [], { isJudged: true });
}

/** Whether the engine would send the field if the struct had no serializer. Any other may well be a local cache. */
export function isMeantToReplicate({ declaration: { annotation } }: Field): boolean {
  return annotation !== undefined && !["notreplicated", "transient"].some((name) => annotation.specifiers.has(name));
}

/** `undefined` if an array on the way is too short, or an option on the way is empty. */
export function valueAt(root: Json | undefined, keys: Keys): Json | undefined {
  return keys.reduce<Json | undefined>(
    (json, key) => typeof json === "object" && json !== null ? (json as JsonObject)[key] : undefined,
    root,
  );
}

export function isSame(first: Json | undefined, second: Json | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** A copy of `root` with one member set. Whatever is missing on the way is made. */
export function withValueAt(root: Json | undefined, [key, ...rest]: Keys, value: Json): JsonObject {
  const inner = rest.length === 0 ? value : withValueAt(valueAt(root, [key]), rest, value);
  const copy = typeof key === "number" ? [...Array.isArray(root) ? root : []] : { ...root as JsonObject };
  return Object.assign(copy, { [key]: inner }) as JsonObject;
}

/** `root` with each array on the way to `keys` cut to its first element, so that sorting it cannot move the member. */
export function withSingleElements(root: JsonObject, keys: Keys): JsonObject {
  return keys.reduce<JsonObject>((value, key, index) => {
    const list = typeof key === "number" ? valueAt(value, keys.slice(0, index)) : undefined;
    return Array.isArray(list) ? withValueAt(value, keys.slice(0, index), list.slice(0, 1)) : value;
  }, root);
}

/** Calls `visit` with every innermost value in `json`. */
export function eachValue(json: Json, visit: (keys: Keys, value: Json) => void, keys: Keys = []): void {
  if (typeof json !== "object" || json === null) return visit(keys, json);
  for (const [key, inner] of Array.isArray(json) ? json.entries() : Object.entries(json)) {
    eachValue(inner, visit, [...keys, key]);
  }
}
