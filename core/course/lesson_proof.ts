import type { SourceFile } from "../cpp/mod.ts";
import type { Lesson } from "./lesson.ts";
import type { ParsedLesson } from "./lesson_folder.ts";
import { lessonRequest, runLesson } from "./run_lesson.ts";

export interface Claim {
  readonly title: string;
  /** Why the claim does not hold, or `undefined` if it does. */
  test(): string | undefined;
}

/** `fails` is the id of the first check that must fail, true for any check, or false for none. */
function judge(
  lesson: Lesson,
  files: readonly SourceFile[],
  fails: string | boolean,
  because = "",
): string | undefined {
  const { checks, diagnostics } = runLesson(lessonRequest(lesson, files));
  const error = diagnostics.find(({ severity }) => severity === "error");
  const mayFault = typeof fails === "string" && checks.length > 0;
  if (error && !mayFault) return `${error.file}:${error.line}: ${error.message}`;
  const failed = checks.flat().find(({ passed }) => !passed);
  if (!failed) return fails ? "It passes every check." : undefined;
  if (fails === true || (fails === failed.id && failed.message.includes(because))) return undefined;
  return fails === failed.id
    ? `It fails, but without saying "${because}": ${failed.message}`
    : `The first check it fails is '${failed.id}': ${failed.message}`;
}

/** What must hold for a lesson's checks to be trusted. They run through the same code as on the page. */
export function claimsAbout({ lesson, answers }: ParsedLesson): Claim[] {
  return [
    { title: "the starting code runs and fails", test: () => judge(lesson, lesson.files, true) },
    { title: "the solution passes", test: () => judge(lesson, lesson.solution, false) },
    ...answers.map(({ name, files, fails, because }) => ({
      title: fails ? `${name} fails '${fails}'` : `${name} passes`,
      test: () => judge(lesson, files, fails ?? false, because),
    })),
  ];
}
