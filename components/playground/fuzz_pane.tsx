import type { JSX } from "preact";
import { diagnosticKind, failureText } from "../../client/editor/diagnostic_kinds.ts";
import { FUZZ_RUNS } from "../../client/playground/fuzz_session.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { currentLanguage, STRINGS } from "../../client/strings/mod.ts";
import type { FuzzReport } from "../../core/serializer/mod.ts";
import type { JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { classes } from "../common/pointing.ts";

const SIZES = ["least", "mean", "greatest"] as const;

interface ReportProps {
  readonly session: PlaygroundSession;
  readonly report: FuzzReport;
}

function Members({ members }: { members: JsonObject }): JSX.Element {
  if (Object.keys(members).length === 0) return <>{STRINGS.fuzz.defaults}</>;
  return <code>{shortened(JSON.stringify(members))}</code>;
}

function Verdict({ session, report: { runs, completed, failure } }: ReportProps): JSX.Element {
  const words = STRINGS.fuzz;
  if (failure === undefined) {
    if (completed === 0) return <p>{words.noneCompleted({ count: runs })}</p>;
    return <p>{words.passed({ count: completed })} {completed < runs && words.notRun({ others: runs - completed })}</p>;
  }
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

function Report({ session, report }: ReportProps): JSX.Element {
  const words = STRINGS.fuzz;
  const { bits, roundingErrors } = report;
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
      {roundingErrors.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{words.rounded}</th>
              <th>{words.greatestError}</th>
            </tr>
          </thead>
          <tbody>
            {capped(roundingErrors).map(({ path, greatest }) => (
              <tr key={path}>
                <th scope="row">{path}</th>
                <td>{greatest}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <CapNotice items={roundingErrors} />
    </>
  );
}

export function FuzzPane({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.fuzz;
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
