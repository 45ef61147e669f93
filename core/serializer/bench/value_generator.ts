/**
 * Makes values of a struct's shape as JSON: random ones for the fuzzer, fully set ones for finding stale fields, and
 * simpler ones for shrinking a failure. Chance comes only from the generator passed in, so a seed repeats its values.
 */
import type { Json, JsonObject, ValueShape } from "../../unreal/without_world.ts";

/** Each call gives a number in [0, 1). */
export type Random = () => number;

const FLOATS = [0, 1, -1, 0.5, 0.25, 0.001, 45.3, 90, -90, 179.9, 359.9, 1234.56, -1234.56, 100_000.5];
const TEXTS = ["", "a", "Socket_2", "Hello there", "안녕", "x".repeat(300)];
const MAX_SHRINK_ATTEMPTS = 300;
/** Array lengths on either side of the most that a count of 3, 4, 5 or 8 bits can hold. */
const LONG_LENGTHS = [7, 8, 15, 16, 31, 32, 33, 255, 256];

function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(random() * choices.length)];
}

/** An integer that a JSON number cannot hold exactly is written as a string. */
function integerJson(value: bigint): Json {
  return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
}

function randomInteger(random: Random, min: bigint, max: bigint): Json {
  const power = 1n << BigInt(Math.floor(random() * max.toString(2).length));
  const small = BigInt(Math.floor(random() * 100));
  const value = pick(random, [0n, 0n, 1n, -1n, min, max, power, power - 1n, -power, small, small]);
  return integerJson(value < min ? min : value > max ? max : value);
}

/** A value that leans towards boundaries. Floats are finite, and enums take their own values, as in a working game. */
export function randomValue(shape: ValueShape, random: Random, depth = 0): Json {
  switch (shape.kind) {
    case "bool":
      return random() < 0.5;
    case "integer":
      return randomInteger(random, BigInt(shape.min), BigInt(shape.max));
    case "float":
      return random() < 0.7 ? pick(random, FLOATS) : Math.round((random() * 2 - 1) * 1e5) / 100;
    case "text":
      return pick(random, TEXTS);
    case "enum":
      return pick(random, realEnumerators(shape))?.value ?? 0;
    case "object":
      return pick(random, [null, null, 2, 6, 300]);
    case "optional":
      return random() < 0.4 ? null : randomValue(shape.inner, random, depth);
    case "array": {
      const length = shape.length ??
        (depth === 0 && random() < 0.1 ? pick(random, LONG_LENGTHS) : Math.floor(random() * 4));
      return Array.from({ length }, () => randomValue(shape.element, random, depth + 1));
    }
    case "struct":
      // Members that are left out keep their defaults, which are boundaries too.
      return Object.fromEntries(
        shape.members.filter((member) => !isSetting(member.name) && random() < 0.7)
          .map(({ name, shape: inner }) => [name, randomValue(inner, random, depth)]),
      );
  }
}

/** `FRepMovement`'s scales are not sent: both ends have them from the class. */
function isSetting(member: string): boolean {
  return member.endsWith("QuantizationLevel");
}

/** Leaves out enumerators such as `MAX`, which count the others and are never a value in a game. */
export function realEnumerators({ enumerators }: ValueShape & { kind: "enum" }): { value: number }[] {
  return enumerators.filter(({ name }, index) => index === 0 || !/(^|_)(MAX|COUNT|NUM)$/i.test(name));
}

/** A value with every member set and every option present. Odd and even `variant`s differ in every flag. */
export function busyValue(shape: ValueShape, variant: number): Json {
  switch (shape.kind) {
    case "bool":
      return variant % 2 === 0;
    case "integer":
      return Math.min(variant + 1, Number(shape.max));
    case "float":
      return 1 - variant / 8;
    case "text":
      return `Used${variant}`;
    case "enum": {
      const choices = realEnumerators(shape);
      return choices[(variant + 1) % choices.length]?.value ?? 0;
    }
    case "object":
      return 2 * variant + 20;
    case "optional":
      return busyValue(shape.inner, variant);
    case "array":
      return Array.from(
        { length: shape.length ?? 2 },
        (_, index) => busyValue(shape.element, variant + 2 * (index % 2)),
      );
    case "struct":
      return Object.fromEntries(
        shape.members.filter(({ name }) => !isSetting(name))
          .map(({ name, shape: inner }) => [name, busyValue(inner, variant)]),
      );
  }
}

/** Shorter arrays come first. The items of a long array are simplified all at once, which takes fewer attempts. */
function* simplerArrays(items: readonly Json[]): Generator<Json> {
  for (const length of new Set([0, items.length >> 1, items.length - 1])) {
    if (length >= 0 && length < items.length) yield items.slice(0, length);
  }
  if (items.length > 1) yield items.slice(1);
  const [first] = items;
  if (items.length <= 8) {
    for (const [index, item] of items.entries()) {
      for (const simpler of simplerValues(item)) yield items.with(index, simpler);
    }
  } else if (items.some((item) => item !== first)) {
    yield items.map(() => first);
  } else {
    for (const simpler of simplerValues(first)) yield items.map(() => simpler);
  }
}

/** Values that are each a little simpler than `json`, boldest first. */
export function* simplerValues(json: Json): Generator<Json> {
  if (Array.isArray(json)) {
    yield* simplerArrays(json);
  } else if (typeof json === "object" && json !== null) {
    const entries = Object.entries(json as JsonObject);
    for (const [name] of entries) yield Object.fromEntries(entries.filter(([other]) => other !== name));
    for (const [name, item] of entries) {
      for (const simpler of simplerValues(item)) yield { ...json as JsonObject, [name]: simpler };
    }
  } else if (typeof json === "number") {
    const candidates = [0, 1, Math.trunc(json), Math.trunc(json / 2), Math.trunc(json * 0.9), json - Math.sign(json)];
    // Adding 0 turns -0 into 0.
    for (const simpler of new Set(candidates)) if (Math.abs(simpler) < Math.abs(json)) yield simpler + 0;
  } else if (typeof json === "string" && json.length > 1) {
    yield* /^-?\d+$/.test(json) ? [0, 1, integerJson(BigInt(json) / 2n)] : ["a", json.slice(0, json.length >> 1)];
  }
}

/** The simplest value found, starting from `start`, for which `holds` is still true. */
export function shrinkValue(start: JsonObject, holds: (value: JsonObject) => boolean): JsonObject {
  let best = start;
  let attempts = 0;
  const stillHolds = (value: Json): boolean => {
    attempts++;
    return holds(value as JsonObject);
  };
  while (attempts < MAX_SHRINK_ATTEMPTS) {
    const simpler = findWithin(simplerValues(best), MAX_SHRINK_ATTEMPTS - attempts, stillHolds);
    if (simpler === undefined) break;
    best = simpler as JsonObject;
  }
  return best;
}

/** The first of at most `limit` candidates that passes `test`. Later ones are never made. */
export function findWithin<Item>(
  candidates: Iterable<Item>,
  limit: number,
  test: (candidate: Item) => boolean,
): Item | undefined {
  let count = 0;
  for (const candidate of candidates) {
    if (count++ === limit) break;
    if (test(candidate)) return candidate;
  }
  return undefined;
}
