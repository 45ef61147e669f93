/**
 * The hash index behind `TSet` and `TMap`. A container holds only its elements, in slot order, and its free slots. The
 * index is kept beside it, and is built again when the container's `__Version` shows that it was copied or sorted.
 */
import {
  hasModifier,
  isAggregate,
  type Program,
  type RecordType,
  type Reference,
  type Slots,
  type Type,
  type Value,
} from "../../../../cpp/mod.ts";
import { elementType, type NativeTable } from "../../native.ts";
import { lowerCase } from "./text.ts";

/** Gives equal keys the same text. Keys that differ may share one too, as `==` has the last word. */
type Hash = (key: Value) => string;

/** Engine structs whose hand-written `==` compares each member. */
const COMPARED_BY_MEMBER = /^(FString|FName|TObjectPtr|TSubclassOf|TTuple|TEnumAsByte|FVector(2D)?)$/;

const addresses = new WeakMap<object, number>();
let lastNumber = 0;

function hashAddress(target: Value): string {
  if (!Array.isArray(target)) return "";
  if (!addresses.has(target)) addresses.set(target, ++lastNumber);
  return `${addresses.get(target)}`;
}

/** Keys with any other `==` all get one hash, since only that operator knows which of their members count. */
function hashFor(program: Program, type: Type): Hash {
  if (type.kind === "pointer") return hashAddress;
  if (type.kind === "text") return (key) => lowerCase(key as string);
  if (!isAggregate(type)) return String;
  const isByMember = type.kind === "record" &&
    (type.isEngine && COMPARED_BY_MEMBER.test(type.plainName) ||
      program.methods(type, "operator==").some((equals) => equals.owner === type && hasModifier(equals, "default")));
  if (!isByMember) return () => "";
  const parts = type.ownFields.filter(({ declared }) => !declared.reference)
    .map(({ slot, declared }) => ({ slot, hash: hashFor(program, declared.type) }));
  return (key) => parts.map(({ slot, hash }) => hash((key as Slots)[slot])).join();
}

/** How many numbers of an ascending list are less than `value`. */
function rankOf(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

// The fields of a container, in the order of `__SPARSE_MEMBERS`.
const ITEMS = 1;
const FREE_SLOTS = 2;
const VERSION = 3;

/** The index of one container. */
class HashIndex {
  /** The slot of each element. */
  readonly slots: number[] = [];
  /** The slots of the elements that have each hash, in ascending order. */
  readonly buckets = new Map<string, number[]>();
  private version: Value;

  constructor(private readonly table: Slots, private readonly hashOf: Hash) {
    const free = new Set(table[FREE_SLOTS] as number[]);
    let slot = 0;
    for (const item of table[ITEMS] as Slots) {
      while (free.has(slot)) slot++;
      this.enter(item, slot++);
    }
    this.version = table[VERSION];
  }

  get isCurrent(): boolean {
    return this.version === this.table[VERSION] && this.slots.length === (this.table[ITEMS] as Slots).length;
  }

  /** Returns the new element's index. */
  add(item: Value): number {
    const index = this.enter(item, (this.table[FREE_SLOTS] as number[]).pop() ?? this.slots.length);
    (this.table[ITEMS] as Slots).splice(index, 0, item);
    this.version = this.table[VERSION] = ++lastNumber;
    return index;
  }

  remove(index: number): void {
    const [slot] = this.slots.splice(index, 1);
    const [item] = (this.table[ITEMS] as Slots).splice(index, 1);
    (this.table[FREE_SLOTS] as number[]).push(slot);
    const hash = this.hashOf(item);
    const bucket = this.buckets.get(hash) ?? [];
    const position = rankOf(bucket, slot);
    this.version = this.table[VERSION] = ++lastNumber;
    // The slot is missing from its bucket if code changed the key in place.
    if (bucket[position] !== slot) this.version = undefined;
    else if (bucket.length === 1) this.buckets.delete(hash);
    else bucket.splice(position, 1);
  }

  private enter(item: Value, slot: number): number {
    const hash = this.hashOf(item);
    const bucket = this.buckets.get(hash) ?? [];
    bucket.splice(rankOf(bucket, slot), 0, slot);
    this.buckets.set(hash, bucket);
    const index = rankOf(this.slots, slot);
    this.slots.splice(index, 0, slot);
    return index;
  }
}

const indexes = new WeakMap<Slots, HashIndex>();

function keyType({ templateArguments: [key] }: RecordType): Type {
  return key.kind === "type" ? key.declared.type : key.type;
}

/** Finds the index of a container of class `record`, and builds it if that is needed. */
function indexFinder(program: Program, record: RecordType): (table: Value) => HashIndex {
  const hash = hashFor(program, keyType(record));
  const hashItem: Hash = record.plainName === "TMap" ? (pair) => hash((pair as Slots)[1]) : hash;
  return (given) => {
    const table = given as Slots;
    let index = indexes.get(table);
    if (!index?.isCurrent) {
      indexes.set(table, index = new HashIndex(table, hashItem));
      program.runtime.charge(8 * index.slots.length);
    }
    return index;
  };
}

export const HASH_TABLE_NATIVES: NativeTable = {
  __NextCandidate: ({ program }, entity) => {
    const record = elementType(entity) as RecordType;
    const [indexOf, type] = [indexFinder(program, record), keyType(record)];
    const hash = hashFor(program, type);
    return ([, table, key, after]) => {
      const { slots, buckets } = indexOf(table);
      const text = hash(isAggregate(type) ? key : (key as Reference).get());
      program.runtime.charge(8 + text.length);
      const bucket = buckets.get(text) ?? [];
      const slot = bucket.at(after === -1 ? 0 : rankOf(bucket, slots[after as number] + 1));
      return slot === undefined ? -1 : rankOf(slots, slot);
    };
  },

  __AddHashed: (engine, entity) => {
    const indexOf = indexFinder(engine.program, elementType(entity) as RecordType);
    return ([, table, item]) => {
      const index = indexOf(table);
      engine.watchArrays?.(index.slots.length + 1, true);
      const added = index.add(item);
      engine.runtime.charge(8 + (index.slots.length - added) / 8);
      return added;
    };
  },

  __RemoveHashed: ({ program, runtime }, entity) => {
    const indexOf = indexFinder(program, elementType(entity) as RecordType);
    return ([, table, position]) => {
      const index = indexOf(table);
      const following = index.slots.length - (position as number);
      if (following <= 0) throw runtime.fault("This iterator is past the end of its container.");
      runtime.charge(8 + following / 8);
      index.remove(position as number);
    };
  },

  __NewVersion: () => () => ++lastNumber,
};
