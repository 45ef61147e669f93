/** Writes a scenario that makes one of the audit's findings visible, and that holds once the code is fixed. */
import type { AuditDiagnostic } from "../audit/mod.ts";
import type { SourceFile } from "../cpp/mod.ts";
import { draftText, isStep } from "./draft.ts";
import { Project, unlessMistaken } from "./project.ts";
import { writeProperty } from "./property_steps.ts";
import { Script } from "./script.ts";
import { canShowFinding } from "./showable.ts";
import { findStage, objectOf } from "./stage.ts";
import { Trial } from "./trial.ts";

/** Gives nothing unless a trial run shows the finding. */
export function writeFindingScenario(
  files: readonly SourceFile[],
  finding: AuditDiagnostic,
  { sources }: { readonly sources: readonly string[] },
): string | undefined {
  const project = canShowFinding(finding) ? unlessMistaken(() => new Project(files)) : undefined;
  if (!project) return undefined;
  const trial = new Trial(files);
  try {
    const record = project.find(finding.class!);
    const stage = record && findStage(project, trial, record, "dedicated");
    if (!stage || stage.problem) return undefined;
    trial.begin(stage.setup);
    const script = new Script(project, trial, stage);
    const field = objectOf(trial, stage.subject)!.record.field(finding.member?.split("::").at(-1) ?? "");
    if (field) writeProperty(script, field);
    const { sections } = script;
    const shows = sections.flat().filter(isStep).some((step) => step.expect && !trial.holds(step));
    return shows ? draftText({ heading: [finding.message], sources, setup: stage.setup, sections }) : undefined;
  } finally {
    trial.release();
    project.release();
  }
}
