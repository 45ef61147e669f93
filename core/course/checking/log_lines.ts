/**
 * Checks a lesson's `logLines`, by which the index of symptoms leads from an engine log line to the lesson. A line
 * counts only if the engine prints it in one of the lesson's runs, and not if the lesson's own code logs it.
 */
import type { Diagnostic, SourceFile } from "../../cpp/mod.ts";
import { applyExperiment, runScenario, type Scenario } from "../../scenario/mod.ts";
import { runSerializer } from "../../serializer/mod.ts";
import type { ParsedLesson } from "../format/lesson_folder.ts";
import type { Lesson } from "../format/lesson.ts";

/**
 * Diagnostics count as printed lines, since a failed assertion is one. Failed expectations do not count, since a
 * `logged` step quotes the very line that it did not find.
 */
function messagesOf(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.filter(({ code }) => code !== "expectation").map(({ message }) => message);
}

function printedInScenario(scenario: Scenario, files: readonly SourceFile[]): string[] {
  const { trace, diagnostics } = runScenario(scenario, files, { keep: "totals" });
  const engineLines = trace?.log.map(({ text }) => text).filter((text) => !text.startsWith("LogTemp:")) ?? [];
  return [...engineLines, ...messagesOf(diagnostics)];
}

/** Runs some code, and gives the lines that the engine printed. */
type PrintingRun = (files: readonly SourceFile[]) => string[];

/** The page's own run comes first, as it usually prints the line. Then come its buttons or examples, and the checks. */
function runsOf({ exercise, stages }: Lesson): PrintingRun[] {
  const checks = stages.flatMap((stage) => stage.checks);
  const scenarios = checks.flatMap((check) => check.kind === "scenario" ? [check.scenario] : []);
  const play = (scenario: Scenario): PrintingRun => (files) => printedInScenario(scenario, files);
  if (exercise.kind === "network") {
    const { scenario, actions } = exercise;
    const pressed = actions.map((_, action) =>
      applyExperiment(scenario, { interventions: [{ kind: "action", action, atMs: 0 }] }, actions)
    );
    return [scenario, ...pressed, ...scenarios].map(play);
  }
  const cases = checks.flatMap((check) => check.kind === "serializer" ? check.cases : []);
  const trips = [...exercise.examples, ...cases].map(({ value }): PrintingRun => (files) =>
    messagesOf(runSerializer({ files, struct: exercise.struct, value }).diagnostics)
  );
  return [...trips, ...scenarios.map(play)];
}

/** Those of a lesson's `logLines` that no run of its starting code, solution or other answers prints. */
export function unprintedLogLines({ lesson, answers }: ParsedLesson): string[] {
  let unprinted = [...lesson.logLines];
  for (const run of runsOf(lesson)) {
    for (const files of [lesson.files, ...answers.map((answer) => answer.files), lesson.solution]) {
      if (unprinted.length === 0) return [];
      const printed = run(files);
      unprinted = unprinted.filter((part) => !printed.some((line) => line.includes(part)));
    }
  }
  return unprinted;
}
