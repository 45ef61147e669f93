// Bundled into a learner's folder, where `deno test` runs it with no permission and no download.
import type { LessonRequest } from "../../core/course/lesson.ts";
import { describeError, failureOf, outcomeOf } from "../../core/course/lesson_outcome.ts";
import { decodeText, type SourceFile } from "../../core/cpp/mod.ts";

/** Importing a file needs no permission, and lets `deno test --watch` see it. */
export type FileImports = Readonly<Record<string, () => Promise<{ default: Uint8Array }>>>;

/** A stack of RepLab's own calls would only bury the message. */
function failure(message: string): Error {
  const limit = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", 0);
  const error = new Error(message);
  Reflect.set(Error, "stackTraceLimit", limit);
  return error;
}

async function readFiles(imports: FileImports): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const [name, load] of Object.entries(imports)) {
    const module = await load().catch((error: Error) => {
      throw failure(`Cannot read ${name}. If it is gone, the exercises command writes it again. ${error.message}`);
    });
    files.push({ name, text: decodeText(module.default) });
  }
  return files;
}

/** A step for each check, judged by the same code as on the page. */
export async function testExercise(
  context: Deno.TestContext,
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
