import { FileSender } from "./file_transfer.ts";
import { unpackSpans } from "./span_transfer.ts";

/** A `run` also cancels the requests before it. */
export type PageMessage<Request> = { readonly kind: "run"; readonly request: Request } | { readonly kind: "cancel" };

/** `ready` also ends a cancelled request. A `partial` with no result says only that the run is alive. */
export type WorkerMessage<Result> =
  | { readonly kind: "ready" }
  | { readonly kind: "partial"; readonly result?: Result }
  | { readonly kind: "result"; readonly result: Result };

export type RunFailure = { readonly kind: "stuck" } | { readonly kind: "crashed"; readonly detail: string };
export type RunOutcome<Result> =
  | { readonly kind: "result"; readonly result: Result; readonly isPartial?: true }
  | RunFailure;

/** How long a cancelled run may take to stop before its worker is replaced. A new worker is slow to start. */
const SUPERSEDED_GRACE_MS = 1000;
/** A worker acknowledges each request before it begins. One that does not within this time is taken for dead. */
const RECEIPT_WITHIN_MS = 3000;
/** The core stops runaway code by counting steps, so only a bug of ours or a dead worker is silent for this long. */
const STUCK_AFTER_MS = 30_000;
/** Indexing the files has no pause, so a large project is given longer. */
const STUCK_MS_PER_CHARACTER = 0.01;

/** Runs one request at a time in a worker. Only the newest request's outcomes are ever reported. */
export class WorkerClient<Request, Result> {
  private worker?: Worker;
  private isLoaded = false;
  /** How many requests the worker has been sent, and has not ended. All but the newest are cancelled. */
  private unanswered = 0;
  /** The newest request, until it is sent. */
  private waiting?: Request;
  /** The newest request, from when it is sent until the worker begins it. A new worker would be sent it again. */
  private unbegun?: Request;
  private hasRun = false;
  private files = new FileSender();
  /** Set while the waiting request is held back. */
  private delay?: ReturnType<typeof setTimeout>;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly report: (outcome: RunOutcome<Result>) => void,
  ) {}

  /** With `afterMs`, the request is sent only if no other follows it within that time. */
  run(request: Request, afterMs: number = 0): void {
    if (this.isNewestRunning) this.abandonAfter(SUPERSEDED_GRACE_MS);
    if (afterMs > 0 && this.unanswered > 0 && this.waiting === undefined) this.post({ kind: "cancel" });
    this.waiting = request;
    this.endDelay();
    if (afterMs > 0) {
      this.delay = setTimeout(() => {
        this.endDelay();
        this.advance();
      }, afterMs);
    }
    this.advance();
  }

  /** Loads the worker before there is anything to run. */
  warmUp(): void {
    this.worker ??= this.startWorker();
  }

  stop(): void {
    this.endDelay();
    this.endWorker();
  }

  /** Whether the worker is at the newest request, and at no other. */
  private get isNewestRunning(): boolean {
    return this.unanswered === 1 && this.waiting === undefined;
  }

  private post(message: PageMessage<Request>): void {
    this.worker?.postMessage(message);
  }

  private endDelay(): void {
    if (this.delay !== undefined) clearTimeout(this.delay);
    this.delay = undefined;
  }

  private endWorker(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.isLoaded = this.hasRun = false;
    this.unanswered = 0;
    this.unbegun = undefined;
  }

  /** Sends the waiting request without waiting for a cancelled run to end, as the page may be too busy to hear that. */
  private advance(): void {
    if (this.waiting === undefined) return;
    this.worker ??= this.startWorker();
    if (!this.isLoaded || this.delay !== undefined) return;
    this.post({ kind: "run", request: this.files.pack(this.waiting) });
    this.unbegun = this.waiting;
    this.waiting = undefined;
    if (++this.unanswered === 1) this.awaitReceipt();
  }

  /** A browser may end an idle worker without a word. The request is then sent again, to a new one. */
  private awaitReceipt(): void {
    if (this.hasRun) this.abandonAfter(RECEIPT_WITHIN_MS);
    else this.abandonIfStuck();
  }

  private startWorker(): Worker {
    const worker = this.createWorker();
    this.files = new FileSender();
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Result>>): void => {
      if (worker !== this.worker) return;
      this.hasRun ||= data.kind === "result";
      if (data.kind === "partial") return this.receivePartial(data.result);
      const isNewest = this.isNewestRunning;
      if (this.isLoaded) this.unanswered--;
      this.isLoaded = true;
      if (this.isNewestRunning) this.awaitReceipt();
      if (this.unanswered === 0) {
        clearTimeout(this.timer);
        this.unbegun = undefined;
      }
      if (data.kind === "result" && isNewest) this.report({ kind: "result", result: unpackSpans(data.result) });
      this.advance();
    };
    worker.onerror = (event: ErrorEvent): void => {
      if (worker !== this.worker) return;
      // A script that does not load would fail again at once, so the retry is left to the next request.
      if (!this.isLoaded) this.waiting = undefined;
      if (this.isNewestRunning) this.unbegun = undefined;
      this.abandon({ kind: "crashed", detail: event.message ?? "" });
    };
    return worker;
  }

  private receivePartial(result: Result | undefined): void {
    if (!this.isNewestRunning) return;
    this.abandonIfStuck();
    if (result !== undefined) this.report({ kind: "result", result: unpackSpans(result), isPartial: true });
  }

  private abandonIfStuck(): void {
    this.unbegun = undefined;
    this.abandonAfter(STUCK_AFTER_MS + this.files.length * STUCK_MS_PER_CHARACTER);
  }

  private abandonAfter(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.abandon({ kind: "stuck" }), delayMs);
  }

  private abandon(failure: RunFailure): void {
    this.waiting ??= this.unbegun;
    this.endWorker();
    if (this.waiting === undefined) this.report(failure);
    this.advance();
  }
}
