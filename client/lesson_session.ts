import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { CheckResult, LessonRequest, LessonResult } from "../core/course/lesson.ts";
import type { SerializerResult } from "../core/course/serializer_result.ts";
import type { Diagnostic, SourceFile } from "../core/cpp/mod.ts";
import type { JsonObject } from "../core/unreal/value_shapes.ts";
import { Draft } from "./draft.ts";
import { DraftStore } from "./draft_store.ts";
import { type Progress, progressOf } from "./progress.ts";
import type { RenderedLesson } from "./rendered_lesson.ts";
import { Selection } from "./selection.ts";
import { WORKER_PATH } from "./urls.ts";
import { type RunFailure, type RunOutcome, WorkerClient } from "./worker_client.ts";

/** The state of a lesson page. It touches the browser only in `start`, so it also renders on a server. */
export class LessonSession {
  readonly draft: Draft;
  readonly selection: Selection = new Selection();
  readonly value: Signal<JsonObject | undefined>;
  readonly showsSolution: Signal<boolean> = signal(false);
  /** The index of the reader's choice. */
  readonly prediction: Signal<number | "skipped" | undefined> = signal();

  readonly isRunning: Signal<boolean> = signal(true);
  readonly failure: Signal<RunFailure | undefined> = signal();
  readonly diagnostics: Signal<readonly Diagnostic[]> = signal([]);
  /** The last result that ran to the end. It is stale when a later run did not. */
  readonly result: Signal<LessonResult | undefined> = signal();
  readonly isStale: Signal<boolean> = signal(false);
  /** These two outlast `result`: checks and a form are still to be had when only the page's own run fails. */
  readonly checks: Signal<readonly (readonly CheckResult[])[]> = signal([]);
  readonly areChecksStale: Signal<boolean> = signal(false);
  readonly struct: Signal<SerializerResult["struct"]> = signal();

  /** What is shown and run. */
  readonly files: ReadonlySignal<readonly SourceFile[]> = computed(() =>
    this.showsSolution.value ? this.lesson.solution : this.draft.files.value
  );
  readonly isPredicting: ReadonlySignal<boolean> = computed(() =>
    this.lesson.prediction !== undefined && this.prediction.value === undefined
  );
  readonly progress: ReadonlySignal<Progress> = computed(() => progressOf(this.lesson.stages, this.checks.value));

  constructor(readonly lesson: RenderedLesson, private readonly base: string) {
    const store = new DraftStore(() => localStorage, `replab:draft:${base}${lesson.id}`, lesson.files);
    this.draft = new Draft(lesson.files, store);
    this.value = signal(lesson.exercise.kind === "serializer" ? lesson.exercise.examples[0]?.value : undefined);
  }

  /** Restores the draft, and runs the lesson now and on every change. Returns the function that stops it. */
  start(): () => void {
    this.draft.restore();
    const client = new WorkerClient<LessonRequest, LessonResult>(
      () => new Worker(this.base + WORKER_PATH, { type: "module" }),
      (outcome) => batch(() => this.receive(outcome)),
    );
    const { exercise, stages } = this.lesson;
    const checks = stages.map((stage) => stage.checks);
    const stopRunning = effect(() => {
      this.isRunning.value = true;
      client.run({ exercise, checks, files: this.files.value, value: this.value.value });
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

  private receive(outcome: RunOutcome<LessonResult>): void {
    const result = outcome.kind === "result" ? outcome.result : undefined;
    this.isRunning.value = false;
    this.failure.value = outcome.kind === "result" ? undefined : outcome;
    this.diagnostics.value = result?.diagnostics ?? [];
    this.isStale.value = result?.bitCount === undefined;
    this.areChecksStale.value = !result?.checks.length;
    if (result?.bitCount !== undefined) this.result.value = result;
    if (result?.checks.length) this.checks.value = result.checks;
    if (result?.serializer?.struct) this.struct.value = result.serializer.struct;
  }
}
