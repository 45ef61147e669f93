import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { Selection, type SourceLine } from "../selection.ts";
import { StorageSlot } from "../storage_slot.ts";
import { createWorker } from "../urls.ts";
import { WorkerClient } from "../worker_client.ts";
import { readSources } from "./file_intake.ts";
import { FuzzSession } from "./fuzz_session.ts";
import { openingLine } from "./opening_line.ts";
import { afterPlaygroundRun, NO_RUN, type PlaygroundRun } from "./playground_run.ts";
import type { PlaygroundRequest, PlaygroundResult } from "./run_playground.ts";
import { type Example, type StructValues, type Workspace, WORKSPACE_FORMAT } from "./workspace.ts";
import { WorkspaceEditor } from "./workspace_editor.ts";

/** The state of the playground. It touches the browser only in `start`, so it also renders on a server. */
export class PlaygroundSession {
  readonly workspace: WorkspaceEditor;
  readonly fuzz: FuzzSession;
  readonly selection: Selection = new Selection();
  readonly opensAt: Signal<SourceLine>;
  readonly shownFile: Signal<string>;
  /** Why the files last dropped or picked were left out. */
  readonly refusals: Signal<readonly string[]> = signal([]);
  readonly captured: Signal<PlaygroundRequest["captured"]> = signal();
  readonly flips: Signal<readonly number[]> = signal([]);

  readonly isRunning: Signal<boolean> = signal(true);
  readonly run: Signal<PlaygroundRun> = signal(NO_RUN);
  readonly structName: ReadonlySignal<string | undefined> = computed(() => this.run.value.name);
  readonly values: ReadonlySignal<StructValues> = computed(() =>
    this.workspace.current.value.values[this.structName.value ?? ""] ?? {}
  );
  readonly findings: ReadonlySignal<readonly Diagnostic[]> = computed(() => {
    const { diagnostics } = this.run.value;
    return [...diagnostics, ...this.fuzz.findingsBeyond(diagnostics)];
  });

  constructor(examples: readonly Example[], private readonly base: string) {
    const slot = new StorageSlot(() => localStorage, `replab:playground:${base}`, WORKSPACE_FORMAT);
    this.workspace = new WorkspaceEditor(examples, slot);
    this.fuzz = new FuzzSession(() => createWorker(base), this.workspace.files, this.structName);
    this.opensAt = signal(openingLine(this.workspace.files.value));
    this.shownFile = signal(this.opensAt.value.file);
  }

  /** Restores the workspace, and runs it now and on every change. Returns the function that stops it. */
  start(): () => void {
    this.workspace.restore();
    this.turnTo(this.workspace.current.value);
    const client = new WorkerClient<PlaygroundRequest, PlaygroundResult>(
      () => createWorker(this.base),
      (outcome) =>
        batch(() => {
          this.isRunning.value = false;
          this.run.value = afterPlaygroundRun(this.run.value, outcome);
        }),
    );
    const sentValue = computed(() => this.values.value.value);
    // A flip names a position, which means something else in other bits.
    const stopForgetting = [this.workspace.files, this.structName, sentValue, this.captured].map((source) =>
      source.subscribe(() => this.restoreBits())
    );
    const stopRunning = effect(() => {
      const { struct = this.run.peek().name, ...rest } = this.workspace.current.value;
      this.isRunning.value = true;
      client.run({ workspace: { ...rest, struct }, captured: this.captured.value, flips: this.flips.value });
    });
    const stops = [...stopForgetting, stopRunning, this.fuzz.start(), (): void => client.stop()];
    return (): void => stops.forEach((stop) => stop());
  }

  open(workspace: Workspace): void {
    batch(() => {
      this.workspace.replaceAll(workspace);
      this.turnTo(workspace);
      this.captured.value = undefined;
      this.refusals.value = [];
      this.selection.clear();
    });
  }

  async addFiles(given: readonly File[]): Promise<void> {
    const { files, refusals } = await readSources(given);
    batch(() => {
      this.refusals.value = refusals;
      this.workspace.add(files);
      if (files.length > 0) this.turnTo({ files });
    });
  }

  pick(struct: string): void {
    batch(() => {
      this.workspace.pick(struct);
      this.turnTo(this.workspace.current.value);
    });
  }

  setValues(values: StructValues): void {
    if (this.structName.value !== undefined) this.workspace.setValues(this.structName.value, values);
  }

  /** Sends a value that fuzzing found, to a fresh receiver unless it needs a used one. */
  reproduce({ value, into }: StructValues): void {
    batch(() => {
      this.captured.value = undefined;
      this.restoreBits();
      this.setValues({ value, into });
    });
  }

  flip(bit: number): void {
    const flips = this.flips.value;
    this.flips.value = flips.includes(bit) ? flips.filter((other) => other !== bit) : [...flips, bit];
  }

  restoreBits(): void {
    if (this.flips.peek().length > 0) this.flips.value = [];
  }

  private turnTo({ files, struct }: Pick<Workspace, "files" | "struct">): void {
    this.opensAt.value = openingLine(files, struct);
    this.shownFile.value = this.opensAt.value.file;
  }
}
