import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Experiment } from "../core/course/experiment.ts";
import type { Exercise, LessonRequest, LessonResult } from "../core/course/lesson.ts";
import type { SourceFile } from "../core/cpp/mod.ts";
import type { Detail } from "../core/net/trace.ts";
import type { JsonObject } from "../core/unreal/value_shapes.ts";
import { Draft } from "./draft.ts";
import { DraftStore } from "./draft_store.ts";
import { type Progress, progressOf } from "./progress.ts";
import type { RenderedLesson } from "./rendered_lesson.ts";
import { afterRun, NOT_RUN, type RunState } from "./run_state.ts";
import { Selection } from "./selection.ts";
import { createWorker } from "./urls.ts";
import { WorkerClient } from "./worker_client.ts";

/** The state of a lesson page. It touches the browser only in `start`, so it also renders on a server. */
export class LessonSession {
  readonly draft: Draft;
  readonly selection: Selection = new Selection();
  readonly value: Signal<JsonObject | undefined>;
  readonly showsSolution: Signal<boolean> = signal(false);
  /** The index of the reader's choice. */
  readonly prediction: Signal<number | "skipped" | undefined> = signal();

  /** What the reader has done to the scenario. Checks never see it. */
  readonly experiment: Signal<Experiment> = signal({});
  /** What the views need of a large run. */
  readonly detail: Signal<Detail | undefined> = signal();
  /** The moment that the views show. Without one, it is the end of the run. */
  readonly cursorMs: Signal<number | undefined> = signal();
  /** The machine that a failed check pointed at. */
  readonly suspectMachine: Signal<string | undefined> = signal();
  /** The id of the check whose scenario is run and shown in place of the lesson's own. */
  readonly shownCheck: Signal<string | undefined> = signal();
  readonly exercise: ReadonlySignal<Exercise> = computed(() => {
    const { exercise, stages } = this.lesson;
    const check = stages.flatMap(({ checks }) => checks).find(({ id }) => id === this.shownCheck.value);
    if (exercise.kind !== "network" || check?.kind !== "scenario") return exercise;
    return { ...exercise, scenario: check.scenario, actions: [], caption: check.title };
  });

  readonly isRunning: Signal<boolean> = signal(true);
  /** Kept apart, so that a broken draft never shows the solution's result as its last good one. */
  private readonly draftRun: Signal<RunState> = signal(NOT_RUN);
  private readonly solutionRun: Signal<RunState | undefined> = signal();
  readonly run: ReadonlySignal<RunState> = computed(() =>
    (this.showsSolution.value && this.solutionRun.value) || this.draftRun.value
  );

  /** What is shown and run. */
  readonly files: ReadonlySignal<readonly SourceFile[]> = computed(() =>
    this.showsSolution.value ? this.lesson.solution : this.draft.files.value
  );
  readonly isPredicting: ReadonlySignal<boolean> = computed(() =>
    this.lesson.prediction !== undefined && this.prediction.value === undefined
  );
  readonly progress: ReadonlySignal<Progress> = computed(() => progressOf(this.lesson.stages, this.run.value.checks));

  constructor(readonly lesson: RenderedLesson, private readonly base: string) {
    const store = new DraftStore(() => localStorage, `replab:draft:${base}${lesson.id}`, lesson.files);
    this.draft = new Draft(lesson.files, store);
    this.value = signal(lesson.exercise.kind === "serializer" ? lesson.exercise.examples[0]?.value : undefined);
  }

  /** Restores the draft, and runs the lesson now and on every change. Returns the function that stops it. */
  start(): () => void {
    this.draft.restore();
    let destination: Signal<RunState | undefined> = this.draftRun;
    const client = new WorkerClient<LessonRequest, LessonResult>(
      () => createWorker(this.base),
      (outcome) =>
        batch(() => {
          this.isRunning.value = false;
          destination.value = afterRun(destination.value ?? NOT_RUN, outcome);
        }),
    );
    const checks = this.lesson.stages.map((stage) => stage.checks);
    const stopRunning = effect(() => {
      destination = this.showsSolution.value ? this.solutionRun : this.draftRun;
      this.isRunning.value = true;
      client.run({
        exercise: this.exercise.value,
        checks,
        files: this.files.value,
        value: this.value.value,
        experiment: this.experiment.value,
        detail: this.detail.value,
      });
    });
    // A reader who has begun to work is past the question.
    const stopAsking = effect(() => {
      if (!this.draft.isUntouched.value || this.showsSolution.value) this.prediction.value ??= "skipped";
    });
    return (): void => {
      stopRunning();
      stopAsking();
      client.stop();
    };
  }
}
