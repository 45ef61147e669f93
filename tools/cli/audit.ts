import { writeFileSync } from "node:fs";
import { type AuditDiagnostic, type AuditResult, streamAudit } from "../../core/audit/mod.ts";
import { type Diagnostic, diagnostic, type SourceFile } from "../../core/cpp/mod.ts";
import { baselineText, readBaseline } from "../audit/baseline.ts";
import { detailsOf, formatMap, formatSummary } from "../audit/report.ts";
import { toSarif } from "../audit/sarif.ts";
import { type Arguments, COMMAND_LINE, readSource, runCommand, usageError, writing } from "./command.ts";
import { shownPath, userPath } from "./paths.ts";
import { SourceReader } from "./sources.ts";
import { progress } from "./terminal.ts";

const USAGE = `Usage: deno task audit PATH... [options]

Maps a project's replication, and finds mistakes in it. It needs no scenario, and runs only serializers.
A PATH is a folder such as Source/, a file, or a glob in quotes.

  --no-map               print the findings alone
  --sarif FILE           also write the findings as SARIF 2.1.0
  --baseline FILE        leave out the findings that FILE lists
  --write-baseline FILE  list every finding in FILE, as accepted
  --json                 print one JSON document

To silence one finding, put this on its line or above it: // replab-ignore CODE: your reason

Exit status: 0 no finding that is not in the baseline, 1 some, 2 it could not read its input,
3 RepLab itself failed.`;

/** Reading more than this takes seconds with no pause, so it is announced first. */
const LONG_SOURCE_LENGTH = 2_000_000;

/** Runs the audit, and says how far it is if that takes a while. */
function auditWithProgress(files: readonly SourceFile[]): AuditResult {
  const run = streamAudit(files);
  const isLong = files.reduce((sum, { text }) => sum + text.length, 0) > LONG_SOURCE_LENGTH;
  for (let step = run.next(), isFirst = true;; step = run.next(), isFirst = false) {
    if (step.done) return step.value;
    const { stage, done, total } = step.value;
    progress.show(
      () => stage === "reading" ? `Reading ${total} files...` : `Auditing ${stage}: ${done} of ${total}...`,
      isLong && isFirst,
    );
  }
}

function writeOption(given: Arguments, name: string, text: () => string): void {
  const path = given.option(name);
  if (path !== undefined) writing(path, () => writeFileSync(userPath(path), text()));
}

runCommand(USAGE, ["sarif", "baseline", "write-baseline"], (given) => {
  if (given.positionals.length === 0) throw usageError("Name the folder to audit, such as Source/. See --help.");
  const baselinePath = given.option("baseline");
  const baseline = baselinePath === undefined
    ? undefined
    : readBaseline(readSource(userPath(baselinePath), baselinePath));
  const unreadable: Diagnostic[] = [];
  const reader = new SourceReader((file, message) =>
    unreadable.push(diagnostic("note", "not-audited", message, { file, line: 1, column: 1 }))
  );
  const files = given.positionals.flatMap((entry) => reader.read(entry, COMMAND_LINE));
  if (files.length === 0) throw usageError(unreadable[0].message);
  const result = auditWithProgress(files);
  const all: AuditDiagnostic[] = [...result.diagnostics, ...unreadable];
  if (
    result.classes.length + result.counts.functions === 0 && all.length > 0 &&
    all.every(({ severity }) => severity === "note")
  ) {
    all.push(diagnostic("error", "input", "None of this code could be read, so nothing was audited.", COMMAND_LINE));
  }
  if (all.some(({ severity }) => severity === "error")) return { json: { classes: [] }, diagnostics: all };

  const isAccepted = ({ fingerprint }: AuditDiagnostic): boolean =>
    fingerprint !== undefined && (given.option("write-baseline") !== undefined || baseline?.has(fingerprint) === true);
  writeOption(given, "write-baseline", () => baselineText(all));
  writeOption(given, "sarif", () => JSON.stringify(toSarif(all, isAccepted, shownPath), null, 2) + "\n");
  const diagnostics = all.filter((entry) => !isAccepted(entry));
  const counts = { ...result.counts, inBaseline: all.length - diagnostics.length };
  return {
    json: { classes: result.classes, counts },
    text: given.flag("no-map") ? undefined : formatMap(result.classes),
    diagnostics,
    detailsOf,
    summary: formatSummary(diagnostics, counts),
    hasFailed: diagnostics.some(({ severity }) => severity === "warning"),
  };
}, ["json", "no-map"]);
