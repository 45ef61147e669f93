/**
 * Writes the example behind a cell of a reference table as C++ and YAML files, and runs them. A cell's answer comes
 * from running such files, and the files that the page offers have that answer as their expectation.
 */
import { Document, isScalar, visit } from "yaml";
import type { z } from "zod";
import type { SourceFile } from "../cpp/mod.ts";
import { inputError } from "../input/mod.ts";
import { type Figures, runScenario, type ScenarioResult } from "../scenario/mod.ts";
import { parseScenario, type scenarioSchema } from "../scenario/scenario_schema.ts";

const SCENARIO_FILE = "scenario.yaml";

/** A scenario as it is written in YAML. */
export type ScenarioData = z.input<typeof scenarioSchema>;

/** A scenario that answers one or more cells of a table. Its `read` steps are its questions. */
export interface Example {
  /** The lines of the comment that the scenario opens with. */
  readonly about: readonly string[];
  readonly sources: readonly SourceFile[];
  readonly scenario: ScenarioData;
}

/** The example's sources and its scenario, whose YAML has one line for each actor and step, as people write it. */
function filesOf({ about, sources, scenario }: Example): SourceFile[] {
  const document = new Document({ format: 1, sources: sources.map(({ name }) => name), ...scenario });
  document.commentBefore = about.map((line) => ` ${line}`).join("\n");
  visit(document, {
    Map(_, node): void {
      node.flow = node !== document.contents;
    },
    // Unquoted, the code would break as soon as the user typed a comma into it.
    Pair(_, { key, value }): void {
      if (isScalar(value) && /^(do|expect)$/.test(String(key))) value.type = "QUOTE_DOUBLE";
    },
  });
  return [...sources, { name: SCENARIO_FILE, text: document.toString({ lineWidth: 0 }) }];
}

/** Runs an example's files, as `deno task sim` would. */
export function runFiles(files: readonly SourceFile[]): ScenarioResult {
  const scenario = parseScenario(files.find(({ name }) => name === SCENARIO_FILE)!, (name, at) => {
    const source = files.find((file) => file.name === name);
    if (!source) throw inputError(`The example has no file named ${name}.`, at);
    return source;
  });
  return runScenario(scenario, [], { keep: "totals" });
}

/** A fault at run time is a result, with no trace. Any other error is a mistake in the example, and throws. */
export function observe(example: Example): ScenarioResult {
  const result = runFiles(filesOf(example));
  const mistake = result.diagnostics.find(({ severity, code }) => severity === "error" && code !== "runtime");
  if (mistake) throw new Error(`A reference example failed at ${mistake.file}:${mistake.line}: ${mistake.message}`);
  return result;
}

/** The example as files, in which each question has become an expectation of its answer. */
export function withAnswers(example: Example, answers: Figures): SourceFile[] {
  const { scenario } = example;
  const steps = scenario.steps?.flatMap((step) => {
    if (step.as === undefined) return [step];
    return step.as in answers ? [{ on: step.on, expect: `${step.read} == ${answers[step.as]}` }] : [];
  });
  return filesOf({ ...example, scenario: { ...scenario, steps } });
}
