import { basename } from "node:path";
import { failureOf, type LessonOutcome } from "../../core/course/checking/lesson_outcome.ts";
import { lessonRequest } from "../../core/course/checking/run_lesson.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Course } from "../lessons/course.ts";
import type { WorkerPool } from "../lessons/worker_pool.ts";
import type { Submission, Work } from "./submissions.ts";

/** `error` means that the code could not run or finish. `unreadable` means that the files could not be read at all. */
export type Verdict = "passed" | "failed" | "error" | "unreadable" | "not attempted";

export interface CheckGrade {
  readonly id: string;
  readonly title: string;
  /** Why the check failed. Absent if it passed. */
  readonly failure?: string;
}

export interface Grade {
  readonly submission: string;
  readonly lesson: string;
  readonly verdict: Verdict;
  readonly checks: readonly CheckGrade[];
}

export function passedCount({ checks }: Grade): number {
  return checks.filter(({ failure }) => failure === undefined).length;
}

export function firstFailure({ checks }: Grade): string {
  return checks.find(({ failure }) => failure !== undefined)?.failure ?? "";
}

function verdictOf({ checks }: LessonOutcome): Verdict {
  if (checks.length === 0) return "error";
  return checks.every(({ passed }) => passed) ? "passed" : "failed";
}

/** Runs the course's checks on the submitted C++. A submission's own tests and its `solved` marks are ignored. */
export function gradeSubmission(
  submission: Submission,
  course: Course,
  pool: WorkerPool,
): Promise<Grade[]> {
  let work: Work | undefined;
  return Promise.all(course.lessons.map(async (lesson): Promise<Grade> => {
    const grade = (verdict: Verdict, failureFor: (id: string) => string | undefined): Grade => ({
      submission: submission.name,
      lesson: lesson.id,
      verdict,
      checks: lesson.stages.flatMap(({ checks }) => checks).map(({ id, title }) => ({
        id,
        title,
        failure: failureFor(id),
      })),
    });
    try {
      work ??= submission.open();
      const files = work.filesFor(lesson, course);
      if (files === undefined) return grade("not attempted", () => "It has no change to the starting code.");
      const outcome = await pool.run({ request: lessonRequest(lesson, files) });
      return grade(verdictOf(outcome), (id) => failureOf(outcome, id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [{ file, message }] = error.diagnostics;
      return grade("unreadable", () => `${basename(file)}: ${message}`);
    }
  }));
}
