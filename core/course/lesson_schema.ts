import { z } from "zod";
import { members, serializerCaseSchema } from "./check_schema.ts";
import { PANES } from "./lesson.ts";
import { scenarioSchema } from "./scenario_schema.ts";
import { stepSchema } from "./step_schema.ts";

const format = z.literal(1, "this version of RepLab reads format 1");
export const slug = z.string().regex(
  /^[a-z\d]+(-[a-z\d]+)*$/,
  "it must be lower-case letters and digits, joined by hyphens",
);

/** The front matter of `lesson.md`. It has either `struct` or `scenario`. */
export const frontMatterSchema = z.strictObject({
  format,
  title: z.string().min(1),
  summary: z.string().min(1),
  chapter: z.string().min(1),
  order: z.number(),
  docs: z.url({ protocol: /^https?$/ }).optional(),
  /** The editor opens at the first line that contains this text. */
  opensAt: z.string().optional(),
  symptoms: z.array(z.string().min(1)).default([]),
  logLines: z.array(z.string().min(1)).default([]),
  struct: z.string().optional(),
  examples: z.array(z.strictObject({ name: z.string(), value: members })).default([]),
  scenario: z.string().optional(),
  panes: z.array(z.enum(PANES)).min(1).default(["properties", "machines", "timeline", "log"]),
  actions: z.array(z.strictObject({ label: z.string().min(1), steps: z.array(stepSchema).min(1) })).default([]),
  caption: z.string().default(""),
});

/** `checks.yaml`. Each check has either `cases` or `scenario`. */
export const checksSchema = z.strictObject({
  format,
  checks: z.array(z.strictObject({
    id: slug,
    title: z.string().min(1),
    stage: z.int().min(1).default(1),
    cases: z.array(serializerCaseSchema).min(1).optional(),
    scenario: scenarioSchema.optional(),
    /** The scenario must hold with each of these. */
    seeds: z.array(z.int()).min(1).optional(),
  })).min(1),
  /** For each folder in `wrong/`, the check that must be the first to fail, and a part of what it must say. */
  wrong: z.record(
    slug,
    z.union([
      slug.transform((fails) => ({ fails, because: "" })),
      z.strictObject({ fails: slug, because: z.string().min(1) }),
    ]),
  ).default({}),
});
