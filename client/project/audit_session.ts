import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { AuditProgress } from "../../core/audit/mod.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import type { RunnableClass } from "../../core/scenario_writer/mod.ts";
import { type RunFailure, WorkerClient } from "../worker/worker_client.ts";
import type { AuditAnswer, AuditReport, AuditRequest, Finding } from "./project_tasks.ts";

/** After an edit, the audit waits this long for the next key. */
const PAUSE_MS = 400;

/** Audits the code while that is on show. It has a worker of its own, so no run waits for it. */
export class AuditSession {
  /** The last whole report on this workspace. It stays while a newer one is made. */
  readonly report: Signal<AuditReport | undefined> = signal();
  /** It follows each report. */
  readonly runnable: Signal<readonly RunnableClass[] | undefined> = signal();
  readonly progress: Signal<AuditProgress | undefined> = signal();
  readonly failure: Signal<RunFailure | undefined> = signal();
  readonly isRunning: Signal<boolean> = signal(true);
  readonly diagnostics: ReadonlySignal<readonly Finding[]> = computed(() => this.report.value?.diagnostics ?? []);

  constructor(
    private readonly createWorker: () => Worker,
    private readonly files: ReadonlySignal<readonly SourceFile[]>,
    private readonly workspaceId: ReadonlySignal<string>,
  ) {}

  /** Returns the function that stops it. */
  start(isShown: ReadonlySignal<boolean>): () => void {
    let audited: { readonly id: string; readonly files: readonly SourceFile[] } | undefined;
    const client: WorkerClient<AuditRequest, AuditAnswer> = new WorkerClient(
      this.createWorker,
      (outcome) =>
        batch(() => {
          if (outcome.kind !== "result") this.failure.value = outcome;
          else if ("stage" in outcome.result) this.progress.value = outcome.result;
          else if ("runnable" in outcome.result) this.runnable.value = outcome.result.runnable;
          else {
            this.report.value = outcome.result;
            this.progress.value = undefined;
            client.run({ task: "classes", files: audited!.files });
          }
          this.isRunning.value = outcome.kind === "result" && !("runnable" in outcome.result);
        }),
    );
    const stopRunning = effect(() => {
      if (!isShown.value) return;
      const [id, files] = [this.workspaceId.value, this.files.value];
      const isEdit = audited?.id === id;
      if (isEdit && audited?.files === files) return;
      audited = { id, files };
      if (!isEdit) this.report.value = this.runnable.value = undefined;
      this.progress.value = this.failure.value = undefined;
      this.isRunning.value = true;
      client.run({ task: "audit", files }, isEdit ? PAUSE_MS : 0);
    });
    return (): void => {
      stopRunning();
      client.stop();
    };
  }
}
