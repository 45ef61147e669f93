import { type Signal, signal } from "@preact/signals";
import type { SourceFile } from "../../core/cpp/mod.ts";
import type { Scenario } from "../../core/scenario/mod.ts";
import type { ScenarioSubject, WriteRequest, WrittenScenario } from "../project/project_tasks.ts";
import { PROJECT_STRINGS } from "../strings/project_strings.ts";
import { SideRunner } from "../worker/side_runner.ts";
import type { OpenWorkspace } from "./open_workspace.ts";

/** The scenario that was last asked for, until it is written. */
export interface Attempt {
  readonly subject: ScenarioSubject;
  /** Why there is no scenario. Absent while it is being written. */
  readonly problem?: string;
}

function fileNameOf(subject: ScenarioSubject): string {
  const parts = "finding" in subject
    ? [subject.finding.member ?? subject.finding.class, subject.finding.code]
    : [subject.className, subject.server];
  return `${parts.join("-").replace(/\W+/g, "-")}.yaml`;
}

/** Has a worker write the scenario that runs a class or shows a finding. */
export class ScenarioMaker {
  readonly attempt: Signal<Attempt | undefined> = signal();
  /** The kind of server that a class is run on. */
  readonly server: Signal<Scenario["server"]> = signal("dedicated");
  private readonly runner: SideRunner<WriteRequest, WrittenScenario>;

  constructor(createWorker: () => Worker, private readonly open: OpenWorkspace) {
    this.runner = new SideRunner(createWorker);
  }

  /** Gives nothing if it fails, or if `forget` or another request comes first. */
  async make(subject: ScenarioSubject): Promise<SourceFile | undefined> {
    const attempt = this.attempt.value = { subject };
    const written = await this.runner.run({ task: "write", files: this.open.code.peek(), subject });
    if (this.attempt.peek() !== attempt) return undefined;
    if (written?.text !== undefined) {
      this.forget();
      return { name: fileNameOf(subject), text: written.text };
    }
    const words = PROJECT_STRINGS.audit;
    this.attempt.value = { subject, problem: written ? written.problem ?? words.notShown : words.notWritten };
    return undefined;
  }

  forget(): void {
    this.attempt.value = undefined;
  }

  stop(): void {
    this.runner.stop();
  }
}
