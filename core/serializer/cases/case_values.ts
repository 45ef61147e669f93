/**
 * Expands a lesson's case into the values that it stands for, by its `vary` and `sample`, and finds members by their
 * paths. Samples are seeded, so a case tries the same values on every run.
 */
import { didYouMean, hashOf } from "../../cpp/mod.ts";
// Not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import type { Phrase } from "../../net/trace/phrases.ts";
import { seededRandom } from "../../net/transport/link.ts";
import { Drawing } from "../../scenario/draws.ts";
import { type Json, type JsonObject, ValueError, type ValueShape } from "../../unreal/without_world.ts";
import type { SerializerCase } from "./check_schema.ts";

/** The shape of the member at a path such as `Aim.Yaw`. Throws a `ValueError` if there is none. */
export function shapeAt(root: ValueShape, path: string): ValueShape {
  return path.split(".").reduce((shape, name) => {
    const members = shape.kind === "struct" ? shape.members : [];
    const member = members.find((candidate) => candidate.name === name);
    if (member) return member.shape;
    throw new ValueError(`The struct has no member ${path}.${didYouMean(name, members.map(({ name }) => name))}`);
  }, root);
}

/** `path` must be one that `shapeAt` accepts, and `root` a whole struct. */
export function memberAt(root: JsonObject, path: string): Json {
  return path.split(".").reduce<Json>((json, name) => (json as JsonObject)[name], root);
}

function withMember(value: Json | undefined, [name, ...rest]: readonly string[], member: Json): JsonObject {
  const members = typeof value === "object" && !Array.isArray(value) ? { ...value as JsonObject } : {};
  return { ...members, [name]: rest.length === 0 ? member : withMember(members[name], rest, member) };
}

/** The number that lies `fraction` of the way through the range. */
function draw(shape: ValueShape, path: string, [least, most]: readonly [number, number], fraction: number): number {
  if (shape.kind === "integer") {
    return Math.ceil(least) + Math.floor(fraction * (Math.floor(most) - Math.ceil(least) + 1));
  }
  if (shape.kind !== "float") throw new ValueError(`${path} is no number, so it cannot be drawn from a range.`);
  // Few enough digits to read in a message, and to type into the form.
  return Math.min(Math.max(Number((least + fraction * (most - least)).toPrecision(8)), least), most);
}

/** The case with its `draw` filled in. With a `seed`, both that and its `sample` give other values. */
export function drawCase(entry: SerializerCase, seed?: number): SerializerCase & { readonly drawn?: Phrase } {
  const { draw, value, vary, into, expect, sample } = entry;
  const reseeded = sample && seed !== undefined ? { ...sample, seed: hashOf(`${sample.seed} ${seed}`) } : sample;
  if (!draw) return { ...entry, sample: reseeded };
  const drawing = new Drawing(draw, `${seed ?? ""}`);
  const filled: Pick<SerializerCase, "value" | "vary" | "into"> = JSON.parse(
    JSON.stringify({ value, vary, into }),
    (_, part: Json) => typeof part === "string" ? drawing.value(part) : part,
  );
  return { ...entry, ...filled, sample: reseeded, expect: expect && drawing.fill(expect), drawn: drawing.summary };
}

/** Every combination of `vary`, set over `value`, and with a `sample` that many draws over each combination. */
export function valuesOf({ value, vary = {}, sample }: SerializerCase, shape: ValueShape): JsonObject[] {
  const combinations = Object.entries(vary).reduce<JsonObject[]>(
    (values, [path, choices]) =>
      values.flatMap((base) => choices.map((choice) => withMember(base, path.split("."), choice))),
    [value],
  );
  if (!sample) return combinations;
  const random = seededRandom(sample.seed);
  const drawOver = (base: JsonObject): JsonObject =>
    Object.entries(sample.ranges).reduce(
      (drawn, [path, range]) => withMember(drawn, path.split("."), draw(shapeAt(shape, path), path, range, random())),
      base,
    );
  return combinations.flatMap((base) => Array.from({ length: sample.count }, () => drawOver(base)));
}
