import { z } from "zod";
import { scenarioSchema } from "./scenario_schema.ts";

const format = z.literal(1, "this version of RepLab reads format 1");
const members = z.record(z.string(), z.json());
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
  struct: z.string().optional(),
  examples: z.array(z.strictObject({ name: z.string(), value: members })).default([]),
  scenario: z.string().optional(),
  focus: z.enum(["properties", "rpcs"]).default("properties"),
  caption: z.string().default(""),
});

/** `checks.yaml`. Each check has either `cases` or `scenario`. */
export const checksSchema = z.strictObject({
  format,
  checks: z.array(z.strictObject({
    id: slug,
    title: z.string().min(1),
    stage: z.int().min(1).default(1),
    cases: z.array(z.strictObject({
      value: members.default({}),
      into: members.optional(),
      maxBits: z.int().min(0).optional(),
      expect: z.string().optional(),
      because: z.string().optional(),
    })).min(1).optional(),
    scenario: scenarioSchema.optional(),
  })).min(1),
  /** For each folder in `wrong/`, the check that must be the first to fail. */
  wrong: z.record(slug, slug).default({}),
});
