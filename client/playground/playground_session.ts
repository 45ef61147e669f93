import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Pane } from "../../core/course/format/lesson.ts";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import { Selection, type SourceLine } from "../bits/selection.ts";
import { forgetShareFragment, isShareFragment, openShareFragment } from "../share/fragment.ts";
import type { Shared } from "../share/share_link.ts";
import { StorageSlot } from "../storage/storage_slot.ts";
import { createWorker } from "../site/urls.ts";
import { WorkerClient } from "../worker/worker_client.ts";
import { readSources } from "./file_intake.ts";
import { FuzzSession } from "./fuzz_session.ts";
import { openingLine } from "./opening_line.ts";
import { afterPlaygroundRun, NO_RUN, type PlaygroundRun } from "./playground_run.ts";
import type { PlaygroundRequest, PlaygroundResult } from "./run_playground.ts";
import { ScenarioSession, type ScenarioView } from "./scenario_session.ts";
import { type PlaygroundExample, type StructValues, type Workspace, WORKSPACE_FORMAT } from "./workspace.ts";
import { WorkspaceEditor } from "./workspace_editor.ts";

/** The state of the playground. It touches the browser only in `start`, so it also renders on a server. */
export class PlaygroundSession {
  readonly workspace: WorkspaceEditor;
  readonly fuzz: FuzzSession;
  readonly scenario: ScenarioSession;
  readonly selection: Selection = new Selection();
  readonly opensAt: Signal<SourceLine>;
  readonly shownFile: Signal<string>;
  /** Why the files last dropped or picked were left out. */
  readonly refusals: Signal<readonly string[]> = signal([]);
  readonly captured: Signal<PlaygroundRequest["captured"]> = signal();
  readonly flips: Signal<readonly number[]> = signal([]);

  /** Why the link in the address could not be opened. */
  readonly linkFault: Signal<string | undefined> = signal();
  private readonly isOpeningLink: Signal<boolean> = signal(false);
  /** How often the whole workspace has been replaced. A result is not compared with one from before a replacement. */
  readonly openings: Signal<number> = signal(0);
  /** A workspace that holds a scenario runs that, and no struct. */
  readonly isScenario: ReadonlySignal<boolean> = computed(() => this.scenario.file.value !== undefined);

  readonly isRunning: Signal<boolean> = signal(true);
  readonly run: Signal<PlaygroundRun> = signal(NO_RUN);
  readonly shownRun: ReadonlySignal<Pick<PlaygroundRun, "diagnostics" | "failure" | "isStale">> = computed(() =>
    this.isScenario.value ? this.scenario.state.value : this.run.value
  );
  readonly structName: ReadonlySignal<string | undefined> = computed(() => this.run.value.name);
  readonly values: ReadonlySignal<StructValues> = computed(() =>
    this.workspace.current.value.values[this.structName.value ?? ""] ?? {}
  );
  readonly findings: ReadonlySignal<readonly Diagnostic[]> = computed(() => {
    const { diagnostics } = this.shownRun.value;
    return this.isScenario.value ? diagnostics : [...diagnostics, ...this.fuzz.findingsBeyond(diagnostics)];
  });
  readonly findingCount: ReadonlySignal<number> = computed(() =>
    this.findings.value.filter(({ severity }) => severity !== "note").length
  );

  constructor(examples: readonly PlaygroundExample[], private readonly base: string) {
    const slot = new StorageSlot(() => localStorage, `replab:playground:${base}`, WORKSPACE_FORMAT);
    this.workspace = new WorkspaceEditor(examples, slot);
    this.fuzz = new FuzzSession(() => createWorker(base), this.workspace.files, this.structName);
    this.scenario = new ScenarioSession(() => createWorker(base), this.workspace.files);
    this.opensAt = signal(openingLine(this.workspace.files.value));
    this.shownFile = signal(this.opensAt.value.file);
  }

  /** Restores the workspace, and runs it now and on every change. Returns the function that stops it. */
  start(): () => void {
    this.workspace.restore();
    this.turnTo(this.workspace.current.value);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("hashchange", () => this.openLink(), { signal });
    addEventListener("beforeunload", (event) => this.workspace.isUnsaved && event.preventDefault(), { signal });
    this.openLink();
    const client = new WorkerClient<PlaygroundRequest, PlaygroundResult>(
      () => createWorker(this.base),
      (outcome) =>
        batch(() => {
          this.isRunning.value = false;
          this.run.value = afterPlaygroundRun(this.run.value, outcome);
        }),
    );
    const sentValue = computed(() => this.values.value.value);
    // Flips are bit positions, so they are cleared whenever the bits may have changed.
    const stopForgetting = [this.workspace.files, this.structName, sentValue, this.captured].map((source) =>
      source.subscribe(() => this.restoreBits())
    );
    const stopRunning = effect(() => {
      const { struct = this.run.peek().name, ...rest } = this.workspace.current.value;
      this.isRunning.value = true;
      if (this.isOpeningLink.value || this.isScenario.value) return client.stop();
      client.run({ workspace: { ...rest, struct }, captured: this.captured.value, flips: this.flips.value });
    });
    const stops = [
      ...stopForgetting,
      stopRunning,
      this.fuzz.start(),
      this.scenario.start(this.isOpeningLink),
      this.workspace.watch(),
      (): void => client.stop(),
      (): void => listening.abort(),
    ];
    return (): void => stops.forEach((stop) => stop());
  }

  open(workspace: Workspace, view?: Pane): void {
    batch(() => {
      this.leaveLink();
      this.workspace.replaceAll(workspace);
      this.beginAgain({ view });
    });
  }

  async addFiles(given: readonly File[]): Promise<void> {
    const { files, refusals } = await readSources(given);
    batch(() => {
      const isReplacing = files.length > 0 && this.workspace.example.value !== undefined;
      this.workspace.add(files);
      if (isReplacing) this.beginAgain({});
      if (files.length > 0) this.turnTo({ files });
      this.refusals.value = refusals;
    });
  }

  shared(): Shared {
    const { files, struct = this.structName.value } = this.workspace.current.value;
    if (!this.isScenario.value) return { files, struct, ...this.values.value };
    return { files, experiment: this.scenario.experiment.value, cursorMs: this.scenario.timeMs.value };
  }

  keepLink(): void {
    this.workspace.keepVisited();
    forgetShareFragment();
  }

  leaveLink(): void {
    batch(() => {
      this.linkFault.value = undefined;
      forgetShareFragment();
      if (this.workspace.own.value === undefined) return;
      this.workspace.endVisit();
      this.beginAgain({});
    });
  }

  pickScenario(name: string): void {
    batch(() => {
      this.workspace.moveToFront(name);
      this.beginAgain({});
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

  private async openLink(): Promise<void> {
    if (!isShareFragment(location.hash)) return;
    this.isOpeningLink.value = true;
    const opened = await openShareFragment(location.hash);
    batch(() => {
      this.isOpeningLink.value = false;
      this.linkFault.value = "diagnostic" in opened ? opened.diagnostic.message : undefined;
      if ("diagnostic" in opened) return;
      const { files, struct, value, into } = opened.shared;
      this.workspace.visit({ files, struct, values: struct === undefined ? {} : { [struct]: { value, into } } });
      this.beginAgain(opened.shared);
    });
  }

  /** Resets the state that belonged to the previous workspace. */
  private beginAgain(view: ScenarioView): void {
    this.turnTo(this.workspace.current.value);
    this.scenario.open(view);
    this.captured.value = undefined;
    this.refusals.value = [];
    this.selection.clear();
    this.openings.value++;
  }

  private turnTo({ files, struct }: Pick<Workspace, "files" | "struct">): void {
    this.opensAt.value = openingLine(files, struct);
    this.shownFile.value = this.opensAt.value.file;
  }
}
