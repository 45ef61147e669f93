import type { JSX } from "preact";
import type { Highlight } from "../../client/bits/selection.ts";
import type { Inspection } from "../../client/network/inspection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { StepOutcome } from "../../core/scenario/mod.ts";
import { shortened } from "../common/caps.tsx";
import { CodeSentence } from "../common/code_sentence.tsx";
import { EventList } from "../network/panes/event_list.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";

const words = STRINGS.expectations;

export function scoreText(outcomes: readonly StepOutcome[]): string {
  return words.score({ passed: outcomes.filter(({ passed }) => passed).length, total: outcomes.length });
}

interface ExpectationsPaneProps {
  readonly outcomes: readonly StepOutcome[];
  readonly inspection: Inspection;
  readonly highlight: Highlight;
}

/** How each check of the scenario came out. Each leads to its line and its moment. */
export function ExpectationsPane({ outcomes, inspection, highlight }: ExpectationsPaneProps): JSX.Element {
  const allHold = outcomes.every(({ passed }) => passed);
  return (
    <section id="checks" class="expectations-pane" aria-label={words.heading}>
      <div class="pane-bar">
        <h2>{words.heading}</h2>
        {outcomes.length > 0 && (
          <span class={allHold ? "badge good result" : "badge error result"}>{scoreText(outcomes)}</span>
        )}
        <MaximiseButton pane="checks" />
      </div>
      {inspection.trace.value && (
        <EventList
          class="expectations result"
          events={outcomes}
          empty={inspection.run.isSettled.value ? words.none : ""}
          {...{ inspection, highlight }}
        >
          {({ passed, message }) => (
            <span>
              <span class={passed ? "badge good" : "badge error"}>{passed ? words.holds : words.fails}</span>{" "}
              <CodeSentence text={shortened(message)} />
            </span>
          )}
        </EventList>
      )}
    </section>
  );
}
