import { type RunOutcome, WorkerClient } from "./worker_client.ts";

/** Asks a worker of its own, so that the page's run is left alone. */
export class SideRunner<Request, Result> {
  private readonly client: WorkerClient<Request, Result>;
  private answer?: (result: Result | undefined) => void;

  constructor(createWorker: () => Worker) {
    this.client = new WorkerClient(createWorker, (outcome: RunOutcome<Result>) => {
      if (outcome.kind !== "result") this.answer?.(undefined);
      else if (!outcome.isPartial) this.answer?.(outcome.result);
    });
  }

  /** Gives nothing if the worker fails, or if a later request overtakes this one. */
  run(request: Request): Promise<Result | undefined> {
    this.answer?.(undefined);
    return new Promise((resolve) => {
      this.answer = resolve;
      this.client.run(request);
    });
  }

  stop(): void {
    this.answer?.(undefined);
    this.client.stop();
  }
}
