import type { Diagnostic, SourceFile } from "../../cpp/mod.ts";
import { applyExperiment, runScenario, type Scenario } from "../../scenario/mod.ts";
import { runSerializer } from "../../serializer/mod.ts";
import type { ParsedLesson } from "../format/lesson_folder.ts";
import type { Lesson } from "../format/lesson.ts";

/** An assertion is printed as a fault. A failed `logged` step only quotes the line that it looked for. */
function messagesOf(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.filter(({ code }) => code !== "expectation").map(({ message }) => message);
}

function printedInScenario(scenario: Scenario, files: readonly SourceFile[]): string[] {
  const { trace, diagnostics } = runScenario(scenario, files, { keep: "totals" });
  const engineLines = trace?.log.map(({ text }) => text).filter((text) => !text.startsWith("LogTemp:")) ?? [];
  return [...engineLines, ...messagesOf(diagnostics)];
}

type Run = (files: readonly SourceFile[]) => string[];

/** The page's own run comes first, as it usually prints the line. Then come its buttons or examples, and the checks. */
function runsOf({ exercise, stages }: Lesson): Run[] {
  const checks = stages.flatMap((stage) => stage.checks);
  const scenarios = checks.flatMap((check) => check.kind === "scenario" ? [check.scenario] : []);
  const play = (scenario: Scenario): Run => (files) => printedInScenario(scenario, files);
  if (exercise.kind === "network") {
    const { scenario, actions } = exercise;
    const pressed = actions.map((_, action) =>
      applyExperiment(scenario, { interventions: [{ kind: "action", action, atMs: 0 }] }, actions)
    );
    return [scenario, ...pressed, ...scenarios].map(play);
  }
  const cases = checks.flatMap((check) => check.kind === "serializer" ? check.cases : []);
  const trips = [...exercise.examples, ...cases].map(({ value }): Run => (files) =>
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
