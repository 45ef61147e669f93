/**
 * Writes a scenario that makes one of the audit's findings visible, and that holds once the code is mended. It is given
 * only if a trial run has shown the finding.
 */
import type { AuditDiagnostic } from "../audit/mod.ts";
import type { RecordType, SourceFile } from "../cpp/mod.ts";
import { DEMONSTRATORS, SPAWN_COUNTER } from "./demonstrations.ts";
import { draftText, type Line, type Setup } from "./draft.ts";
import { describeFault, shortName } from "./faults.ts";
import { canBeInAnActor, Project, unlessMistaken } from "./project.ts";
import { blueprintValues } from "./repairs.ts";
import { Script } from "./script.ts";
import { canShowFinding, type ShowableCode } from "./showable.ts";
import { StageFinder } from "./stage.ts";
import { type Fault, LATE_CLIENT, Trial } from "./trial.ts";
import { partsOf } from "./triggers.ts";

/** The findings that show as a fault. */
const FAULTING: readonly string[] = ["server-only-on-client", "unchecked-argument", "null-in-notify"];
/** The most sets of steps that are tried on one class. */
const MAX_DEMONSTRATIONS = 14;

interface Showing {
  readonly setup: Setup;
  readonly lines: readonly Line[];
}

function faultNote(fault: Fault): string {
  return `The run stops here until that is mended. ${describeFault(fault)}`;
}

function showOn(project: Project, trial: Trial, record: RecordType, finding: AuditDiagnostic): Showing | undefined {
  const site = project.functionAt(finding);
  const isWanted = (fault: Fault): boolean => {
    const isAtFinding = fault.file === finding.file && fault.line >= finding.line &&
      project.functionAt(fault)?.name === site?.name;
    // A null pointer that an assumption or a missing class gave is not the finding's doing.
    const isOurDoing = / follows from |A cast to /.test(fault.message);
    return FAULTING.includes(finding.code) && fault.code === "runtime" && isAtFinding && !isOurDoing;
  };
  const stage = new StageFinder(project, trial, record, { server: "dedicated", isWanted }).find();
  if (stage.problem === "absent") return undefined;
  if (stage.problem) {
    const lines = [faultNote(stage.problem), { join: LATE_CLIENT }, { waitMs: 1000 }];
    return isWanted(stage.problem) ? { setup: stage.setup, lines } : undefined;
  }
  // The code before the finding may need a class that only a Blueprint gives it, as a spawn does.
  const values = blueprintValues(project, project.find(site?.className ?? "") ?? record, site?.text ?? "", stage.setup);
  const furnished = { ...stage.setup, defaults: [...stage.setup.defaults, ...values] };
  const setup = values.length > 0 && !trial.begin(furnished) ? furnished : stage.setup;
  const script = new Script(project, trial, { setup, subject: stage.subject });
  const demonstrations = DEMONSTRATORS[finding.code as ShowableCode](script, finding);
  for (const { title, steps, checks } of demonstrations.slice(0, MAX_DEMONSTRATIONS)) {
    const fault = trial.attempt(steps);
    if (fault && isWanted(fault)) return { setup, lines: [title, faultNote(fault), ...steps] };
    const all = [...steps, ...fault ? [] : checks?.() ?? []];
    if (all.length > steps.length && !trial.attempt(all) && trial.failures.length > 0) {
      return { setup, lines: [title, ...all] };
    }
    trial.begin(setup);
  }
  return undefined;
}

export function writeFindingScenario(
  files: readonly SourceFile[],
  finding: AuditDiagnostic,
  { sources }: { readonly sources: readonly string[] },
): string | undefined {
  const project = canShowFinding(finding) ? unlessMistaken(() => new Project(files)) : undefined;
  if (!project) return undefined;
  const trial = new Trial(files);
  if (finding.code === "server-only-on-client") trial.mention(SPAWN_COUNTER);
  try {
    const names = [finding.class!, partsOf(finding.chain?.[0]?.function).className, partsOf(finding.member).className];
    const named = [...new Set(names)].flatMap((name) => project.find(name, finding.file) ?? []);
    // A struct's finding is shown on a class that has one.
    const users = named.length > 0
      ? []
      : project.classes.filter((record) => project.ownText(record).includes(`${finding.class} `)).slice(0, 2);
    for (const record of [...named, ...users].filter(canBeInAnActor)) {
      const showing = unlessMistaken(() => showOn(project, trial, record, finding));
      if (!showing) continue;
      const place = `${shortName(finding.file)}:${finding.line}`;
      const afterwards = finding.code === "never-replicated"
        ? "This run fails. Once the member has moved, name its new class here, and it holds."
        : "This run fails until that is mended.";
      const heading = [`${finding.message} (${place})`, [afterwards, finding.fix].join(" ").trim()];
      return draftText({ heading, sources, setup: showing.setup, sections: [showing.lines] });
    }
    return undefined;
  } finally {
    trial.release();
    project.release();
  }
}
