/**
 * The warnings of `lesson check`, about checks that hold and yet prove less than they seem to. It compiles each check
 * against the solution, and runs none. One that does not compile is left to the proof, which reports it.
 */
import {
  CppError,
  type Diagnostic,
  diagnostic,
  ENGINE_FILE,
  type Location,
  nodesOf,
  type Snippet,
} from "../../cpp/mod.ts";
import { EngineCache, engineOptions, isCheck, ScenarioRun, type Step, withDraws } from "../../scenario/mod.ts";
import { drawCase, inspectSerializer } from "../../serializer/mod.ts";
import type { Engine } from "../../unreal/mod.ts";
import type { ParsedLesson } from "../format/lesson_folder.ts";
import type { Check } from "../format/lesson.ts";
import { compileExpectation } from "./checks.ts";
import type { LessonOutcome } from "./lesson_outcome.ts";
import { SideEffects } from "./side_effects.ts";

/** A condition of a check, compiled. */
interface Condition {
  readonly text: string;
  readonly at: Location;
  readonly snippet: Snippet;
  readonly variableCount: number;
}

function warning(code: string, message: string, at: Location): Diagnostic {
  return diagnostic("warning", code, message, at);
}

function asserts(step: Step): boolean {
  if (step.kind === "connected") return Object.keys(step.clients).length > 0;
  return isCheck(step) && step.kind !== "read" && step.kind !== "measure";
}

function assertsNothing(check: Check): boolean {
  if (check.kind === "scenario") return !check.scenario.steps.some(asserts);
  return check.cases.every(({ arrives, keeps, maxBits, expect, forge }) =>
    (arrives ?? keeps ?? maxBits ?? expect ?? forge) === undefined
  );
}

/** Whether no answer can change the outcome. The game's own constants do not count as constant. */
function isConstant({ text, snippet, variableCount }: Condition, { program }: Engine): boolean {
  if (/^\s*(.+?)\s*[=<>]=\s*\1\s*$|^\s*(true|1)\s*\|\||\|\|\s*(true|1)\s*$/.test(text)) return true;
  const readsTheRun = nodesOf(snippet.body.statement).some((node) => {
    if (node.kind === "local") return node.slot <= variableCount;
    if (node.kind === "global") return !node.variable.declared.isConst;
    if (node.kind !== "call" && node.kind !== "construct") return false;
    const { owner, declaration, name } = node.callee;
    // Of the engine's functions, only operators and those of plain values such as `FMath` and `FVector` are pure.
    return declaration.at.file !== ENGINE_FILE || !(owner ? owner.plainName[0] === "F" : name.startsWith("operator"));
  });
  const isGames = (word: string): boolean => program.isGameName(word);
  return !readsTheRun && !text.match(/[A-Za-z_]\w*/g)?.some(isGames);
}

function reviewCondition(condition: Condition, engine: Engine): Diagnostic[] {
  const { snippet, variableCount, at } = condition;
  const change = new SideEffects(engine.program).findIn(snippet.body, variableCount);
  if (change) return [warning("check-changes-state", `This condition should only look, but it ${change}`, at)];
  const message = "This condition comes out the same for every answer, so it checks nothing.";
  return isConstant(condition, engine) ? [warning("empty-check", message, at)] : [];
}

function reviewConditions({ lesson }: ParsedLesson, check: Check, engines: EngineCache): Diagnostic[] {
  const { exercise, solution: files } = lesson;
  const { authored } = exercise;
  if (check.kind === "scenario") {
    const scenario = withDraws(check.scenario);
    const sources = [...files, ...scenario.files];
    const options = { ...engineOptions(scenario, sources), authorship: authored && { authored, files } };
    const engine = engines.take(sources, options, scenario.engine.reliableBuffer);
    const { codeSteps } = new ScenarioRun(engine, scenario, { labels: false });
    return [...new Set(scenario.steps)].flatMap((step) => {
      if (step.kind !== "expect" && step.kind !== "sameAsServer") return [];
      const { snippet, variables } = codeSteps.compiled.get(step)!;
      return reviewCondition({ ...step.code, snippet, variableCount: variables.length }, engine);
    });
  }
  if (exercise.kind !== "serializer" || check.cases.every(({ expect }) => expect === undefined)) return [];
  const { bench } = inspectSerializer({ files, authored, struct: exercise.struct, value: exercise.examples[0]?.value });
  try {
    return check.cases.map((entry) => drawCase(entry)).flatMap(({ expect: text, expectAt: at }) => {
      if (!bench || text === undefined || !at) return [];
      return reviewCondition(
        { text, at, snippet: compileExpectation(bench, text, at), variableCount: 2 },
        bench.engine,
      );
    });
  } finally {
    bench?.release();
  }
}

/** Places are relative to the lesson's folder. */
export function reviewChecks(parsed: ParsedLesson): Diagnostic[] {
  const engines = new EngineCache();
  const checks = [...parsed.lesson.stages.flatMap((stage) => stage.checks), ...parsed.hiddenChecks];
  const warnings = checks.flatMap((check) => {
    if (assertsNothing(check)) {
      const advice = check.kind === "scenario"
        ? "a step such as 'expect' or 'budget'"
        : "'arrives', 'expect' or 'maxBits'";
      const message = `The check '${check.id}' asserts nothing, so any code that runs passes it. Add ${advice}.`;
      return [warning("empty-check", message, parsed.checkPlaces.get(check.id)!)];
    }
    try {
      return reviewConditions(parsed, check, engines);
    } catch (error) {
      if (!(error instanceof CppError)) throw error;
      engines.discard();
      return [];
    }
  });
  engines.discard();
  return warnings;
}

/** A warning for each stage that the starting code passes. If it passes them all, the proof fails instead. */
export function reviewStages({ lesson, checkPlaces }: ParsedLesson, start: LessonOutcome): Diagnostic[] {
  const passes = ({ id }: Check): boolean => start.checks.some((result) => result.id === id && result.passed);
  if (lesson.stages.every(({ checks }) => checks.every(passes))) return [];
  return lesson.stages.flatMap(({ checks }, index) => {
    const stage = index + 1;
    const message = `The starting code already passes stage ${stage}. Add a step to it that the starting code fails.`;
    return checks.every(passes) ? [warning("solved-stage", message, checkPlaces.get(checks[0].id)!)] : [];
  });
}
