/**
 * The schemas of a course's YAML: front matter, `checks.yaml` and `course.yaml`. They validate the files, and are also
 * written out as JSON Schemas for editors.
 */
import { z } from "zod";
import { scenarioSchema } from "../../scenario/scenario_schema.ts";
import { stepSchema } from "../../scenario/step_schema.ts";
import { members, serializerCaseSchema } from "../../serializer/cases/check_schema.ts";
import { Mistakes } from "../../input/mod.ts";
import { PANES } from "./lesson.ts";
import { withoutComments } from "./prose_comments.ts";

const format = z.literal(1, "this version of RepLab reads format 1").describe("The version of this file's format.");
const text = z.string().min(1, "it is empty");
const points = z.number().min(0).max(1_000_000);
/** For the keys whose values are published as prose. */
const uncommented = (text: string): string => new Mistakes().attempt(() => withoutComments({ name: "", text })) ?? text;
export const slug = z.string().regex(
  /^[a-z\d]+(-[a-z\d]+)*$/,
  "it must be lower-case letters and digits, joined by hyphens",
);
export const languageTag = z.string().regex(
  /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/,
  "it must be a language's code, such as ko or pt-BR",
);

/** The front matter of `lesson.md`. It has either `struct` or `scenario`. */
export const frontMatterSchema = z.strictObject({
  format,
  title: text,
  summary: text.overwrite(uncommented).describe("One or two sentences for the list of lessons."),
  chapter: text,
  order: z.number().describe("The lesson's place in the whole course, unless course.yaml gives it one."),
  points: points.optional().describe("What the lesson is worth in grading. By default, the sum of its checks' points."),
  docs: z.url({ protocol: /^https?$/ }).optional().describe("Epic's page on the subject."),
  opensAt: z.string().optional().describe("The editor opens at the first line that contains this text."),
  symptoms: z.array(text).default([]).describe("Troubles that the lesson explains, for the index."),
  logLines: z.array(text).default([]).describe("Parts of the engine's log lines that it explains, for the index."),
  struct: z.string().optional().describe("Makes it a serializer lesson about this struct."),
  examples: z.array(z.strictObject({ name: z.string(), value: members })).default([])
    .describe("Values of the struct for the page's form. The first is shown."),
  scenario: z.string().optional().describe("Makes it a network lesson that shows this scenario file."),
  panes: z.array(z.enum(PANES)).min(1).default(["properties", "machines", "timeline", "log"])
    .describe("The views of the run. The first leads."),
  actions: z.array(z.strictObject({ label: text, steps: z.array(stepSchema).min(1) })).default([])
    .describe("Buttons that add their steps to the run."),
  caption: z.string().overwrite(uncommented).default("").describe("A sentence on what the scenario does."),
});

/** The front matter of `lesson.LANGUAGE.md`. What it leaves out stays as `lesson.md` has it. */
export const translationSchema = z.strictObject({
  format,
  title: text,
  summary: text.overwrite(uncommented).optional(),
  chapter: text.optional(),
  caption: text.overwrite(uncommented).optional(),
  symptoms: z.array(text).optional(),
  translatedBy: text.optional().describe("Who translated it. Write 'model' for a language model."),
  translatedFrom: z.record(z.string(), z.coerce.string()).optional()
    .describe("Which English text it was made from. 'lesson stamp' writes this."),
  phrases: z.record(z.string(), text).default({})
    .describe("From English: checks' titles and 'because', the labels of actions and keys, and examples' names."),
});

/** `checks.yaml` and `hidden/checks.yaml`. Each check has either `cases` or `scenario`. */
export const checksSchema = z.strictObject({
  format,
  mustBuild: z.boolean().optional().describe("Whether no check passes while the code has an unreal-build warning."),
  checks: z.array(z.strictObject({
    id: slug,
    title: text.describe("What holds when the check passes."),
    stage: z.int().min(1).default(1),
    points: points.optional().describe("What the check is worth in grading. The default is 1."),
    cases: z.array(serializerCaseSchema).min(1).optional().describe("Values of the struct to send."),
    scenario: scenarioSchema.optional().describe("What it leaves out comes from the lesson's own scenario."),
    seeds: z.array(z.int()).min(1).optional().describe("The scenario must hold with each of these."),
  })).min(1),
  wrong: z.record(
    z.string(),
    z.union([
      slug.transform((fails) => ({ fails, because: "" })),
      z.strictObject({ fails: slug, because: text }),
    ]),
  ).default({})
    .describe("For each answer in wrong/, the check that must be the first to fail, and a part of what it must say."),
});

/** `course.yaml`, which a folder of lessons may hold. */
export const courseSchema = z.strictObject({
  format,
  title: text.optional(),
  languages: z.array(languageTag).optional()
    .describe("The languages to publish beside English. By default, those that the course's own files are written in."),
  chapters: z.array(z.strictObject({
    title: text,
    lessons: z.array(slug).min(1).describe("Ids of lessons in this folder, or of built-in ones."),
  })).default([]).describe("The course, in order. Lessons in this folder that it leaves out come last."),
  paths: z.array(z.strictObject({
    id: slug.describe("Names the path in a lesson's address."),
    title: text,
    summary: text.optional().describe("One sentence on what it leads to."),
    lessons: z.array(slug).min(1).describe("Ids of the course's lessons, in the path's order."),
  })).default([]).describe("Short ways through the course, which the home page offers."),
  points: z.record(
    slug,
    z.union([
      points.transform((total) => ({ total, checks: {} as Record<string, number> })),
      z.strictObject({ total: points.optional(), checks: z.record(slug, points).default({}) }),
    ]),
  ).default({}).describe("By lesson: what it and its checks are worth in grading, in place of what the lesson says."),
  phrases: z.record(languageTag, z.record(z.string(), text)).default({})
    .describe(
      "By language, from English: the titles of the course, its chapters and its paths, and the paths' summaries.",
    ),
});
