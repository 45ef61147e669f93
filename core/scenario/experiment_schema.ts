/**
 * The schema of an experiment: what the user has done to a scenario on the page. Share links store experiments, so a
 * key keeps its name and meaning, and one from a link is checked against this before it is run.
 */
import * as z from "zod";
import { machine, networkSchema } from "./step_schema.ts";

const atMs = z.number().min(0).max(600_000);

export const experimentSchema = z.strictObject({
  /** These hold for the whole run, over whatever the scenario and its steps say. */
  network: networkSchema.optional(),
  interventions: z.array(z.discriminatedUnion("kind", [
    /** `action` is an index into the lesson's actions. */
    z.strictObject({ kind: z.literal("action"), atMs, action: z.int().min(0) }),
    z.strictObject({ kind: z.literal("console"), atMs, on: machine, code: z.string() }),
    /** A `PacketName`. */
    z.strictObject({
      kind: z.literal("drop"),
      from: machine,
      to: machine,
      ordinal: z.int().min(1),
      update: z.strictObject({ sentMs: z.number(), contents: z.array(z.string()).readonly(), skip: z.int().min(0) })
        .optional(),
    }),
  ])).max(1000).optional(),
});

export type Experiment = z.output<typeof experimentSchema>;
export type Intervention = NonNullable<Experiment["interventions"]>[number];
