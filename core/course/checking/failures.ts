/** Words why a check of either kind has failed, when the cause is an error or the learner's own declarations. */
import { type Diagnostic, failureDiagnostic, type Intrusion, type Location, type SourceFile } from "../../cpp/mod.ts";
// Not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import { type Phrase, phrase, sentences, worded } from "../../net/trace/phrases.ts";
import { Engine, modulesNamedIn } from "../../unreal/without_world.ts";
import type { CheckResult, LessonRequest } from "../format/lesson.ts";

/** A check has passed if `message` is empty. */
export type CheckVerdict = Omit<CheckResult, "id" | "title" | "passed">;

/** Stands for the place of a check's C++ where that is not known. */
export const CHECK_CODE: Location = { file: "<check>", line: 1, column: 1 };

/** Words an error for a check's message. It gives the line only if that is in `files`, which the learner can edit. */
export function describeFailure(
  { code, file, line, message }: Diagnostic,
  files: readonly SourceFile[],
  problem: Phrase = message,
): Phrase {
  if (code === "expectation") return problem;
  const isInLearnerCode = files.some(({ name }) => name === file) && code !== "input";
  return isInLearnerCode ? phrase("inFile", { problem, file, line }) : sentences(phrase("couldNotRun"), problem);
}

/**
 * A name of the engine's that the learner has defined again. That often stops the engine's own code, with an error that
 * does not name the cause.
 */
export function findRedefinition({ exercise: { kind, authored }, files }: LessonRequest): Intrusion | undefined {
  if (!authored) return undefined;
  const modules = modulesNamedIn(files.map(({ text }) => text), kind === "network" ? ["Engine"] : []);
  let engine: Engine | undefined;
  try {
    engine = new Engine(files, () => {}, { modules, leniency: "refuse", authorship: { authored, files } });
    return engine.program.takeIntrusion();
  } catch (error) {
    // The run has met the same error. This call only throws on a bug of ours.
    failureDiagnostic(error, CHECK_CODE);
    return undefined;
  } finally {
    engine?.program.release();
  }
}

/** The verdict on a check whose meaning the learner's code has changed. */
export function intrusionVerdict({ kind, name, at: { file, line } }: Intrusion): CheckVerdict {
  const problem = phrase(({ operator: "ownOperator", conversion: "ownConversion", name: "ownName" } as const)[kind], {
    name,
  });
  return { ...worded(phrase("inFile", { problem, file, line })), failedAt: { file, line } };
}
