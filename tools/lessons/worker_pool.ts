import { Worker } from "node:worker_threads";
import type { Job, LessonOutcome } from "../../core/course/checking/lesson_outcome.ts";
import { diagnostic } from "../../core/cpp/mod.ts";

const MAX_WORKERS = 8;
const HEAP_MB = 1500;

interface PoolOptions {
  readonly maxWorkers?: number;
  readonly timeoutSeconds?: number;
  /** Is told of a bug of ours in a worker. */
  readonly onFault?: (error: Error) => void;
}

/** Runs lessons' code on the machine's cores. A job that hangs or crashes gets a `limit`, and the others go on. */
export class WorkerPool {
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private freePlaces: number;
  private isDisposed = false;

  constructor(private readonly options: PoolOptions = {}) {
    this.freePlaces = Math.max(Math.min(options.maxWorkers ?? navigator.hardwareConcurrency, MAX_WORKERS), 1);
  }

  /** Once the pool is disposed of, no more jobs start, and their promises stay pending. */
  async run(job: Job): Promise<LessonOutcome> {
    if (this.freePlaces > 0 && !this.isDisposed) this.freePlaces--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await this.runOn(this.idle.pop() ?? this.startWorker(), job);
    } finally {
      const next = this.isDisposed ? undefined : this.waiting.shift();
      if (next) next();
      else this.freePlaces++;
    }
  }

  [Symbol.dispose](): void {
    this.isDisposed = true;
    for (const worker of this.workers) this.stop(worker);
  }

  private startWorker(): Worker {
    const script = new URL("./outcome_worker.ts", import.meta.url);
    const worker = new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
    this.workers.add(worker);
    return worker;
  }

  private stop(worker: Worker): void {
    this.workers.delete(worker);
    worker.terminate();
  }

  private runOn(worker: Worker, job: Job): Promise<LessonOutcome> {
    return new Promise((resolve) => {
      const finish = (outcome: LessonOutcome): void => {
        clearTimeout(timer);
        worker.off("message", onOutcome).off("error", onError).off("exit", onExit);
        resolve(outcome);
      };
      const giveUp = (message: string): void => {
        const at = { file: job.request.files.at(-1)?.name ?? "", line: 1, column: 1 };
        finish({ error: diagnostic("error", "limit", message, at), checks: [] });
        this.stop(worker);
      };
      const onOutcome = (outcome: LessonOutcome): void => {
        this.idle.push(worker);
        finish(outcome);
      };
      const onExit = (): void => giveUp(`The run went over the limit of ${HEAP_MB} MB of memory.`);
      const onError = (error: Error & { code?: string }): void => {
        if (error.code === "ERR_WORKER_OUT_OF_MEMORY") return onExit();
        this.options.onFault?.(error);
        giveUp(`RepLab itself failed on this code: ${error.message}`);
      };
      const seconds = this.options.timeoutSeconds;
      const timer = seconds === undefined
        ? undefined
        : setTimeout(() => giveUp(`The run was stopped after ${seconds} seconds.`), seconds * 1000);
      worker.on("message", onOutcome).on("error", onError).on("exit", onExit).postMessage(job);
    });
  }
}
