/**
 * Enhanced Input binds assets, which a Blueprint would assign. So that bindings can be told apart and pressed, each
 * input action or mapping context that a constructor leaves null is given a blank asset, named after its member.
 */
import type { Field, RecordType, Slots, Type } from "../../cpp/mod.ts";
import { isProperty, WRAPPED_SLOT, wrappedType } from "../reflection/structs.ts";
import type { EngineObject } from "./objects.ts";
import type { World } from "./world.ts";

interface AssetMember {
  readonly field: Field;
  readonly record: RecordType;
  readonly isList: boolean;
}

const membersByClass = new WeakMap<RecordType, readonly AssetMember[]>();
const assetsByWorld = new WeakMap<World, Map<string, Slots>>();

function isNamed(type: Type, name: string): type is RecordType {
  return type.kind === "record" && type.plainName === name;
}

function inherits(record: RecordType, name: string): boolean {
  return record.lineage().some((ancestor) => ancestor.name === name && !ancestor.missing);
}

/** What a plain pointer or a `TObjectPtr` points to. */
function targetOf(type: Type): RecordType | undefined {
  const pointer = isNamed(type, "TObjectPtr") ? wrappedType(type) : type;
  return pointer?.kind === "pointer" && pointer.target.kind === "record" ? pointer.target : undefined;
}

/** A data asset counts if it holds actions itself, as a game's input configuration does. */
function isInputAsset(record: RecordType): boolean {
  if (record.name === "UInputAction" || record.name === "UInputMappingContext") return !record.missing;
  return inherits(record, "UDataAsset") &&
    record.fields.some(({ declared }) => targetOf(declared.type)?.name === "UInputAction");
}

function assetMembers(owner: RecordType): AssetMember[] {
  return owner.fields.filter((field) => !field.owner.isEngine && isProperty(field)).flatMap((field) => {
    const { type } = field.declared;
    const list = isNamed(type, "TArray") ? wrappedType(type) : undefined;
    const record = targetOf(list?.kind === "list" ? list.element : type);
    if (!record) return [];
    const isLent = list ? record.name === "UInputMappingContext" && !record.missing : isInputAsset(record);
    return isLent ? [{ field, record, isList: list !== undefined }] : [];
  });
}

/** Members of one name share an asset, so a pawn's `JumpAction` is its controller's too. */
function assetFor(world: World, { field: { name }, record }: AssetMember): Slots | null {
  const assets = assetsByWorld.get(world) ?? new Map<string, Slots>();
  assetsByWorld.set(world, assets);
  const key = `${record.name} ${name}`;
  if (world.engine.underConstruction.some((object) => object.record === record)) return null;
  if (!assets.has(key)) assets.set(key, world.construct(record, name).slots);
  return assets.get(key)!;
}

export function lendInputAssets({ record, slots, world }: EngineObject): void {
  if (!world?.engine.modules.names.includes("EnhancedInput") || record.isEngine) return;
  if (!membersByClass.has(record)) membersByClass.set(record, assetMembers(record));
  for (const member of membersByClass.get(record)!) {
    const { slot, declared: { type } } = member.field;
    const [holder, index] = type.kind === "pointer" ? [slots, slot] : [slots[slot] as Slots, WRAPPED_SLOT];
    if (!member.isList) holder[index] ??= assetFor(world, member);
    else if ((holder[index] as Slots).length === 0) {
      const { element } = wrappedType(type) as Type & { kind: "list" };
      const asset = assetFor(world, member);
      (holder[index] as Slots).push(element.kind === "pointer" ? asset : [element, asset]);
    }
  }
}
