import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SourceFile } from "../../core/cpp/mod.ts";
import type { Course } from "../../tools/lessons/course.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { CASES, SHARED } from "../cpp/cases.ts";

/** A file to damage, with the files that it needs beside it. */
export interface Specimen {
  readonly file: SourceFile;
  readonly others: readonly SourceFile[];
}

const EXAMPLES = fileURLToPath(new URL("../../examples", import.meta.url));

/** Each file once, however many answers share it. */
function specimensOf(programs: readonly (readonly SourceFile[])[]): Specimen[] {
  const specimens = programs.flatMap((files) =>
    files.map((file) => ({ file, others: files.filter((other) => other !== file) }))
  );
  return [...new Map(specimens.map((specimen) => [specimen.file.text, specimen])).values()];
}

let course: Course | undefined;

export function theCourse() {
  return course ??= loadCourse();
}

export function lessonSpecimens(): Specimen[] {
  return specimensOf(theCourse().lessons.flatMap(({ files, solution }) => [files, solution]));
}

/** The scale chapter is left out, as each of its runs takes as long as a hundred others. */
export const smallLessons = () => theCourse().lessons.filter(({ chapter }) => !/scale/i.test(chapter));

let examples: SourceFile[] | undefined;

export function exampleFiles(): SourceFile[] {
  return examples ??= readdirSync(EXAMPLES, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(h|cpp)$/.test(path)).sort()
    .map((path) => ({ name: basename(path), text: readFileSync(join(EXAMPLES, path), "utf8") }));
}

/** The lessons, the playground's examples and the language tests. */
export function allSpecimens(): Specimen[] {
  const examples = exampleFiles();
  const stem = ({ name }: SourceFile) => name.split(".")[0];
  return [
    ...lessonSpecimens(),
    ...examples.map((file) => ({
      file,
      others: examples.filter((other) => other !== file && stem(other) === stem(file)),
    })),
    ...CASES.map(({ code }) => ({
      file: { name: "Test.cpp", text: code },
      others: [{ name: "Test.h", text: SHARED }],
    })),
  ];
}
