import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { translationSchema as stringsSchema } from "../../client/strings/translation_file.ts";
import {
  checksSchema,
  courseSchema,
  frontMatterSchema,
  translationSchema,
} from "../../core/course/format/lesson_schema.ts";
import { scenarioSchema } from "../../core/scenario/scenario_schema.ts";

const SCHEMAS: Readonly<Record<string, z.ZodType>> = {
  checks: checksSchema,
  scenario: scenarioSchema,
  course: courseSchema,
  strings: stringsSchema,
  lesson: frontMatterSchema,
  translation: translationSchema,
};

/** Writes the JSON Schemas into the course, where YAML files name them by a relative path. Returns their folder. */
export function writeSchemas(course: string): string {
  const folder = join(course, ".schemas");
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    // Draft 7 is the one that every editor's YAML support reads.
    const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(json, null, 2)}\n`);
  }
  return folder;
}
