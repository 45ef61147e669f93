import type { JSX } from "preact";
import { diagnosticKind, failureText } from "../../client/editor/diagnostic_kinds.ts";
import { FUZZ_RUNS } from "../../client/playground/fuzz_session.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { currentLanguage, STRINGS } from "../../client/strings/mod.ts";
import { PLAYGROUND_STRINGS } from "../../client/strings/playground_strings.ts";
import type { FuzzFailure, FuzzReport, MemberArrival } from "../../core/serializer/mod.ts";
import type { JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { classes } from "../common/pointing.ts";
import { MaximiseButton } from "../layout/maximise.tsx";

const SIZES = ["least", "mean", "greatest"] as const;

interface ReportProps {
  readonly session: PlaygroundSession;
  readonly report: FuzzReport;
}

function Members({ members }: { members: JsonObject }): JSX.Element {
  if (Object.keys(members).length === 0) return <>{PLAYGROUND_STRINGS.fuzz.defaults}</>;
  return <code>{shortened(JSON.stringify(members))}</code>;
}

function Failure({ session, failure }: { session: PlaygroundSession; failure: FuzzFailure }): JSX.Element {
  const words = PLAYGROUND_STRINGS.fuzz;
  const { value, into, diagnostic } = failure;
  return (
    <div class="fuzz-failure">
      <p>
        <span class={`badge ${diagnostic.severity}`}>{diagnosticKind(diagnostic)}</span> {words.smallest}
      </p>
      <p>
        <Members members={value} />
        {into && (
          <>
            {words.into}
            <Members members={into} />
          </>
        )}
      </p>
      <button type="button" onClick={() => session.reproduce(failure)}>{words.use}</button>
    </div>
  );
}

/** It calls a run clean only if the list of findings is empty too. */
function Verdict({ session, report: { runs, completed, failures } }: ReportProps): JSX.Element {
  const words = PLAYGROUND_STRINGS.fuzz;
  const others = (session.fuzz.isOutOfDate.value ? [] : session.findings.value).filter(({ severity, code }) =>
    severity !== "note" && !failures.some(({ diagnostic }) => diagnostic.code === code)
  );
  const summary = completed === 0 ? [words.noneCompleted({ count: runs })] : [
    others.length > 0 ? words.nothingMore({ count: completed }) : words.passed({ count: completed }),
    ...completed < runs ? [words.notRun({ others: runs - completed })] : [],
  ];
  return (
    <>
      {capped(failures).map((failure, index) => <Failure key={index} session={session} failure={failure} />)}
      <CapNotice items={failures} />
      {others.length > 0 && (
        <p>{words.otherFindings({ findings: [...new Set(others.map(diagnosticKind))].join(", ") })}</p>
      )}
      {failures.length === 0 && <p>{summary.join(" ")}</p>}
      {failures.length === 0 && completed > 0 && <p class="muted">{words.compared}</p>}
    </>
  );
}

function arrivalText({ status, range }: MemberArrival): string {
  const words = PLAYGROUND_STRINGS.fuzz;
  const parts: string[] = status === "range" ? [] : [words.arrivals[status]];
  if (range && status !== "exact") {
    const { least, greatest, error, isAngle, dependsOnOthers } = range;
    parts.push(isAngle ? words.anyAngle : words.survives({ least: `${least}`, greatest: `${greatest}` }));
    if (error > 0) parts.push(words.roundedBy({ error: `${error}` }));
    if (dependsOnOthers) parts.push(words.dependsOnOthers);
  }
  return parts.join(", ");
}

function MemberRow({ member, report }: { member: MemberArrival; report: FuzzReport }): JSX.Element {
  const words = PLAYGROUND_STRINGS.fuzz;
  const { greatest, example } = report.roundingErrors.find(({ path }) => path === member.path) ?? {};
  return (
    <tr>
      <th scope="row">{member.path}</th>
      <td>
        {arrivalText(member)}
        {greatest !== undefined && (
          <div class="muted">
            {words.greatestError}: {greatest}
            {example && ` (${words.arrivesAs({ sent: `${example.sent}`, received: `${example.received}` })})`}
          </div>
        )}
      </td>
    </tr>
  );
}

function Report({ session, report }: ReportProps): JSX.Element {
  const words = PLAYGROUND_STRINGS.fuzz;
  const { bits, members } = report;
  return (
    <>
      {bits && (
        <dl class="figures">
          {SIZES.map((size) => (
            <div key={size}>
              <dt>{words.sizes[size]}</dt>
              <dd>{STRINGS.bits.amount({ count: bits[size] })}</dd>
            </div>
          ))}
        </dl>
      )}
      <Verdict session={session} report={report} />
      {members.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{words.member}</th>
              <th>{words.arrives}</th>
            </tr>
          </thead>
          <tbody>
            {capped(members).map((member) => <MemberRow key={member.path} member={member} report={report} />)}
          </tbody>
        </table>
      )}
      <CapNotice items={members} />
    </>
  );
}

export function FuzzPane({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = PLAYGROUND_STRINGS.fuzz;
  const { fuzz } = session;
  const outcome = fuzz.isOfThisStruct.value ? fuzz.outcome.value : undefined;
  const isRunning = fuzz.isRunning.value;
  const isOutOfDate = outcome !== undefined && fuzz.isOutOfDate.value;
  return (
    <section id="fuzz" class="fuzz-pane" aria-label={STRINGS.sections.fuzz} aria-busy={isRunning}>
      <div class="pane-bar">
        <h2>{words.heading}</h2>
        {isOutOfDate && <span class="badge warning">{words.outOfDate}</span>}
        <select
          aria-label={words.runs}
          value={fuzz.runs.value}
          disabled={isRunning}
          onChange={({ currentTarget }) => fuzz.runs.value = Number(currentTarget.value)}
        >
          {FUZZ_RUNS.map((runs) => <option key={runs} value={runs}>{runs.toLocaleString(currentLanguage())}</option>)}
        </select>
        <button
          type="button"
          disabled={session.run.value.struct === undefined && !isRunning}
          onClick={() => isRunning ? fuzz.cancel() : fuzz.run()}
        >
          {isRunning ? words.stop : words.run}
        </button>
        <MaximiseButton pane="fuzz" />
      </div>
      <div class={classes("fuzz-report", isOutOfDate && "stale-checks")} aria-live="polite">
        {isRunning
          ? <progress aria-label={STRINGS.bits.running} max={fuzz.runs.value} value={fuzz.tried.value} />
          : outcome === undefined
          ? <p class="muted">{words.help({ runs: fuzz.runs.value })}</p>
          : outcome.kind !== "result"
          ? <p>{outcome.kind === "stuck" ? words.stuck : failureText(outcome)}</p>
          : outcome.result.fuzz
          ? <Report session={session} report={outcome.result.fuzz} />
          : <p>{words.didNotRun}</p>}
      </div>
    </section>
  );
}
