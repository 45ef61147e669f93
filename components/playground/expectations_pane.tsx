import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Highlight } from "../../client/bits/selection.ts";
import { diagnosticKind } from "../../client/editor/diagnostic_kinds.ts";
import type { Inspection } from "../../client/network/inspection.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { PLAYGROUND_STRINGS } from "../../client/strings/playground_strings.ts";
import { phraseText } from "../../client/strings/wording.ts";
import { takesOf } from "../../core/play/recording.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import type { StepOutcome } from "../../core/scenario/mod.ts";
import { shortened } from "../common/caps.tsx";
import { CodeSentence } from "../common/code_sentence.tsx";
import { EventList } from "../network/panes/event_list.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";
import { PlaceLink } from "../project/place_link.tsx";
import { AssumptionList } from "./assumption_list.tsx";

const words = PLAYGROUND_STRINGS.expectations;

export function scoreText(outcomes: readonly StepOutcome[]): string {
  return words.score({ passed: outcomes.filter(({ passed }) => passed).length, total: outcomes.length });
}

interface ExpectationsPaneProps {
  readonly session: PlaygroundSession;
  readonly inspection: Inspection;
  readonly highlight: Highlight;
}

/** How each check of the scenario came out, with its line and its moment, and on a second tab what the run assumed. */
export function ExpectationsPane({ session, inspection, highlight }: ExpectationsPaneProps): JSX.Element {
  const { outcomes, diagnostics, trace } = session.scenario.state.value;
  const fault = trace ? undefined : diagnostics.find(({ severity }) => severity === "error");
  const assumptions = session.scenario.assumptions.value;
  const unsettled = assumptions.filter(({ given }) => given === undefined).length;
  const allHold = outcomes.every(({ passed }) => passed);
  const [chosen, choose] = useState<"expectations" | "assumptions">();
  const tab = chosen ?? (outcomes.length === 0 && assumptions.length > 0 ? "assumptions" : "expectations");
  return (
    <section id="checks" class="expectations-pane" aria-label={words.heading}>
      <div class="pane-bar tabbed">
        <div class="file-tabs">
          <button
            type="button"
            class="plain"
            aria-pressed={tab === "expectations"}
            onClick={() => choose("expectations")}
          >
            {words.heading}
            {outcomes.length > 0 && (
              <span class={allHold ? "badge good result" : "badge error result"}>{scoreText(outcomes)}</span>
            )}
          </button>
          {(assumptions.length > 0 || tab === "assumptions") && (
            <button
              type="button"
              class="plain"
              aria-pressed={tab === "assumptions"}
              onClick={() => choose("assumptions")}
            >
              {PROJECT_STRINGS.assumptions.heading}
              <span class={unsettled > 0 ? "badge warning" : "badge"}>{assumptions.length}</span>
            </button>
          )}
        </div>
        <MaximiseButton pane="checks" />
      </div>
      {tab === "assumptions" && (
        <AssumptionList
          session={session}
          assumptions={assumptions}
          onFocus={() => choose(tab)}
        />
      )}
      {tab === "expectations" && fault && (
        <p class="run-fault">
          <span class="badge error">{diagnosticKind(fault)}</span> <CodeSentence text={shortened(fault.message)} />{" "}
          <PlaceLink at={fault} onJump={session.jumpTo} />
        </p>
      )}
      {tab === "expectations" && inspection.trace.value && (
        <EventList
          class="expectations result"
          events={outcomes}
          empty={inspection.run.isSettled.value
            ? words[takesOf(inspection.run.experiment.value).length > 0 ? "played" : "none"]
            : ""}
          {...{ inspection, highlight }}
        >
          {({ passed, phrase }) => (
            <span>
              <span class={passed ? "badge good" : "badge error"}>{passed ? words.holds : words.fails}</span>{" "}
              <CodeSentence text={shortened(phraseText(phrase))} />
            </span>
          )}
        </EventList>
      )}
    </section>
  );
}
