import type { Job, LessonOutcome } from "../../core/course/checking/lesson_outcome.ts";
import { type Claim, claimsAbout } from "../../core/course/checking/lesson_proof.ts";
import { unprintedLogLines } from "../../core/course/checking/log_lines.ts";
import { figureText } from "../../core/course/format/lesson_figures.ts";
import { topOf } from "../../core/course/format/lesson_files.ts";
import type { CheckResult } from "../../core/course/format/lesson.ts";
import { type Diagnostic, diagnostic } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { type Course, type LoadedLesson, onDisk } from "./course.ts";
import { requestFor } from "./figure_cache.ts";
import { brokenLinks } from "./links.ts";

export interface Finding {
  readonly title: string;
  /** Empty if what the title says is true. */
  readonly faults: readonly Diagnostic[];
}

type Run = (job: Job) => Promise<LessonOutcome>;

/**
 * A shortcut for code that is meant to fail, which is judged by its first failed check alone. Later checks run only if
 * a figure needs them, and a wrong answer skips the run that the page shows. Returns `undefined` if the code may have
 * an error, and the caller must then run everything.
 */
async function runToFirstFailure(
  loaded: LoadedLesson,
  { request, answer }: Claim,
  run: Run,
): Promise<LessonOutcome | undefined> {
  if (answer === loaded.start && (await run({ request: { ...request, checks: [] } })).error) return undefined;
  const figures = loaded.editions.flatMap((edition) => edition.figures).filter((figure) =>
    figure.answer === answer.name
  );
  const checks: CheckResult[] = [];
  for (const check of request.checks.flat()) {
    if (checks.some(({ passed }) => !passed) && !figures.some((figure) => figure.check.id === check.id)) continue;
    const [result] = (await run({ request: { ...request, checks: [[check]] }, isChecksOnly: true })).checks;
    // A check that counted no bits may have failed only because the code does not compile.
    if (result?.bitCount === undefined) return undefined;
    checks.push(result);
  }
  return { checks };
}

async function runClaim(loaded: LoadedLesson, claim: Claim, run: Run): Promise<LessonOutcome> {
  const isMeantToFail = claim.answer === loaded.start || claim.answer.fails !== undefined;
  // A serializer's checks share one compilation, so running them apart would cost more than it saves.
  const shortened = isMeantToFail && loaded.lesson.exercise.kind === "network"
    ? await runToFirstFailure(loaded, claim, run)
    : undefined;
  return shortened ?? run({ request: claim.request });
}

async function figureFaults(
  loaded: LoadedLesson,
  outcomes: ReadonlyMap<string, LessonOutcome>,
  run: Run,
): Promise<Diagnostic[]> {
  const mistakes = new Mistakes();
  for (const figure of new Set(loaded.editions.flatMap(({ figures }) => figures))) {
    const outcome = figure.apart
      ? await run({ request: requestFor(loaded, figure).request, isChecksOnly: true })
      : outcomes.get(figure.answer);
    const result = outcome?.checks.find(({ id }) => id === figure.check.id);
    mistakes.attempt(() => figureText(figure, result));
  }
  return mistakes.found.map((fault) => onDisk(loaded, { ...fault, code: "figure" }));
}

function logLineFaults(loaded: LoadedLesson): Diagnostic[] {
  const [{ source }] = loaded.editions;
  const lines = source.text.split("\n");
  const key = lines.findIndex((line) => line.startsWith("logLines"));
  return unprintedLogLines(loaded).map((part) => {
    const index = lines.findIndex((line, position) => position >= key && line.includes(part));
    const at = onDisk(loaded, { file: source.name, line: Math.max(index, key, 0) + 1, column: 1 });
    return diagnostic("error", "expectation", `No run of this lesson prints "${part}".`, at);
  });
}

/** Notes on what each of the lesson's translations leaves in English, and on those that have no record. */
export function translationNotes(loaded: LoadedLesson): Diagnostic[] {
  return loaded.editions.flatMap(({ lesson: { id, language }, source, status }) => {
    if (!status) return [];
    const unrecorded = "This does not record which English text it was made from. " +
      `If it is up to date, run 'lesson stamp ${id} --language ${language}'.`;
    return [
      ...status.leftInEnglish.length > 0 ? [`Left in English: ${status.leftInEnglish.join(", ")}.`] : [],
      ...status.hasRecord ? [] : [unrecorded],
    ].map((message) => diagnostic("note", "translation", message, onDisk(loaded, topOf(source.name))));
  });
}

/** What a course can do about a built-in answer that its changes have made untrue. */
function adviceOn({ inherited, lesson: { id } }: LoadedLesson, answer: string): string {
  if (!inherited.includes(answer)) return "";
  return answer === "solution"
    ? ` This is the built-in solution. Put the files that must differ in your ${id}/solution/.`
    : ` This answer is built in. To leave it out, add an empty file ${id}/${answer}.diff to your course.`;
}

/** Proves a lesson's checks with its answers. `outcomes` is keyed by the answer's name. */
export async function proveLesson(
  loaded: LoadedLesson,
  run: Run,
): Promise<{ findings: Finding[]; outcomes: Map<string, LessonOutcome> }> {
  const outcomes = new Map<string, LessonOutcome>();
  const findings = await Promise.all(
    claimsAbout(loaded).map(async (claim): Promise<Finding> => {
      const outcome = await runClaim(loaded, claim, run);
      outcomes.set(claim.answer.name, outcome);
      const refutation = claim.refute(outcome);
      if (!refutation) return { title: claim.title, faults: [] };
      const message = `It is not so that ${claim.title}. ${refutation.message}${adviceOn(loaded, claim.answer.name)}`;
      return {
        title: claim.title,
        faults: [diagnostic("error", "expectation", message, onDisk(loaded, refutation.at))],
      };
    }),
  );
  return { findings, outcomes };
}

/** Proves the lesson's checks, and then checks its log lines, figures and links. */
export async function checkLesson(loaded: LoadedLesson, course: Course, run: Run): Promise<Finding[]> {
  const { findings, outcomes } = await proveLesson(loaded, run);
  if (loaded.lesson.logLines.length > 0) {
    findings.push({ title: "its runs print its log lines", faults: logLineFaults(loaded) });
  }
  const faults = [...await figureFaults(loaded, outcomes, run), ...brokenLinks(loaded, course)];
  return [...findings, { title: "its figures have values and its links resolve", faults }];
}
