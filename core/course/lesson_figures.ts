import type { SourceFile } from "../cpp/mod.ts";
import type { Check, CheckResult, Lesson } from "./lesson.ts";
import { lessonRequest, runChecks } from "./run_lesson.ts";
import { inputError } from "./yaml_file.ts";

const FIGURE = /\{\{\s*([\w/-]+)\.([\w-]+)\s*\}\}/g;

function measures(check: Check, name: string): boolean {
  const parts = check.kind === "scenario" ? check.scenario.steps : check.cases;
  return check.id === name || parts.some(({ as }) => as === name);
}

function formatFigure(value: number | string): string {
  if (typeof value === "string") return value;
  return value.toLocaleString(
    "en",
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** Replaces each `{{ANSWER.NAME}}` with what that answer's code measures, so that prose cannot drift. */
export function fillFigures(
  source: SourceFile,
  lesson: Lesson,
  answers: readonly { readonly name: string; readonly files: readonly SourceFile[] }[],
): Lesson {
  const everyAnswer = [
    { name: "start", files: lesson.files },
    { name: "solution", files: lesson.solution },
    ...answers,
  ];
  const results = new Map<string, CheckResult | undefined>();
  const measure = (whole: string, answerName: string, name: string): string => {
    const line = source.text.split("\n").findIndex((candidate) => candidate.includes(whole)) + 1;
    const fault = (cause: string): Error =>
      inputError(`${whole} has no value: ${cause}`, { file: source.name, line, column: 1 });
    const answer = everyAnswer.find((candidate) => candidate.name === answerName);
    if (!answer) throw fault(`it must start with ${everyAnswer.map(({ name }) => name).join(", ")}.`);
    const check = lesson.stages.flatMap(({ checks }) => checks).find((candidate) => measures(candidate, name));
    if (!check) throw fault(`no check has the id '${name}', and none has 'as: ${name}'.`);
    const key = `${answerName} ${check.id}`;
    if (!results.has(key)) {
      results.set(key, runChecks({ ...lessonRequest(lesson, answer.files), checks: [[check]] })[0][0]);
    }
    const result = results.get(key);
    const value = result?.figures && Object.hasOwn(result.figures, name)
      ? result.figures[name]
      : check.id === name
      ? result?.bitCount
      : undefined;
    if (value === undefined) throw fault(`that code does not get so far. ${result?.message}`);
    return formatFigure(value);
  };
  const fill = (text: string): string => text.replace(FIGURE, measure);
  const { prose, takeaway, simplified, stages, prediction } = lesson;
  return {
    ...lesson,
    prose: fill(prose),
    takeaway: fill(takeaway),
    simplified: fill(simplified),
    prediction: prediction &&
      { ...prediction, question: fill(prediction.question), explanation: fill(prediction.explanation) },
    stages: stages.map((stage) => ({
      ...stage,
      prose: fill(stage.prose),
      hints: stage.hints.map((hint) => fill(hint)),
    })),
  };
}
