/**
 * Finds the figures in a lesson's prose, such as `{{solution.small}}`, and fills in their measured values. A figure
 * that has no value is an error, so the prose never shows a number that the code does not give.
 */
import { didYouMean, type Location, type SourceFile } from "../../cpp/mod.ts";
import { inputError, type Mistakes } from "../../input/mod.ts";
import { mapProse } from "./lesson_text.ts";
import type { Check, CheckResult, Lesson } from "./lesson.ts";

const FIGURE = /\{\{\s*([A-Za-z][\w/-]*)\.([\w-]+)\s*\}\}/g;
const CODE = /(`+)[^]*?\1/g;

/** One `{{ANSWER.NAME}}` in a lesson's prose. It stands for what that answer's code measures, so prose cannot drift. */
export interface Figure {
  readonly answer: string;
  readonly name: string;
  /** The check that measures it. */
  readonly check: Check;
  /** The answer's code, if the check or the answer is a built-in one that the course keeps for this figure only. */
  readonly apart?: readonly SourceFile[];
  readonly at: Location;
}

/** The figures that a check measures: its bits, under its id, and whatever its `as` keys name. */
function namesIn(check: Check): string[] {
  const parts = check.kind === "scenario" ? check.scenario.steps : check.cases;
  return [check.id, ...parts.flatMap(({ as }) => as ?? [])];
}

/** Finds the figures without measuring them. `proseLine` is the first line after the front matter. */
export function findFigures(
  { name: file, text }: SourceFile,
  proseLine: number,
  checks: readonly Check[],
  answers: readonly string[],
  mistakes: Mistakes,
): Figure[] {
  const outsideCode = text.replace(CODE, (code) => " ".repeat(code.length));
  const figures: Figure[] = [];
  for (const { 0: whole, 1: answer, 2: name, index } of text.matchAll(FIGURE)) {
    const before = text.slice(0, index).split("\n");
    const at = { file, line: before.length, column: before.at(-1)!.length + 1 };
    const reject = (cause: string): void => mistakes.add(`${whole} has no value: ${cause}`, at);
    const check = checks.find((candidate) => namesIn(candidate).includes(name));
    if (!answers.includes(answer)) {
      // Inside backticks, `{{A.B}}` may be a C++ initializer, so it is no mistake there.
      if (outsideCode[index] === "{") reject(`it must start with one of ${answers.join(", ")}.`);
    } else if (at.line < proseLine) reject("figures belong in the prose, not in the front matter.");
    else if (check) figures.push({ answer, name, check, at });
    else {
      const advice = didYouMean(name, checks.flatMap(namesIn));
      reject(`no check has the id '${name}', and none has 'as: ${name}'.${advice}`);
    }
  }
  return figures;
}

/** `result` is that of the figure's check on the figure's answer. Throws an `InputError` if it has no such value. */
export function figureText({ answer, name, check, at }: Figure, result: CheckResult | undefined): string {
  const named = result?.figures && Object.hasOwn(result.figures, name) ? result.figures[name] : undefined;
  const value = named ?? (check.id === name ? result?.bitCount : undefined);
  if (value === undefined) {
    const cause = `that code does not get so far. ${result?.message ?? ""}`.trimEnd();
    throw inputError(`{{${answer}.${name}}} has no value: ${cause}`, at);
  }
  if (typeof value === "string") return value;
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

export function fillFigures(lesson: Lesson, figures: readonly Figure[], textOf: (figure: Figure) => string): Lesson {
  return mapProse(lesson, (markdown) =>
    markdown.replace(FIGURE, (whole, answer: string, name: string) => {
      const figure = figures.find((candidate) => candidate.answer === answer && candidate.name === name);
      return figure ? textOf(figure) : whole;
    }));
}
