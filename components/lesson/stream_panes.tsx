import type { ComponentChildren, JSX } from "preact";
import type { Stream } from "../../client/bits/bit_layout.ts";
import { haveSameBits } from "../../client/bits/changed_bits.ts";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { BitTotal } from "../bits/bit_total.tsx";
import { BitView } from "../bits/bit_view.tsx";
import { LessonEditor } from "./lesson_editor.tsx";
import { useHighlight } from "../bits/use_highlight.ts";
import { usePrevious } from "../common/use_previous.ts";

/** The pane that shows what was received. It is hidden until the learner has made the lesson's prediction. */
export function OutcomePane(
  { session, children }: { session: LessonSession; children: ComponentChildren },
): JSX.Element {
  return (
    <div id="outcome" class="outcome">
      <div class="outcome-panes" inert={session.isPredicting.value}>{children}</div>
      {session.isPredicting.value && (
        <div class="veil">
          <p>{STRINGS.prediction.veil}</p>
          <button type="button" onClick={() => session.prediction.value = "skipped"}>
            {STRINGS.prediction.reveal}
          </button>
        </div>
      )}
    </div>
  );
}

interface StreamPanesProps {
  readonly session: LessonSession;
  readonly stream: Stream | undefined;
  /** Says what the headline total counts. */
  readonly scope: string;
  /** Draws the contents of the outcome pane. */
  readonly children: (highlight: Highlight) => ComponentChildren;
}

/** The editor, a struct's bits and the outcome, which share one selection. */
export function StreamPanes({ session, stream, scope, children }: StreamPanesProps): JSX.Element {
  const { selection, isRunning } = session;
  const result = session.result.value;
  const isStale = session.isStale.value;
  const highlight = useHighlight(selection, stream, isStale);
  const previous = usePrevious(stream, true, session, haveSameBits);
  return (
    <>
      <LessonEditor session={session} highlight={highlight} />
      <section id="bits" class="bits-pane" aria-label={STRINGS.sections.bits}>
        <BitTotal
          bitCount={result?.bitCount}
          before={previous?.bitCount}
          scope={scope}
          isRunning={isRunning}
          isStale={isStale}
        />
        {stream && <BitView stream={stream} previous={previous} highlight={highlight} />}
      </section>
      <OutcomePane session={session}>{children(highlight)}</OutcomePane>
    </>
  );
}
