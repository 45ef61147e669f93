import type { LessonRequest, LessonResult } from "../../core/course/lesson.ts";
import type { RenderedLesson } from "../course/rendered_lesson.ts";
import { afterChecks, afterRun, type RunState } from "./run_state.ts";
import { type RunOutcome, WorkerClient } from "../worker/worker_client.ts";

/** Asks for a lesson's checks alone. The answer is a `LessonResult` with nothing else in it. */
export interface ChecksRequest {
  readonly checksOf: LessonRequest;
}

export interface RunListener {
  update(change: (before: RunState) => RunState): void;
  /** Nothing more will come of this request. */
  finish(): void;
}

/** One stage with no checks: its result is still empty if the code does not compile, and only then. */
const NO_CHECKS = [[]];

/** The checks leave the processor to the frame that paints the bits, and do not start between two quick keys. */
const CHECK_AFTER_MS = 60;

/** Runs what the page shows first and the checks after it. They depend on the files alone, so a slider reruns none. */
export class LessonRunner {
  private readonly client: WorkerClient<LessonRequest | ChecksRequest, LessonResult>;
  private readonly verdicts = new WeakMap<LessonRequest["files"], LessonResult["checks"]>();
  private receive: (outcome: RunOutcome<LessonResult>) => void = () => {};
  private checkTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly lesson: Pick<RenderedLesson, "exercise" | "stages">, createWorker: () => Worker) {
    this.client = new WorkerClient(createWorker, (outcome) => this.receive(outcome));
  }

  /** Cancels the request before it, whose listener hears no more. */
  run(request: Omit<LessonRequest, "checks">, listener: RunListener): void {
    clearTimeout(this.checkTimer);
    this.receive = (outcome): void => {
      listener.update((before) => afterRun(before, outcome));
      if (outcome.kind === "result" && outcome.isPartial) return;
      if (outcome.kind === "result" && outcome.result.checks.length > 0) return this.check(request.files, listener);
      // A value or an experiment may be what stopped the run, and then the verdicts on these files still stand.
      this.finish(request.files, listener);
    };
    this.client.run({ ...request, checks: NO_CHECKS });
  }

  /** What is running is no longer wanted, and nothing takes its place yet. */
  cancel(): void {
    clearTimeout(this.checkTimer);
    this.receive = (): void => {};
    this.client.warmUp();
  }

  stop(): void {
    clearTimeout(this.checkTimer);
    this.client.stop();
  }

  private check(files: LessonRequest["files"], listener: RunListener): void {
    if (this.verdicts.has(files)) return this.finish(files, listener);
    this.receive = (outcome): void => {
      if (outcome.kind === "result") this.verdicts.set(files, outcome.result.checks);
      else listener.update((before) => ({ ...before, failure: outcome }));
      this.finish(files, listener);
    };
    const { exercise, stages } = this.lesson;
    const checksOf = { exercise, checks: stages.map(({ checks }) => checks), files };
    this.checkTimer = setTimeout(() => this.client.run({ checksOf }), CHECK_AFTER_MS);
  }

  private finish(files: LessonRequest["files"], listener: RunListener): void {
    listener.update((before) => afterChecks(before, files, this.verdicts.get(files)));
    listener.finish();
  }
}
