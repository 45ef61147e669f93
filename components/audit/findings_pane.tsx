import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diagnosticKind } from "../../client/editor/diagnostic_kinds.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { isBlank } from "../../client/playground/workspace.ts";
import type { AuditSession } from "../../client/project/audit_session.ts";
import type { Finding } from "../../client/project/project_tasks.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import { CapNotice, capped } from "../common/caps.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";
import { FilePickers } from "../project/file_pickers.tsx";
import { FindingCard, type LessonLinks } from "./finding_card.tsx";

interface FindingsPaneProps {
  readonly session: PlaygroundSession;
  readonly lessons: LessonLinks;
}

function Progress({ audit }: { audit: AuditSession }): JSX.Element | null {
  if (!audit.isRunning.value) return null;
  const progress = audit.progress.value;
  return (
    <label class="audit-progress muted">
      {progress ? PROJECT_STRINGS.audit.stages[progress.stage] : PROJECT_STRINGS.audit.running}
      {progress?.done ? <progress key="known" value={progress.done} max={progress.total} /> : <progress />}
    </label>
  );
}

function FindingList({ findings, ...rest }: FindingsPaneProps & { findings: readonly Finding[] }): JSX.Element {
  return (
    <>
      <ul>{capped(findings).map((finding, index) => <FindingCard key={index} finding={finding} {...rest} />)}</ul>
      <CapNotice items={findings} />
    </>
  );
}

/** The audit's findings, and below them its notes and how much it read. */
export function FindingsPane({ session, lessons }: FindingsPaneProps): JSX.Element {
  const words = PROJECT_STRINGS.audit;
  const { audit } = session;
  const [chosenKind, chooseKind] = useState("");
  const [areNotesOpen, setNotesOpen] = useState(false);
  const isEmpty = useComputed(() => session.open.code.value.every(isBlank)).value;
  const report = isEmpty ? undefined : audit.report.value;
  const failure = audit.failure.value;
  const findings = audit.diagnostics.value.filter(({ severity }) => severity !== "note");
  const notes = audit.diagnostics.value.filter(({ severity }) => severity === "note");
  const byKind = Map.groupBy(findings, diagnosticKind);
  const kind = byKind.has(chosenKind) ? chosenKind : "";
  return (
    <section id="findings" class="audit-pane" aria-label={STRINGS.playground.findings}>
      <div class="pane-bar">
        <h2>{STRINGS.playground.findings}</h2>
        {report && <span class={findings.length > 0 ? "badge warning" : "badge good"}>{findings.length}</span>}
        {notes.length > 0 && <span class="badge">{words.notes({ count: notes.length })}</span>}
        <Progress audit={audit} />
        {byKind.size > 1 && (
          <select
            aria-label={words.kind}
            value={kind}
            onChange={({ currentTarget }) => chooseKind(currentTarget.value)}
          >
            <option value="">{words.everyKind}</option>
            {[...byKind].map(([name, { length }]) => <option key={name} value={name}>{name} ({length})</option>)}
          </select>
        )}
        <MaximiseButton pane="findings" />
      </div>
      <div class="audit-body" tabIndex={0}>
        {failure && (
          <p class="refusal" role="alert">
            {words.failed({ detail: failure.kind === "crashed" ? failure.detail : "" })}
          </p>
        )}
        {isEmpty && (
          <div class="audit-invitation">
            <p>{words.invitation}</p>
            <div class="actions">
              <FilePickers onPick={(given) => session.addFiles(given)} />
            </div>
          </div>
        )}
        {report && findings.length === 0 && <p>{words.none}</p>}
        <FindingList findings={byKind.get(kind) ?? findings} {...{ session, lessons }} />
        {notes.length > 0 && (
          <details onToggle={({ currentTarget }) => setNotesOpen(currentTarget.open)}>
            <summary>{words.notes({ count: notes.length })}</summary>
            <p class="muted">{words.notesHelp}</p>
            {areNotesOpen && <FindingList findings={notes} {...{ session, lessons }} />}
          </details>
        )}
        {report && (
          <p class="muted">
            {words.counts(report.counts)}{" "}
            {report.counts.silenced > 0 && words.silenced({ count: report.counts.silenced })}
          </p>
        )}
      </div>
    </section>
  );
}
