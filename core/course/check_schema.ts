import { z } from "zod";
import { figureName } from "./step_schema.ts";

export const members = z.record(z.string(), z.json());

export const serializerCaseSchema = z.strictObject({
  value: members.default({}),
  into: members.optional(),
  maxBits: z.int().min(0).optional(),
  /** A C++ condition on `Sent` and `Received`. */
  expect: z.string().optional(),
  because: z.string().optional(),
  /** Names its bits as a figure. */
  as: figureName.optional(),
});

export type SerializerCase = z.output<typeof serializerCaseSchema>;
