/**
 * The schema of an experiment: what the user has done to a scenario on the page. Share links store experiments, so a
 * key keeps its name and meaning, and one from a link is checked against this before it is run.
 */
import * as z from "zod";
import { inputName, machine, networkSchema } from "./step_schema.ts";

const atMs = z.number().min(0).max(600_000);

const takeEvent = z.union([
  z.strictObject({ atMs, press: inputName, value: z.array(z.number()).min(1).max(3).readonly().optional() }),
  z.strictObject({ atMs, release: inputName }),
  /** With `client`, it changes that client's own link. */
  z.strictObject({ atMs, network: networkSchema, client: machine.optional() }),
]);

export const experimentSchema = z.strictObject({
  /** These hold for the whole run, over whatever the scenario and its steps say. */
  network: networkSchema.optional(),
  interventions: z.array(z.discriminatedUnion("kind", [
    /** `action` is an index into the lesson's actions. */
    z.strictObject({ kind: z.literal("action"), atMs, action: z.int().min(0) }),
    z.strictObject({ kind: z.literal("console"), atMs, on: machine, code: z.string() }),
    /** The user played the machine `on`. See `takes.ts`. */
    z.strictObject({
      kind: z.literal("play"),
      atMs,
      untilMs: atMs,
      on: machine,
      events: z.array(takeEvent).max(20_000).readonly(),
    }),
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
export type Take = Extract<Intervention, { kind: "play" }>;
export type TakeEvent = z.output<typeof takeEvent>;
