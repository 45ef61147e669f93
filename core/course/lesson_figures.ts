import type { SourceFile } from "../cpp/mod.ts";
import type { CheckResult, Lesson } from "./lesson.ts";
import { lessonRequest, runLesson } from "./run_lesson.ts";
import { inputError } from "./yaml_file.ts";

const FIGURE = /\{\{\s*(start|solution)\.([\w-]+)\s*\}\}/g;

/** Replaces `{{start.ID}}` and `{{solution.ID}}` with the bits that check measures, so that prose cannot drift. */
export function fillFigures(source: SourceFile, lesson: Lesson): Lesson {
  const measured = new Map<string, CheckResult[]>();
  const fill = (text: string): string =>
    text.replace(FIGURE, (whole, side: string, id: string) => {
      if (!measured.has(side)) {
        measured.set(
          side,
          runLesson(lessonRequest(lesson, side === "start" ? lesson.files : lesson.solution)).checks.flat(),
        );
      }
      const bitCount = measured.get(side)!.find((check) => check.id === id)?.bitCount;
      if (bitCount !== undefined) return `${bitCount}`;
      const line = source.text.split("\n").findIndex((candidate) => candidate.includes(whole)) + 1;
      throw inputError(`${whole} has no value: there is no check '${id}', or the ${side} code cannot run it.`, {
        file: source.name,
        line,
        column: 1,
      });
    });
  const { prose, takeaway, stages, prediction } = lesson;
  return {
    ...lesson,
    prose: fill(prose),
    takeaway: fill(takeaway),
    prediction: prediction &&
      { ...prediction, question: fill(prediction.question), explanation: fill(prediction.explanation) },
    stages: stages.map((stage) => ({ ...stage, prose: fill(stage.prose), hints: stage.hints.map(fill) })),
  };
}
