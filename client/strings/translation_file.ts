import { z } from "zod";
import { ENGLISH } from "./english.ts";
import { HELP } from "./help.ts";
import { MOVEMENT_ENGLISH } from "./movement_strings.ts";
import { PLAY_ENGLISH } from "./play.ts";
import { PLAYGROUND_ENGLISH } from "./playground_strings.ts";
import { PROJECT_ENGLISH } from "./project_strings.ts";
import { REFERENCE_ENGLISH } from "./reference_strings.ts";
import { isTemplate, placeholdersOf, type TemplateTable, type TextTemplate } from "./templates.ts";

function templateSchema(english: TextTemplate): z.ZodType {
  const known = placeholdersOf(english);
  const text = z.string("This must be text. Quote it if it starts with a brace.").superRefine((given, context) => {
    if (given.trim() === "") context.addIssue("This text is empty. Leave its key out to keep the English.");
    for (const name of placeholdersOf(given).filter((name) => !known.includes(name))) {
      const offer = known.map((name) => `{${name}}`).join(", ") || "none";
      context.addIssue(`This text has no placeholder {${name}}. It has ${offer}.`);
    }
  });
  if (typeof english === "string") return text.describe(english);
  const form = text.optional();
  const forms = z.strictObject({ zero: form, one: form, two: form, few: form, many: form, other: text });
  return z.union([text, forms], 'This must be text, or plural forms of which one is "other".').describe(english.other);
}

function tableSchema(english: TemplateTable): z.ZodObject {
  const entries = Object.entries(english).map(([name, entry]): [string, z.ZodType] => {
    return [name, (isTemplate(entry) ? templateSchema(entry) : tableSchema(entry)).optional()];
  });
  return z.strictObject(Object.fromEntries(entries));
}

/** The interface no longer shows these, and a course that translates them must still load. */
const RETIRED_FILE_TEXTS = { redo: "Redo", undone: "Undone.", replacedAll: "Your files were replaced." };
const TRANSLATABLE = {
  ...ENGLISH,
  ...HELP,
  ...PROJECT_ENGLISH,
  ...MOVEMENT_ENGLISH,
  ...PLAY_ENGLISH,
  ...PLAYGROUND_ENGLISH,
  ...REFERENCE_ENGLISH,
  files: { ...PLAYGROUND_ENGLISH.files, ...RETIRED_FILE_TEXTS },
};

/** A `strings.LANGUAGE.yaml`: any part of the English table, nested in the same way. */
export const translationSchema: z.ZodType<TemplateTable> = tableSchema(TRANSLATABLE).extend({
  format: z.literal(1).optional(),
}) as z.ZodType<TemplateTable>;

/** A table's texts by dotted key, such as `checks.score`. It skips the file's `format`, which is a number. */
export function flatTemplates(table: TemplateTable, prefix = ""): [string, TextTemplate][] {
  return Object.entries(table).flatMap(([name, entry]): [string, TextTemplate][] => {
    if (typeof entry === "number") return [];
    return isTemplate(entry) ? [[prefix + name, entry]] : flatTemplates(entry, `${prefix}${name}.`);
  });
}
