import type { LessonRequest, LessonResult } from "../../core/course/format/lesson.ts";
import type { RenderedLesson } from "../course/rendered_lesson.ts";
import { afterChecks, afterRun, type RunState } from "./run_state.ts";
import { type RunOutcome, WorkerClient } from "../worker/worker_client.ts";

/** Asks for a lesson's checks alone. The answer is a `LessonResult` with nothing else in it. */
export interface ChecksRequest {
  readonly checksOf: LessonRequest;
}

export interface RunListener {
  update(change: (before: RunState) => RunState): void;
  /** Called after the last update for this request. */
  finish(): void;
}

/** One stage with no checks. The result's `checks` is then empty only if the code does not compile. */
const NO_CHECKS = [[]];

/** The checks wait this long, so that the bits are painted first and fast typing starts no checks. */
const CHECK_AFTER_MS = 60;

/**
 * Runs what the page shows, and then the checks. Verdicts are cached by the files, so moving a slider reruns no check.
 */
export class LessonRunner {
  private readonly client: WorkerClient<LessonRequest | ChecksRequest, LessonResult>;
  private readonly verdicts = new WeakMap<LessonRequest["files"], LessonResult["checks"]>();
  private receive: (outcome: RunOutcome<LessonResult>) => void = () => {};
  private checkTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly lesson: Pick<RenderedLesson, "exercise" | "stages">, createWorker: () => Worker) {
    this.client = new WorkerClient(createWorker, (outcome) => this.receive(outcome));
  }

  /** Cancels the previous request, whose listener is not called again. */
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

  /** Ignores the result of the run under way, and keeps the worker ready for the next. */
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
