// The types of the modules in a learner's `.replab/`, which `write_exercises.ts` writes.

import type { FileImports, StepRunner } from "./test_exercise.ts";

export interface ExerciseModule {
  /** Runs a step for each check. Throws if the checks cannot run. */
  readonly default: (context: StepRunner) => Promise<void>;
  /** Absent from a module that the first release wrote. */
  readonly details?: {
    readonly title: string;
    readonly files: FileImports;
    /** The starting code, by file name. */
    readonly start: Readonly<Record<string, string>>;
  };
}

export interface FolderIndex {
  readonly version: string;
  readonly root: URL;
  /** In course order. */
  readonly exercises: readonly { readonly id: string; readonly load: () => Promise<ExerciseModule> }[];
}
