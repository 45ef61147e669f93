/**
 * The claims that prove a lesson's checks: the starting code fails, each right answer passes, and each wrong answer
 * fails at the check that `checks.yaml` names.
 */
import type { Location, SourceFile } from "../../cpp/mod.ts";
import type { LessonAnswer } from "../format/lesson_answers.ts";
import type { ParsedLesson } from "../format/lesson_folder.ts";
import type { LessonRequest } from "../format/lesson.ts";
import type { LessonOutcome } from "./lesson_outcome.ts";
import { lessonRequest } from "./run_lesson.ts";

/** Grading may draw with any seed. These stand for the rest. */
const OTHER_SEEDS = [1, 2];

export interface Refutation {
  readonly message: string;
  /** Relative to the lesson's folder. */
  readonly at: Location;
}

export interface Claim {
  readonly title: string;
  readonly answer: LessonAnswer;
  readonly request: LessonRequest;
  /** Why the claim does not hold, given the outcome of its request, or `undefined` if it does. */
  refute(outcome: LessonOutcome): Refutation | undefined;
}

/** An error names a file as the editor does. This finds the file of the lesson's folder that holds the faulty line. */
function placeOfError(
  { start, solution }: ParsedLesson,
  answer: LessonAnswer,
  { file, line, column }: Location,
): Location {
  const origin = answer.lineOrigins?.get(file)?.[line - 1];
  if (origin) return { ...origin, column: origin.column + column - 1 };
  const textIn = ({ files }: LessonAnswer): string | undefined => files.find(({ name }) => name === file)?.text;
  if (textIn(answer) === undefined) return /\.\w+$/.test(file) ? { file, line, column } : answer.at;
  const holder = [start, solution, answer].find((candidate) => textIn(candidate) === textIn(answer))!;
  return { file: holder === start ? file : `${holder.name}/${file}`, line, column };
}

function refute(parsed: ParsedLesson, answer: LessonAnswer, { error, checks }: LessonOutcome): Refutation | undefined {
  const { fails, because = "", at } = answer;
  // Starting code may read a different number of bits than it wrote: that can be the very bug that the lesson is about.
  const isMisbehaviour = answer === parsed.start && error?.code === "bit-count-mismatch";
  const mayFault = (fails !== undefined || isMisbehaviour) && checks.length > 0;
  if (error && !mayFault) return { message: error.message, at: placeOfError(parsed, answer, error) };
  const failed = checks.find(({ passed }) => !passed);
  if (!failed) return answer === parsed.start || fails ? { message: "It passes every check.", at } : undefined;
  if (answer === parsed.start) return undefined;
  if (fails !== failed.id) {
    const message = `The first check it fails is '${failed.id}': ${failed.message}`;
    return { message, at: fails ? at : parsed.checkPlaces.get(failed.id)! };
  }
  if (failed.message.includes(because)) return undefined;
  return { message: `It fails, but without saying "${because}": ${failed.message}`, at };
}

/** The request that runs a lesson's checks on `files`, with the hidden ones as a last stage. */
export function gradingRequest({ lesson, hiddenChecks }: ParsedLesson, files: readonly SourceFile[]): LessonRequest {
  const request = lessonRequest(lesson, files);
  return hiddenChecks.length === 0 ? request : { ...request, checks: [...request.checks, hiddenChecks] };
}

/** What must hold for a lesson's checks to be trusted. They run through the same code as on the page. */
export function claimsAbout(parsed: ParsedLesson): Claim[] {
  const claim = (title: string, answer: LessonAnswer): Claim => ({
    title,
    answer,
    // The starting code must fail a check that the learner can see.
    request: answer === parsed.start
      ? lessonRequest(parsed.lesson, answer.files)
      : gradingRequest(parsed, answer.files),
    refute: (outcome) => refute(parsed, answer, outcome),
  });
  const solution = claim("the solution passes", parsed.solution);
  const drawing = solution.request.checks.flat().filter((check) =>
    check.kind === "scenario" ? check.scenario.draws : check.cases.some(({ draw }) => draw)
  );
  const redrawn = (drawing.length > 0 ? OTHER_SEEDS : []).map((seed): Claim => ({
    ...solution,
    title: `the solution passes with the values of seed ${seed}`,
    request: { ...solution.request, checks: [drawing], seed },
  }));
  return [
    claim("the starting code runs and fails", parsed.start),
    solution,
    ...redrawn,
    ...parsed.answers.map((answer) =>
      claim(`${answer.name} ${answer.fails ? `fails '${answer.fails}'` : "passes"}`, answer)
    ),
  ];
}
