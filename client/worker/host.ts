import type { RunProgress } from "../../core/input/mod.ts";
import { ModulesMissing } from "../../core/unreal/without_world.ts";
import { FileReceiver } from "./file_transfer.ts";
import type { PageMessage, WorkerMessage } from "./worker_client.ts";

/** How long a run goes on before it looks for a message that cancels it. A key that interrupts it waits this long. */
const SLICE_MS = 2;
/** The time before the first partial result. A run that ends sooner sends only its final one. */
const FIRST_PEEK_MS = 120;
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

/** The worker's side of a `WorkerClient`. It streams long runs, and drops one when it is cancelled. */
export class WorkerHost<Request> {
  private readonly files = new FileReceiver();
  private isCancelled = false;

  constructor(
    private readonly environment: HostEnvironment,
    private readonly answer: (request: Request) => WorkerAnswer | Promise<WorkerAnswer>,
  ) {}

  async receive(message: PageMessage<Request>): Promise<void> {
    this.isCancelled = message.kind === "cancel";
    if (message.kind === "cancel") return;
    this.environment.send({ kind: "partial" });
    await this.respond(this.files.unpack(message.request));
  }

  private async respond(request: Request): Promise<void> {
    try {
      const answer = await this.answer(request);
      if (isProgress(answer)) await this.stream(answer);
      else this.environment.send({ kind: "result", result: answer });
    } catch (error) {
      if (!(error instanceof ModulesMissing)) throw error;
      await error.load();
      await this.respond(request);
    }
  }

  private async stream(progress: RunProgress<object>): Promise<void> {
    const { send, nowMs, yieldToMessages } = this.environment;
    let sliceEndMs = nowMs() + SLICE_MS;
    let peekAtMs = nowMs() + FIRST_PEEK_MS;
    for (;;) {
      const step = progress.next();
      if (step.done) return send({ kind: "result", result: step.value });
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
        send({ kind: "partial", result });
        const costMs = nowMs() - startMs;
        peekAtMs = nowMs() + (result ? Math.max(PEEK_EVERY_MS, costMs * PEEK_COST_FACTOR) : FIRST_PEEK_MS / 2);
      }
      sliceEndMs = nowMs() + SLICE_MS;
    }
  }
}
