import { reviewChecks, reviewStages } from "../../core/course/checking/check_review.ts";
import type { Job, LessonOutcome } from "../../core/course/checking/lesson_outcome.ts";
import { type Claim, claimsAbout } from "../../core/course/checking/lesson_proof.ts";
import { unprintedLogLines } from "../../core/course/checking/log_lines.ts";
import { figureText } from "../../core/course/format/lesson_figures.ts";
import { topOf } from "../../core/course/format/lesson_files.ts";
import type { CheckResult } from "../../core/course/format/lesson.ts";
import { type Diagnostic, diagnostic, DiagnosticList } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { type Course, type LoadedLesson, onDisk } from "./course.ts";
import { requestFor } from "./figure_cache.ts";
import { brokenLinks } from "./links.ts";

export interface Finding {
  readonly title: string;
  /** Empty if what the title says is true. */
  readonly faults: readonly Diagnostic[];
  /** What is doubtful, though it does not make the title false. */
  readonly warnings?: readonly Diagnostic[];
}

/** The faults and warnings of `findings`. One that several claims or checks share is listed once. */
export function diagnosticsOf(findings: readonly Finding[]): Diagnostic[] {
  const list = new DiagnosticList();
  for (const { faults, warnings = [] } of findings) [...faults, ...warnings].forEach(list.add);
  return list.toArray();
}

type Run = (job: Job) => Promise<LessonOutcome>;

/**
 * A shortcut for code that is meant to fail, which is judged by its first failed check alone. Later checks run only if
 * a figure needs them, or to find whether the starting code fails their stage. A wrong answer skips the run that the page shows. Returns `undefined` if the code may have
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
    const stage = request.checks.find((members) => members.includes(check))!;
    const settles = ({ id, passed }: CheckResult): boolean =>
      !passed && (answer !== loaded.start || stage.some((member) => member.id === id));
    if (checks.some(settles) && !figures.some((figure) => figure.check.id === check.id)) continue;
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

/** By the check's id: the errors that the solution meets in the checks' own C++. */
function checkErrors(outcomes: ReadonlyMap<string, LessonOutcome>): Map<string, Diagnostic> {
  const results = outcomes.get("solution")?.checks ?? [];
  return new Map(results.flatMap(({ id, checkError }) => checkError ? [[id, checkError]] : []));
}

async function figureFaults(
  loaded: LoadedLesson,
  outcomes: ReadonlyMap<string, LessonOutcome>,
  run: Run,
): Promise<Diagnostic[]> {
  const mistakes = new Mistakes();
  for (const figure of new Set(loaded.editions.flatMap(({ figures }) => figures))) {
    if (checkErrors(outcomes).has(figure.check.id)) continue;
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
  const claims = claimsAbout(loaded);
  const results = await Promise.all(claims.map((claim) => runClaim(loaded, claim, run)));
  const outcomes = new Map(
    claims.flatMap(({ answer, request }, index) => request.seed === undefined ? [[answer.name, results[index]]] : []),
  );
  const errors = checkErrors(outcomes);
  const findings = claims.map(({ title, answer, refute }, index): Finding => {
    const refutation = refute(results[index]);
    if (!refutation) return { title, faults: [] };
    const message = `It is not so that ${title}. ${refutation.message}${adviceOn(loaded, answer.name)}`;
    // A broken check fails every answer, and is the one thing to mend.
    const broken = errors.get(results[index].checks.find(({ passed }) => !passed)?.id ?? "");
    const faults = new Set([
      broken ?? diagnostic("error", "expectation", message, refutation.at),
      ...answer === loaded.solution ? errors.values() : [],
    ]);
    return { title, faults: [...faults].map((fault) => onDisk(loaded, { ...fault, code: "expectation" })) };
  });
  return { findings, outcomes };
}

/** Proves the lesson's checks, and then checks its log lines, figures and links. */
export async function checkLesson(loaded: LoadedLesson, course: Course, run: Run): Promise<Finding[]> {
  const { findings, outcomes } = await proveLesson(loaded, run);
  if (loaded.lesson.logLines.length > 0) {
    findings.push({ title: "its runs print its log lines", faults: logLineFaults(loaded) });
  }
  const faults = [...await figureFaults(loaded, outcomes, run), ...brokenLinks(loaded, course)];
  const warnings = [...reviewChecks(loaded), ...reviewStages(loaded, outcomes.get("start")!)];
  findings[0] = { ...findings[0], warnings: warnings.map((warning) => onDisk(loaded, warning)) };
  return [...findings, { title: "its figures have values and its links resolve", faults }];
}
