/**
 * The schema of one case of a serializer check in `checks.yaml`: which values to send, and what must hold of them.
 * `docs/serializers.md` documents each key. Exercise folders store parsed cases, so a key keeps its name and meaning.
 */
import { z } from "zod";
import type { Location } from "../../cpp/mod.ts";
import { drawSchema } from "../../scenario/draw_schema.ts";
import { figureName } from "../../scenario/step_schema.ts";

/** The most values that one case may try. It is small because checks run again at each keystroke. */
const MAX_VALUES = 1024;

export const members = z.record(z.string(), z.json());

const memberPath = z.string().regex(/^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$/, "it must be a member, such as Ammo or Aim.Yaw");
const range = z.tuple([z.number(), z.number()]).refine(([least, most]) => least <= most, "it must be [least, most]");

export const serializerCaseSchema = z.strictObject({
  /** Values that `value`, `vary`, `into` and `expect` use as `$Name`. */
  draw: drawSchema.optional(),
  value: members.default({}),
  /** Tries every combination of these, each set over `value`. */
  vary: z.record(memberPath, z.array(z.json()).min(1)).optional(),
  /** Draws members from ranges, `count` times for each combination. */
  sample: z.strictObject({
    count: z.int().min(1),
    seed: z.int().default(1),
    ranges: z.record(memberPath, range),
  }).optional(),
  into: members.optional(),
  /** Members that the receiver must end up with, and that saving must leave alone. */
  arrives: z.array(memberPath).min(1).optional(),
  /** Members that saving must leave alone, though they need not arrive. */
  keeps: z.array(memberPath).min(1).optional(),
  /** How far off each number under `arrives` may be. */
  within: z.number().min(0).optional(),
  maxBits: z.int().min(0).optional(),
  /** A C++ condition on `Sent` and `Received`. */
  expect: z.string().optional(),
  /** Forges each field on the wire in turn. The receiver must refuse to let this array outgrow `maxNum`. */
  forge: z.strictObject({ array: memberPath, maxNum: z.int().min(0).max(4096) }).optional(),
  because: z.string().optional(),
  /** Names the bits of its first value as a figure. */
  as: figureName.optional(),
}).refine(({ within, arrives }) => within === undefined || arrives !== undefined, {
  path: ["within"],
  error: "it goes with 'arrives'",
}).refine(
  ({ vary = {}, sample }) =>
    Object.values(vary).reduce((total, { length }) => total * length, sample?.count ?? 1) <= MAX_VALUES,
  `a case may try at most ${MAX_VALUES} values`,
);

export type SerializerCase = z.output<typeof serializerCaseSchema> & {
  /** Where `expect` stands. */
  readonly expectAt?: Location;
};
