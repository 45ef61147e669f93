import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diagnosticKind } from "../../client/editor/diagnostic_kinds.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import type { AuditSession } from "../../client/project/audit_session.ts";
import type { Finding } from "../../client/project/project_tasks.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { CapNotice, capped } from "../common/caps.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";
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
      {progress ? STRINGS.audit.stages[progress.stage] : STRINGS.audit.running}
      {progress && progress.total > 0 && <progress value={progress.done} max={progress.total} />}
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
  const words = STRINGS.audit;
  const { audit } = session;
  const [chosenKind, chooseKind] = useState("");
  const [areNotesOpen, setNotesOpen] = useState(false);
  const report = audit.report.value;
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
