import type { RunProgress } from "../../core/input/mod.ts";
import { ModulesMissing } from "../../core/unreal/without_world.ts";
import { FileReceiver } from "./file_transfer.ts";
import { packSpans } from "./span_transfer.ts";
import type { PageMessage, WorkerMessage } from "./worker_client.ts";

/** How long a run goes on before it looks for a message that cancels it. A key that interrupts it waits this long. */
const SLICE_MS = 2;
/** The time before the first partial result, while nothing is known of how long runs take. */
const FIRST_PEEK_MS = 120;
/**
 * A run is expected to take as long as the last. After a long one, the first partial result comes early. After a short
 * one it comes late, since drawing it would only delay the final result.
 */
const LONG_RUN_MS = 150;
const EARLY_PEEK_MS = 40;
const LATE_PEEK_MS = 250;
const PEEK_EVERY_MS = 400;
/** Building and copying a partial result takes time from the run, so a costly one is sent less often. */
const PEEK_COST_FACTOR = 6;

export type WorkerAnswer = object | RunProgress<object>;

export interface HostEnvironment {
  send(message: WorkerMessage<object>): void;
  nowMs(): number;
  /** Resolves once the messages that are waiting have been received. */
  yieldToMessages(): Promise<void>;
}

function isProgress(answer: WorkerAnswer): answer is RunProgress<object> {
  return Symbol.iterator in answer;
}

/**
 * The worker's side of a `WorkerClient`. It streams long runs, and drops one when it is cancelled or another request
 * follows it. Each request ends with one message, `result` or `ready`.
 */
export class WorkerHost<Request> {
  private readonly files = new FileReceiver();
  private isBusy = false;
  private isCancelled = false;
  /** The request that waits for the cancelled run to stop. */
  private next?: Request;
  /** How long the last run that `isShown` took to its end, without its partial results. */
  private lastRunMs?: number;

  /** `isShown` picks the requests that have partial results. */
  constructor(
    private readonly environment: HostEnvironment,
    private readonly answer: (request: Request) => WorkerAnswer | Promise<WorkerAnswer>,
    private readonly isShown: (request: Request) => boolean = () => true,
  ) {}

  async receive(message: PageMessage<Request>): Promise<void> {
    const { send, yieldToMessages } = this.environment;
    if (this.next !== undefined) send({ kind: "ready" });
    this.next = message.kind === "run" ? this.files.unpack(message.request) : undefined;
    this.isCancelled = true;
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      while (this.next !== undefined) {
        const request = this.next;
        this.next = undefined;
        this.isCancelled = false;
        send({ kind: "partial" });
        await this.respond(request);
        // Requests may have queued up behind work that has no pause, and only the last of them is wanted.
        await yieldToMessages();
      }
    } finally {
      this.isBusy = false;
    }
  }

  private async respond(request: Request): Promise<void> {
    try {
      const answer = await this.answer(request);
      if (isProgress(answer)) await this.stream(answer, this.isShown(request));
      else this.environment.send({ kind: "result", result: packSpans(answer) });
    } catch (error) {
      if (!(error instanceof ModulesMissing)) throw error;
      await error.load();
      await this.respond(request);
    }
  }

  private firstPeekMs(): number {
    if (this.lastRunMs === undefined) return FIRST_PEEK_MS;
    return this.lastRunMs > LONG_RUN_MS ? EARLY_PEEK_MS : LATE_PEEK_MS;
  }

  private async stream(progress: RunProgress<object>, isShown: boolean): Promise<void> {
    const { send, nowMs, yieldToMessages } = this.environment;
    const beganMs = nowMs();
    let sliceEndMs = beganMs + SLICE_MS;
    let peekAtMs = beganMs + this.firstPeekMs();
    let lastSentMs = beganMs;
    let peekingMs = 0;
    for (;;) {
      const step = progress.next();
      if (step.done) {
        if (isShown) this.lastRunMs = nowMs() - beganMs - peekingMs;
        return send({ kind: "result", result: packSpans(step.value) });
      }
      if (nowMs() < sliceEndMs) continue;
      await yieldToMessages();
      if (this.isCancelled) {
        // Ending the run lets it hand back the checked engine.
        progress.return({});
        return send({ kind: "ready" });
      }
      const startMs = nowMs();
      if (startMs >= peekAtMs) {
        const result = step.value();
        if (result || startMs - lastSentMs >= PEEK_EVERY_MS) {
          send({ kind: "partial", result: packSpans(result) });
          lastSentMs = startMs;
        }
        const costMs = nowMs() - startMs;
        peekingMs += costMs;
        peekAtMs = nowMs() + Math.max(result ? PEEK_EVERY_MS : 0, costMs * PEEK_COST_FACTOR);
      }
      sliceEndMs = nowMs() + SLICE_MS;
    }
  }
}
