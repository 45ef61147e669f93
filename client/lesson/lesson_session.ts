import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Check, CheckResult, Exercise, Pane } from "../../core/course/format/lesson.ts";
import type { Location, SourceFile } from "../../core/cpp/mod.ts";
import type { Experiment } from "../../core/scenario/mod.ts";
import type { JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { Selection } from "../bits/selection.ts";
import type { RenderedLesson } from "../course/rendered_lesson.ts";
import type { ChosenPacket } from "../network/network_run.ts";
import { LinkFollower } from "../share/link_follower.ts";
import type { Shared } from "../share/share_link.ts";
import { createWorker } from "../site/urls.ts";
import { freshId } from "../storage/fingerprint.ts";
import { SavedWork } from "../storage/saved_work.ts";
import { announceStorageChange } from "../storage/storage_slot.ts";
import { userStorage } from "../storage/user_storage.ts";
import { newVersion } from "../storage/version_store.ts";
import { lessonOwner } from "../storage/work_store.ts";
import { Draft, haveSameText } from "./draft.ts";
import { LessonRunner } from "./lesson_runner.ts";
import { type LessonProgress, progressOf } from "./progress.ts";
import { NOT_RUN, type RunState } from "./run_state.ts";

/** Whose code is on show. */
export type Source = "draft" | "link" | "solution";

type Files = readonly SourceFile[];

/** The state of a lesson page. It touches the browser only in `start`, so it also renders on a server. */
export class LessonSession {
  readonly work: SavedWork;
  readonly draft: Draft;
  readonly selection: Selection = new Selection();
  readonly showsSolution: Signal<boolean> = signal(false);
  /** The code from a share link. Edits to it are kept as a version, and never reach the draft. */
  readonly linkedFiles: Signal<Files | undefined> = signal();
  readonly link: LinkFollower = new LinkFollower({
    opened: (shared) => this.openLink(shared),
    left: () => this.leaveLink(),
  });
  /** Made anew for each link that is opened. It is the id of the version that holds the edits to its code. */
  readonly visitId: Signal<string> = signal("");
  readonly source: ReadonlySignal<Source> = computed(() =>
    this.showsSolution.value ? "solution" : this.linkedFiles.value ? "link" : "draft"
  );
  /** What the learner edits, and what the solution is compared with. */
  readonly editedFiles: ReadonlySignal<Files> = computed(() => this.linkedFiles.value ?? this.draft.files.value);
  /** What is shown and run. */
  readonly files: ReadonlySignal<Files> = computed(() =>
    this.showsSolution.value ? this.lesson.solution : this.editedFiles.value
  );
  readonly shownFile: Signal<string>;
  /** Where the editor was last asked to go. */
  readonly jump: Signal<Location | undefined> = signal();

  readonly value: Signal<JsonObject | undefined> = signal();
  /** What the receiver holds beforehand, while a check's case is on show. */
  readonly into: Signal<JsonObject | undefined> = signal();
  /** What the learner has done to the scenario. Checks never see it. */
  readonly experiment: Signal<Experiment> = signal({});
  /** The moment that the views show. Without one, it is the end of the run. */
  readonly cursorMs: Signal<number | undefined> = signal();
  readonly chosenPacket: Signal<ChosenPacket | undefined> = signal();
  readonly chosenView: Signal<Pane | undefined> = signal();
  readonly labelledTick: Signal<number | undefined> = signal();
  /** The machine that a failed check pointed at. */
  readonly suspectMachine: Signal<string | undefined> = signal();
  /** The id of the check whose scenario or value is run and shown in place of the lesson's own. */
  readonly shownCheck: Signal<string | undefined> = signal();
  readonly exercise: ReadonlySignal<Exercise> = computed(() => {
    const { exercise } = this.lesson;
    const check = this.findCheck(this.shownCheck.value);
    if (exercise.kind !== "network" || check?.kind !== "scenario") return exercise;
    return { ...exercise, scenario: check.scenario, actions: [], caption: check.title };
  });
  /** What was on show before a check's run took its place. */
  private beforeCheck?: Pick<Shared, "value" | "experiment" | "cursorMs" | "packet">;

  readonly isRunning: Signal<boolean> = signal(true);
  /** One state for each source, so that a broken draft never shows the solution's result as its last good one. */
  private readonly runs: Readonly<Record<Source, Signal<RunState | undefined>>> = {
    draft: signal(),
    link: signal(),
    solution: signal(),
  };
  readonly run: ReadonlySignal<RunState> = computed(() => this.runs[this.source.value].value ?? NOT_RUN);
  /** Parts of `run`, for views that need not be drawn again when only the checks have come. */
  readonly result: ReadonlySignal<RunState["result"]> = computed(() => this.run.value.result);
  readonly struct: ReadonlySignal<RunState["struct"]> = computed(() => this.run.value.struct);
  readonly isStale: ReadonlySignal<boolean> = computed(() => this.run.value.isStale);
  readonly progress: ReadonlySignal<LessonProgress> = computed(() =>
    progressOf(this.lesson.stages, this.run.value.checks, this.lastStage.value)
  );
  private readonly lastStage: ReadonlySignal<number | undefined> = computed(() =>
    this.source.value === "draft" ? this.work.current.value.stage : undefined
  );

  /** The index of the choice that the learner made in the prediction. */
  readonly prediction: Signal<number | "skipped" | undefined> = signal();
  /** Whether the prediction's question is still open. Editing, or looking at the solution, skips it. */
  readonly isPredicting: ReadonlySignal<boolean> = computed(() =>
    this.lesson.prediction !== undefined && this.prediction.value === undefined && this.source.value !== "link"
  );

  constructor(readonly lesson: RenderedLesson, readonly base: string) {
    this.work = new SavedWork(userStorage(base), lesson.id);
    this.shownFile = signal(lesson.opensAt.file);
    this.draft = new Draft(lesson.files, lesson.solution, this.work);
    this.show({});
  }

  /** Restores the work, and runs the lesson now and on every change. Returns the function that stops it. */
  start(): () => void {
    const stops = [this.link.start(), this.work.watch(), this.keepPrediction(), this.keepRunning()];
    return (): void => stops.forEach((stop) => stop());
  }

  findCheck(id: string | undefined): Check | undefined {
    return this.lesson.stages.flatMap(({ checks }) => checks).find((check) => check.id === id);
  }

  edit(name: string, text: string): void {
    const linked = this.linkedFiles.value;
    if (!linked) return this.draft.edit(name, text);
    const files = this.linkedFiles.value = linked.map((file) => file.name === name ? { name, text } : file);
    const changed = files.filter((file) => !haveSameText([file], this.lesson.files));
    this.work.storage.versions.save(newVersion(lessonOwner(this.lesson.id), "link edits", changed), this.visitId.value);
  }

  /** Makes the code on show the draft. */
  adoptShownFiles(): void {
    batch(() => {
      this.draft.replace(this.files.value, this.showsSolution.value ? "solution" : "link");
      this.showDraft();
    });
  }

  /** Makes a version the draft. */
  restore(files: Files): void {
    batch(() => {
      this.draft.restore(files);
      this.showDraft();
    });
  }

  leaveLink(): void {
    batch(() => {
      this.show({});
      this.showsSolution.value = false;
      this.linkedFiles.value = undefined;
      // A damaged link can take the place of a good one, and its notice then stays.
      if (this.link.fault.value === undefined) this.link.forget();
    });
  }

  /** Shows the run, or sends the value, that a check failed on. */
  showFailure({ id, failedAt = {} }: CheckResult): void {
    const check = this.findCheck(id);
    const { value, into, seed, timeMs, machine, file, line } = failedAt;
    const before = this.beforeCheck ?? this.shared();
    batch(() => {
      if (value !== undefined) this.show({ check: id, value, into });
      else if (check?.kind === "scenario" && this.lesson.exercise.kind === "network") {
        this.show({ check: id, experiment: seed === undefined ? {} : { network: { seed } }, cursorMs: timeMs });
        this.suspectMachine.value = machine;
      }
      if (file !== undefined && line !== undefined) this.jump.value = { file, line, column: 1 };
    });
    this.beforeCheck = this.shownCheck.value === undefined ? undefined : before;
  }

  leaveCheck(): void {
    const { value, experiment, cursorMs, packet } = this.beforeCheck ?? {};
    this.show({ value, experiment, cursorMs, packet });
  }

  /** Sends a value that the learner chose, in place of any check's value on show. */
  send(value: JsonObject): void {
    this.show({ value });
  }

  shared(): Shared {
    return {
      files: this.files.value,
      value: this.value.value,
      into: this.into.value,
      experiment: this.experiment.value,
      cursorMs: this.cursorMs.value,
      check: this.shownCheck.value,
      file: this.shownFile.value,
      view: this.chosenView.value,
      packet: this.chosenPacket.value,
    };
  }

  /** Shows `view`. Whatever it leaves out is reset to the lesson's initial state. */
  private show(view: Omit<Shared, "files">): void {
    const { exercise } = this.lesson;
    this.beforeCheck = undefined;
    batch(() => {
      this.value.value = exercise.kind === "serializer" ? view.value ?? exercise.examples[0]?.value : undefined;
      this.into.value = view.into;
      this.experiment.value = view.experiment ?? {};
      this.cursorMs.value = view.cursorMs;
      this.chosenPacket.value = view.packet;
      this.shownCheck.value = this.findCheck(view.check)?.id;
      this.suspectMachine.value = undefined;
    });
  }

  private showDraft(): void {
    this.showsSolution.value = false;
    this.linkedFiles.value = undefined;
    this.link.forget();
  }

  private openLink(shared: Shared): void {
    this.visitId.value = freshId();
    this.runs.link.value = undefined;
    this.linkedFiles.value = shared.files;
    this.showsSolution.value = false;
    this.shownFile.value = shared.file ?? this.shownFile.value;
    this.chosenView.value = shared.view;
    this.show(shared);
  }

  /** Notes how far the draft's verdicts have come. */
  private keepProgress(): void {
    const { currentStage: stage, isSolved } = this.progress.peek();
    const saved = this.work.current.peek();
    if (stage !== (saved.stage ?? 0)) this.work.change(() => ({ stage }));
    if (!isSolved || saved.solved) return;
    this.work.change(() => ({ solved: true }));
    announceStorageChange();
  }

  private keepPrediction(): () => void {
    const choices = this.lesson.prediction?.choices.length ?? 0;
    return effect(() => {
      if (choices === 0) return;
      const saved = this.work.current.value.prediction;
      const chosen = this.prediction.value;
      if (saved !== undefined) this.prediction.value = saved !== "skipped" && saved < choices ? saved : "skipped";
      else if (chosen !== undefined) this.work.change(() => ({ prediction: chosen }));
      else if (!this.draft.isUntouched.value || this.showsSolution.value) this.prediction.value = "skipped";
    });
  }

  private keepRunning(): () => void {
    const runner = new LessonRunner(this.lesson, () => createWorker(this.base));
    const stop = effect(() => {
      this.isRunning.value = true;
      if (this.link.isOpening.value) return runner.cancel();
      const source = this.source.value;
      const run = this.runs[source];
      runner.run({
        exercise: this.exercise.value,
        files: this.files.value,
        value: this.value.value,
        into: this.into.value,
        experiment: this.experiment.value,
        detail: { tick: this.labelledTick.peek() },
      }, {
        update: (change) => run.value = change(run.peek() ?? NOT_RUN),
        finish: () => {
          this.isRunning.value = false;
          if (source === "draft" && !this.run.peek().areChecksStale) this.keepProgress();
        },
      });
    });
    return (): void => {
      stop();
      runner.stop();
    };
  }
}
