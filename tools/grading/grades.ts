/** Runs the course's checks on each submission's answers, and gives them points. */
import { failureOf, type LessonOutcome } from "../../core/course/checking/lesson_outcome.ts";
import { gradingRequest } from "../../core/course/checking/lesson_proof.ts";
import type { ParsedLesson } from "../../core/course/format/lesson_folder.ts";
import { type Diagnostic, diagnostic, type SourceFile } from "../../core/cpp/mod.ts";
import { type LoadedLesson, onDisk } from "../lessons/course.ts";
import type { WorkerPool } from "../lessons/worker_pool.ts";
import type { Placer } from "./placing.ts";
import type { Submission } from "./submissions.ts";
import { type Answer, readWork } from "./work.ts";

/** `error` means that the code could not run or finish. `unreadable` means that no one answer could be read. */
export type Verdict = "passed" | "failed" | "error" | "unreadable" | "not attempted";

export interface CheckGrade {
  readonly id: string;
  readonly title: string;
  /** Why the check failed. Absent if it passed. */
  readonly failure?: string;
  /** What it is worth, not rounded. */
  readonly maxPoints: number;
  readonly isHidden?: boolean;
}

export interface Grade {
  readonly submission: string;
  readonly lesson: string;
  readonly verdict: Verdict;
  readonly checks: readonly CheckGrade[];
}

export interface Student {
  /** What `Grade.submission` calls this learner's work. */
  readonly submission: string;
  readonly name: string;
  readonly id?: string;
  readonly isLate?: boolean;
  readonly exportedName?: string;
  readonly grades: readonly Grade[];
  readonly notes: readonly Diagnostic[];
}

/** Submissions are read only a little ahead of the workers, so that a class's archives are not all unpacked at once. */
const SUBMISSIONS_AT_ONCE = 8;

export function passedCount({ checks }: Grade): number {
  return checks.filter(({ failure }) => failure === undefined).length;
}

export function firstFailure({ checks }: Grade): string {
  return checks.find(({ failure }) => failure !== undefined)?.failure ?? "";
}

/** The points that these checks earned and could have earned, to two decimal places. */
export function scoreOf(checks: readonly CheckGrade[]): { points: number; maxPoints: number } {
  const total = (some: readonly CheckGrade[]): number =>
    Math.round(some.reduce((sum, { maxPoints }) => sum + maxPoints, 0) * 100) / 100;
  return { points: total(checks.filter(({ failure }) => failure === undefined)), maxPoints: total(checks) };
}

export function totalOf({ grades }: Student): { points: number; maxPoints: number } {
  return scoreOf(grades.flatMap(({ checks }) => checks));
}

/** A lesson's own points are shared among its checks, in proportion to theirs. */
function checksOf({ lesson, hiddenChecks, points }: ParsedLesson): CheckGrade[] {
  const checks = [...lesson.stages.flatMap((stage) => stage.checks), ...hiddenChecks];
  const sum = checks.reduce((total, { id }) => total + points.checks[id], 0);
  const shareOf = (id: string): number => sum > 0 ? points.checks[id] / sum : 1 / checks.length;
  return checks.map((check) => ({
    id: check.id,
    title: check.title,
    maxPoints: points.total === undefined ? points.checks[check.id] : points.total * shareOf(check.id),
    ...hiddenChecks.includes(check) && { isHidden: true },
  }));
}

function verdictOf({ checks }: LessonOutcome): Verdict {
  if (checks.length === 0) return "error";
  return checks.every(({ passed }) => passed) ? "passed" : "failed";
}

/** A submission's own tests and its `solved` marks are ignored. */
export class Grader {
  /** Cache by lesson and code, since the same code always gets the same outcome. */
  private readonly outcomes = new Map<string, Promise<LessonOutcome>>();

  constructor(
    private readonly lessons: readonly LoadedLesson[],
    private readonly placer: Placer,
    private readonly pool: WorkerPool,
    private readonly seed: number,
  ) {}

  /** `onGraded` is called as each submission is done. The result is in the order of `submissions`. */
  async gradeAll(submissions: readonly Submission[], onGraded: (student: Student) => void): Promise<Student[]> {
    const students: Student[] = [];
    const queue = submissions.entries();
    await Promise.all(Array.from({ length: SUBMISSIONS_AT_ONCE }, async () => {
      for (const [index, submission] of queue) onGraded(students[index] = await this.grade(submission));
    }));
    return students;
  }

  /** A warning for each check that failed a learner, and that the lesson's own solution fails too. */
  async unfairChecks(students: readonly Student[]): Promise<Diagnostic[]> {
    const failed = students.flatMap(({ grades }) => grades).filter(({ verdict }) => verdict === "failed");
    const doubted = this.lessons.filter(({ lesson }) => failed.some((grade) => grade.lesson === lesson.id));
    return (await Promise.all(doubted.map(async (loaded) => {
      const { checks } = await this.run(loaded, loaded.lesson.solution);
      return checks.filter(({ passed }) => !passed).map(({ id, message }) => {
        const warning = `The solution of ${loaded.lesson.id} fails '${id}' too, with the seed ${this.seed}: ${message}`;
        return diagnostic("warning", "expectation", warning, onDisk(loaded, loaded.checkPlaces.get(id)!));
      });
    }))).flat();
  }

  private async grade(submission: Submission): Promise<Student> {
    const { key, name, id, isLate } = submission;
    const { answers, exportedName, notes } = readWork(
      submission,
      this.lessons.map(({ lesson }) => lesson),
      this.placer,
    );
    const grades = await Promise.all(
      this.lessons.map((parsed, index) => this.gradeAnswer(key, parsed, answers[index])),
    );
    return { submission: key, name: name ?? exportedName ?? key, id, isLate, exportedName, grades, notes };
  }

  private async gradeAnswer(submission: string, parsed: ParsedLesson, answer: Answer): Promise<Grade> {
    const grade = (verdict: Verdict, failureFor: (id: string) => string | undefined): Grade => ({
      submission,
      lesson: parsed.lesson.id,
      verdict,
      checks: checksOf(parsed).map((check) => ({ ...check, failure: failureFor(check.id) })),
    });
    if (answer.kind !== "code") return grade(answer.kind, () => answer.reason);
    const outcome = await this.run(parsed, answer.files);
    return grade(verdictOf(outcome), (id) => failureOf(outcome, id));
  }

  private run(parsed: ParsedLesson, files: readonly SourceFile[]): Promise<LessonOutcome> {
    const key = JSON.stringify([parsed.lesson.id, files]);
    const request = { ...gradingRequest(parsed, files), seed: this.seed };
    if (!this.outcomes.has(key)) this.outcomes.set(key, this.pool.run({ request }));
    return this.outcomes.get(key)!;
  }
}
