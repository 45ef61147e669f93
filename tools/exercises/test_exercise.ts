// Runs a lesson's checks on the files in a learner's folder.

import type { LessonRequest } from "../../core/course/format/lesson.ts";
import { describeError, failureOf, outcomeOf } from "../../core/course/checking/lesson_outcome.ts";
import { decodeText, type SourceFile } from "../../core/cpp/mod.ts";

/** The learner's files, by name. They are imported, not read: that needs no permission, and `--watch` sees them. */
export type FileImports = Readonly<Record<string, () => Promise<{ default: Uint8Array }>>>;

/** The part of `Deno.TestContext` that a lesson needs. */
export interface StepRunner {
  step(step: { name: string; ignore: boolean; fn: () => void }): unknown;
}

/** An error with no stack trace, since a list of RepLab's own calls would bury the message. */
export function failure(message: string): Error {
  const limit = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", 0);
  const error = new Error(message);
  Reflect.set(Error, "stackTraceLimit", limit);
  return error;
}

export async function readFiles(imports: FileImports): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const [name, load] of Object.entries(imports)) {
    const module = await load().catch((error: Error) => {
      throw failure(`Cannot read ${name}. If it is gone, the exercises command writes it again. ${error.message}`);
    });
    files.push({ name, text: decodeText(module.default) });
  }
  return files;
}

/** Runs a test step for each check, with the same code that judges it on the page. */
export async function testExercise(
  context: StepRunner,
  request: Omit<LessonRequest, "files">,
  imports: FileImports,
): Promise<void> {
  const outcome = outcomeOf({ request: { ...request, files: await readFiles(imports) } });
  const hasRun = outcome.checks.length > 0;
  for (const { id, title } of request.checks.flat()) {
    const judge = (): void => {
      const message = failureOf(outcome, id);
      if (message !== undefined) throw failure(message);
    };
    await context.step({ name: title, ignore: !hasRun, fn: judge });
  }
  if (!hasRun) throw failure(outcome.error ? describeError(outcome.error) : "The checks did not run.");
}
