import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import type { SerializerRequest, SerializerResult } from "../../core/serializer/mod.ts";
import { PLAYGROUND_STRINGS } from "../strings/playground_strings.ts";
import { type RunOutcome, WorkerClient } from "../worker/worker_client.ts";

export const FUZZ_RUNS = [200, 2000, 20_000] as const;

/** Fuzzing has a worker of its own, so that edits go on running beside it. */
export class FuzzSession {
  readonly isRunning: Signal<boolean> = signal(false);
  readonly runs: Signal<number> = signal(FUZZ_RUNS[0]);
  /** How many values the run that is under way has tried. */
  readonly tried: Signal<number> = signal(0);
  readonly outcome: Signal<RunOutcome<SerializerResult> | undefined> = signal();
  private readonly request: Signal<SerializerRequest | undefined> = signal();
  private readonly client: WorkerClient<SerializerRequest, SerializerResult>;

  readonly isOutOfDate: ReadonlySignal<boolean> = computed(() =>
    this.request.value?.files !== this.files.value || !this.isOfThisStruct.value
  );
  readonly isOfThisStruct: ReadonlySignal<boolean> = computed(() => this.request.value?.struct === this.struct.value);

  constructor(
    createWorker: () => Worker,
    private readonly files: ReadonlySignal<readonly SourceFile[]>,
    private readonly struct: ReadonlySignal<string | undefined>,
  ) {
    this.client = new WorkerClient(createWorker, (outcome) =>
      batch(() => {
        if (outcome.kind === "result" && outcome.isPartial) {
          this.tried.value = outcome.result.fuzz?.runs ?? 0;
          return;
        }
        this.isRunning.value = false;
        this.outcome.value = outcome;
      }));
  }

  /** Loads the worker with the page, so that fuzzing needs no network. Returns the function that stops it. */
  start(): () => void {
    this.client.warmUp();
    return (): void => this.client.stop();
  }

  run(struct: string | undefined = this.struct.value): void {
    if (struct === undefined) return;
    const request = { files: this.files.value, struct, fuzz: { runs: this.runs.value } };
    batch(() => {
      this.request.value = request;
      this.outcome.value = undefined;
      this.tried.value = 0;
      this.isRunning.value = true;
    });
    this.client.run(request);
  }

  cancel(): void {
    this.client.stop();
    this.client.warmUp();
    this.isRunning.value = false;
  }

  /** What fuzzing found in this very code, beyond what the value in the form shows. */
  findingsBeyond(known: readonly Diagnostic[]): Diagnostic[] {
    const outcome = this.outcome.value;
    if (outcome?.kind !== "result" || this.isOutOfDate.value) return [];
    return outcome.result.diagnostics
      .filter(({ severity }) => severity !== "note")
      .filter(({ code, file, line }) => !known.some((it) => it.code === code && it.file === file && it.line === line))
      .map((finding) => ({ ...finding, message: PLAYGROUND_STRINGS.fuzz.found({ message: finding.message }) }));
  }
}
