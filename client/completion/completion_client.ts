import type { SourceFile } from "../../core/cpp/mod.ts";
import { WorkerClient } from "../worker/worker_client.ts";
import type { Completion, CompletionRequest } from "./completion.ts";

/** Asks a worker of its own, started at the first question, so that completion never waits for a run. */
export class CompletionClient {
  private readonly client: WorkerClient<CompletionRequest, { completions: Completion[] }>;
  private answer: (completions: Completion[]) => void = () => {};
  private open?: Promise<Completion[]>;

  constructor(createWorker: () => Worker, private readonly files: () => readonly SourceFile[]) {
    this.client = new WorkerClient(createWorker, (outcome) => {
      this.answer(outcome.kind === "result" ? outcome.result.completions : []);
    });
  }

  /**
   * `shown` is the editor's file, which may be a keystroke ahead of the others. A request still open resolves to
   * nothing. A tooltip, which asks for one `name`, waits for it instead, since a resting pointer must not close the list.
   */
  async ask(shown: SourceFile, nameAt: number, name?: string): Promise<Completion[]> {
    while (name !== undefined && this.open) await this.open;
    this.answer([]);
    const files = this.files().map((file) => file.name === shown.name ? { ...file, ...shown } : file);
    const asked = this.open = new Promise<Completion[]>((resolve) => this.answer = resolve);
    this.client.run({ files, file: shown.name, nameAt, name });
    const completions = await asked;
    if (this.open === asked) this.open = undefined;
    return completions;
  }

  stop(): void {
    this.client.stop();
  }
}
