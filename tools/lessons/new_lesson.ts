import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "../../core/course/format/lesson_schema.ts";
import { usageError, writing } from "../cli/command.ts";
import { CHECKOUT } from "../site/checkout.ts";
import { filesBelow, isFolder, readText } from "./disk.ts";
import { loadCourse } from "./load_course.ts";
import { writeSchemas } from "./schemas.ts";

export const LESSON_KINDS = ["serializer", "network"] as const;

/** The folder of templates, one for each of `LESSON_KINDS`. Each template is a complete lesson. */
export const TEMPLATES: string = join(CHECKOUT, "tools", "lessons", "templates");

const ORDER_STEP = 10;

/** Copies a template into the course, after its last lesson. Returns the new lesson's folder. */
export function newLesson(course: string, id: string, kind: typeof LESSON_KINDS[number]): string {
  if (!slug.safeParse(id).success) {
    const example = id.toLowerCase().match(/[a-z\d]+/g)?.join("-") ?? "door-state";
    throw usageError(`An id is part of a URL: lower-case letters and digits, joined by hyphens, as in '${example}'.`);
  }
  const folder = join(course, id);
  if (existsSync(folder)) throw usageError(`${folder} exists already, and was left as it is.`);
  const orders = isFolder(course) ? loadCourse(course).lessons.map(({ order }) => order) : [];
  const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
  const personalize = (text: string): string =>
    text.replace(/^title: .*/m, `title: ${JSON.stringify(title)}`)
      .replace(/^order: .*/m, `order: ${Math.max(0, ...orders) + ORDER_STEP}`);
  const files = [...filesBelow(join(TEMPLATES, kind))].map(([name, path]) => ({ name, text: readText(path) }));
  writing(folder, () => {
    for (const { name, text } of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), name === "lesson.md" ? personalize(text) : text);
    }
    writeSchemas(course);
  });
  return folder;
}
