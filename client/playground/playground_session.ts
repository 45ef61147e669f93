import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Diagnostic, Location } from "../../core/cpp/mod.ts";
import { Selection, type SourceLine } from "../bits/selection.ts";
import { AuditSession } from "../project/audit_session.ts";
import { readSources } from "../project/file_intake.ts";
import { type Given, isProjectGiven } from "../project/given_entries.ts";
import type { ScenarioSubject } from "../project/project_tasks.ts";
import { LinkFollower } from "../share/link_follower.ts";
import type { Shared } from "../share/share_link.ts";
import { userStorage } from "../storage/user_storage.ts";
import { STRINGS } from "../strings/mod.ts";
import { PROJECT_STRINGS } from "../strings/project_strings.ts";
import { createWorker } from "../site/urls.ts";
import { WorkerClient } from "../worker/worker_client.ts";
import { EditPause } from "./edit_pause.ts";
import { FuzzSession } from "./fuzz_session.ts";
import { takeNamedStart } from "./named_start.ts";
import { OpenWorkspace } from "./open_workspace.ts";
import { openingLine } from "./opening_line.ts";
import { afterPlaygroundRun, NO_RUN, type PlaygroundRun } from "./playground_run.ts";
import type { PlaygroundRequest, PlaygroundResult } from "./run_playground.ts";
import { ScenarioMaker } from "./scenario_maker.ts";
import { ScenarioSession, type ScenarioView } from "./scenario_session.ts";
import {
  isProject,
  isScenarioFile,
  modeOf,
  type PlaygroundExample,
  type StructValues,
  withKnownPaths,
  type Workspace,
  type WorkspaceMode,
} from "./workspace.ts";
import { WorkspaceEditor } from "./workspace_editor.ts";

const LINES_ABOVE_FINDING = 8;

/** The state of the playground. It touches the browser only in `start`, so it also renders on a server. */
export class PlaygroundSession {
  readonly open: OpenWorkspace;
  readonly editor: WorkspaceEditor;
  readonly fuzz: FuzzSession;
  readonly scenario: ScenarioSession;
  readonly audit: AuditSession;
  readonly maker: ScenarioMaker;
  readonly selection: Selection = new Selection();
  readonly opensAt: Signal<SourceLine>;
  readonly shownFile: Signal<string>;
  /** The editor's cursor moves here whenever this is a new object. */
  readonly jump: Signal<Location | undefined> = signal();
  readonly jumpTo = ({ file, line, column }: Location): void => void (this.jump.value = { file, line, column });
  /** How far the reading of a folder or a zip has come, as a sentence. */
  readonly reading: Signal<string | undefined> = signal();
  /** Why the files last dropped or picked were left out. */
  readonly refusals: Signal<readonly string[]> = signal([]);
  readonly captured: Signal<PlaygroundRequest["captured"]> = signal();
  readonly flips: Signal<readonly number[]> = signal([]);
  /** A link's flips, until its code is on show. */
  private linkedFlips?: readonly number[];

  readonly link: LinkFollower = new LinkFollower({
    opened: (shared) => this.openLink(shared),
    left: () => this.restore(),
  });
  private readonly isRestoring: Signal<boolean> = signal(false);
  /** Nothing is run while other code is on its way. */
  private readonly isHeld: ReadonlySignal<boolean> = computed(() =>
    this.isRestoring.value || this.link.isOpening.value
  );
  /** The workspace that the state of the views belongs to. */
  private begunId?: string;
  private turnedToFindingIn?: string;
  /** How often another workspace or scenario has been opened. A result is not compared with one from before that. */
  readonly openings: Signal<number> = signal(0);
  readonly mode: ReadonlySignal<WorkspaceMode> = computed(() => modeOf(this.open.current.value));
  readonly isScenario: ReadonlySignal<boolean> = computed(() => this.mode.value === "scenario");

  readonly isRunning: Signal<boolean> = signal(true);
  readonly run: Signal<PlaygroundRun> = signal(NO_RUN);
  readonly shownRun: ReadonlySignal<Pick<PlaygroundRun, "diagnostics" | "failure" | "isStale">> = computed(() =>
    this.mode.value === "audit"
      ? { diagnostics: this.audit.diagnostics.value, isStale: false }
      : this.isScenario.value
      ? this.scenario.state.value
      : this.run.value
  );
  readonly structName: ReadonlySignal<string | undefined> = computed(() => this.run.value.name);
  readonly values: ReadonlySignal<StructValues> = computed(() =>
    this.open.current.value.values[this.structName.value ?? ""] ?? {}
  );
  readonly findings: ReadonlySignal<readonly Diagnostic[]> = computed(() => {
    const { diagnostics } = this.shownRun.value;
    return this.mode.value === "struct" ? [...diagnostics, ...this.fuzz.findingsBeyond(diagnostics)] : diagnostics;
  });
  readonly findingCount: ReadonlySignal<number> = computed(() =>
    this.findings.value.filter(({ severity }) => severity !== "note").length
  );

  constructor(examples: readonly PlaygroundExample[], private readonly base: string) {
    this.open = new OpenWorkspace(examples, userStorage(base));
    this.editor = new WorkspaceEditor(this.open);
    this.fuzz = new FuzzSession(() => createWorker(base), this.open.code, this.structName);
    this.audit = new AuditSession(() => createWorker(base), this.open.code, this.open.id);
    this.maker = new ScenarioMaker(() => createWorker(base), this.open);
    this.scenario = new ScenarioSession(() => createWorker(base), this.open.files);
    this.opensAt = signal(openingLine(this.open.current.value));
    this.shownFile = signal(this.opensAt.value.file);
    this.begunId = this.open.id.value;
  }

  /** Restores the workspace, and runs it now and on every change. Returns the function that stops it. */
  start(): () => void {
    const stopFollowing = this.link.start();
    this.restore();
    const client = new WorkerClient<PlaygroundRequest, PlaygroundResult>(
      () => createWorker(this.base),
      (outcome) =>
        batch(() => {
          this.isRunning.value = false;
          this.run.value = afterPlaygroundRun(this.run.value, outcome);
        }),
    );
    const { current, files, id, standing, example } = this.open;
    const struct = computed(() => current.value.struct);
    const sentValue = computed(() => current.value.values[struct.value ?? ""]?.value);
    // Flips are bit positions, so they are cleared whenever the bits may have changed.
    const basis = computed(() => [files.value, struct.value, sentValue.value, this.captured.value]);
    const stopForgetting = basis.subscribe(() => {
      if (this.linkedFlips) this.flips.value = this.linkedFlips;
      else this.restoreBits();
      this.linkedFlips = undefined;
    });
    const pause = new EditPause();
    const stopRunning = effect(() => {
      const { values, struct = this.run.peek().name } = current.value;
      const files = this.open.code.value;
      this.isRunning.value = true;
      if (this.isHeld.value || this.mode.value !== "struct") return client.stop();
      client.run(
        { files, values, struct, captured: this.captured.value, flips: this.flips.value },
        pause.msBefore(files),
      );
    });
    let wasLink = false;
    const stops = [
      stopFollowing,
      stopForgetting,
      id.subscribe((id) => id !== this.begunId && this.beginAgain({ view: example.value?.view })),
      // Once a link's code is stored or left, the address no longer stands for what is on show.
      standing.subscribe((now) => {
        if (wasLink && now !== "link" && this.link.fault.value === undefined) this.link.forget();
        wasLink = now === "link";
      }),
      stopRunning,
      this.fuzz.start(),
      this.scenario.start(computed(() => this.isHeld.value || !this.isScenario.value)),
      this.audit.start(computed(() => !this.isHeld.value && this.mode.value === "audit")),
      this.audit.report.subscribe(() => this.turnToFirstFinding()),
      this.open.watch(),
      (): void => this.maker.stop(),
      (): void => client.stop(),
    ];
    return (): void => stops.forEach((stop) => stop());
  }

  /** Folders and zips open as a new workspace. Other files join the one on show. */
  async addFiles(given: readonly Given[]): Promise<void> {
    if (isProjectGiven(given)) return await this.openProject(given);
    const { files: read, refusals } = await readSources(given.filter((entry) => entry instanceof File));
    const files = this.open.example.value ? read : withKnownPaths(this.open.files.value, read);
    this.editor.add(files);
    batch(() => {
      if (files.some(isScenarioFile)) this.open.setMode("scenario");
      if (files.length > 0) this.turnTo({ files, values: {} });
      this.refusals.value = refusals;
    });
  }

  shared(): Shared {
    const { files, mode, struct = this.structName.value } = this.open.current.value;
    const file = this.shownFile.value;
    if (!this.isScenario.value) {
      return {
        files,
        file,
        mode,
        struct,
        ...this.values.value,
        captured: this.captured.value,
        flips: [...this.flips.value],
      };
    }
    const { experiment, timeMs, chosenPacket, chosenView, leading } = this.scenario;
    const view = chosenView.value ?? leading.value;
    return {
      files,
      file,
      mode,
      experiment: experiment.value,
      cursorMs: timeMs.value,
      view,
      packet: chosenPacket.value,
    };
  }

  /** Opens what was open before a reload or a link. */
  async restore(): Promise<void> {
    this.isRestoring.value = true;
    await this.open.restore(takeNamedStart(this.open.examples));
    this.isRestoring.value = false;
  }

  setMode(mode: WorkspaceMode): void {
    batch(() => {
      this.open.setMode(mode);
      this.maker.forget();
      this.selection.clear();
      if (mode !== "audit" || isScenarioFile({ name: this.shownFile.value })) this.turnTo(this.open.current.value);
    });
  }

  /** Writes a value to the scenario's `assume`, or with no `code` takes it out. Resolves to whether that was possible. */
  async assume(name: string, code: string): Promise<boolean> {
    const editor = await import("./assume_editor.ts").catch(() => undefined);
    const file = this.scenario.file.value;
    const text = file && editor?.withAssumption(file.text, name, code);
    if (file === undefined || text === undefined) return false;
    if (text !== file.text) this.editor.write(file.name, text);
    return true;
  }

  /** Writes the scenario that runs a class or shows a finding, and runs it. `codeFile` is shown meanwhile. */
  async runScenarioOf(subject: ScenarioSubject, codeFile: string): Promise<void> {
    this.shownFile.value = codeFile;
    const file = await this.maker.make(subject);
    if (file === undefined) return;
    batch(() => {
      this.editor.addScenario(file);
      this.open.setMode("scenario");
      this.beginAgain({});
      // The button that was pressed is gone, so the focus, and on a phone the page, moves to the scenario.
      this.jumpTo({ file: file.name, line: 1, column: 1 });
    });
  }

  /** Opens the struct of a finding at its line, and fuzzes it as the audit did. */
  openStruct(struct: string, at: Location): void {
    this.pick(struct);
    this.fuzz.run(struct);
    this.jumpTo(at);
  }

  pickScenario(name: string): void {
    batch(() => {
      this.editor.moveToFront(name);
      this.open.setMode("scenario");
      this.beginAgain({});
    });
  }

  pick(struct: string): void {
    batch(() => {
      this.editor.pick(struct);
      this.open.setMode("struct");
      this.turnTo(this.open.current.value);
    });
  }

  setValues(values: StructValues): void {
    if (this.structName.value !== undefined) this.editor.setValues(this.structName.value, values);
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

  private async openProject(given: readonly Given[]): Promise<void> {
    const words = PROJECT_STRINGS.project;
    this.reading.value = words.reading;
    try {
      const intake = await import("../project/project_intake.ts").catch(() => undefined);
      if (intake === undefined) return void (this.refusals.value = [words.notLoaded]);
      const { name, files, refusals } = await intake.readProject(
        given,
        (done, total) => this.reading.value = words.readingCount({ done, total }),
      );
      if (files.length > 0) this.editor.create(name, files);
      this.refusals.value = refusals;
    } finally {
      this.reading.value = undefined;
    }
  }

  private openLink(shared: Shared): void {
    const { files, mode, struct, value, into } = shared;
    const values = struct === undefined ? {} : { [struct]: { value, into } };
    this.linkedFlips = shared.flips;
    this.open.openNew({ files, mode, struct, values }, STRINGS.workspaces.linked, "link");
    this.beginAgain(shared);
    this.captured.value = shared.captured;
    this.shownFile.value = shared.file ?? this.shownFile.value;
  }

  /** Resets the state that belonged to the previous workspace. */
  private beginAgain(view: ScenarioView): void {
    this.begunId = this.open.id.value;
    batch(() => {
      this.turnTo(this.open.current.value);
      this.scenario.open(view);
      // Other code's bits may stay on show only if a new result will replace them at once.
      if (this.mode.value !== "struct" || isProject(this.open.files.value)) this.run.value = NO_RUN;
      this.maker.forget();
      this.captured.value = undefined;
      this.refusals.value = [];
      this.selection.clear();
      this.openings.value++;
    });
  }

  /** Once a project is audited, it opens at its first finding, unless the user is already somewhere in its code. */
  private turnToFirstFinding(): void {
    const first = this.findings.value.find(({ severity }) => severity === "warning");
    const isUntouched = this.shownFile.value === this.opensAt.value.file && this.selection.pinned.value === undefined;
    if (!first || this.mode.value !== "audit" || !isProject(this.open.files.value) || !isUntouched) return;
    if (this.turnedToFindingIn === this.open.id.value) return;
    this.turnedToFindingIn = this.open.id.value;
    this.opensAt.value = { file: first.file, line: Math.max(1, first.line - LINES_ABOVE_FINDING) };
    this.shownFile.value = first.file;
  }

  private turnTo(workspace: Workspace): void {
    this.opensAt.value = openingLine(workspace);
    this.shownFile.value = this.opensAt.value.file;
  }
}
