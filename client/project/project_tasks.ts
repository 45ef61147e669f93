/** The worker's side of the audit, and of writing a scenario. Only a page that asks for either downloads this. */
import "../share/without_eval.ts";
import { type AuditDiagnostic, type AuditProgress, type AuditResult, streamAudit } from "../../core/audit/mod.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { InputError, type RunProgress, within } from "../../core/input/mod.ts";
import type { Scenario } from "../../core/scenario/mod.ts";
import {
  canShowFinding,
  type RunnableClass,
  runnableClasses,
  writeClassScenario,
  writeFindingScenario,
} from "../../core/scenario_writer/mod.ts";

export interface AuditRequest {
  /** Listing the classes indexes the files again, so the findings do not wait for it. */
  readonly task: "audit" | "classes";
  readonly files: readonly SourceFile[];
}

export interface Finding extends AuditDiagnostic {
  /** Whether a scenario may be able to show it. */
  readonly isShowable: boolean;
}

export interface AuditReport extends AuditResult {
  readonly diagnostics: readonly Finding[];
}

export type AuditAnswer = AuditReport | AuditProgress | { readonly runnable: readonly RunnableClass[] };

export type ScenarioSubject =
  | { readonly className: string; readonly server: Scenario["server"] }
  | { readonly finding: AuditDiagnostic };

export interface WriteRequest {
  readonly task: "write";
  readonly files: readonly SourceFile[];
  readonly subject: ScenarioSubject;
}

/** With neither part, no run was found that shows the finding. */
export interface WrittenScenario {
  readonly text?: string;
  readonly problem?: string;
}

export function* streamReport({ files }: AuditRequest): RunProgress<AuditAnswer> {
  const result = yield* within(streamAudit(files), (progress) => progress);
  const diagnostics = result.diagnostics.map((entry) => ({ ...entry, isShowable: canShowFinding(entry) }));
  return { ...result, diagnostics };
}

export function listClasses({ files }: AuditRequest): AuditAnswer {
  // As in the audit, a fault in one file must not hide the classes of the others.
  return { runnable: runnableClasses(files.map((file) => ({ ...file, isFromFolder: true }))) };
}

/** The `sources` that name all of `files`, for a scenario at the top of the workspace. */
function sourcesOf(files: readonly SourceFile[]): string[] {
  const entries = files.map(({ name, isFromFolder }) =>
    !isFromFolder ? name : name.includes("/") ? name.split("/")[0] : "."
  );
  return [...new Set(entries)];
}

export function writeScenario({ files, subject }: WriteRequest): WrittenScenario {
  const sources = sourcesOf(files);
  try {
    if ("finding" in subject) return { text: writeFindingScenario(files, subject.finding, { sources }) };
    return { text: writeClassScenario(files, subject.className, { server: subject.server, sources }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ file, line, message }] = error.diagnostics;
    return { problem: file ? `${file}:${line}: ${message}` : message };
  }
}
