import type { ComponentChildren, JSX } from "preact";
import type { Stream } from "../client/bit_layout.ts";
import type { LessonSession } from "../client/lesson_session.ts";
import type { Highlight } from "../client/selection.ts";
import { STRINGS } from "../client/strings.ts";
import { BitTotal } from "./bits/bit_total.tsx";
import { BitView } from "./bits/bit_view.tsx";
import { LessonEditor } from "./editor/lesson_editor.tsx";
import { useHighlight } from "./use_highlight.ts";

interface StreamPanesProps {
  readonly session: LessonSession;
  readonly stream: Stream | undefined;
  /** Says what the headline total counts. */
  readonly scope: string;
  readonly caption?: ComponentChildren;
  /** Draws what came of the bits. */
  readonly children: (highlight: Highlight) => ComponentChildren;
}

/** The editor, the bits and the outcome, which share one selection. */
export function StreamPanes({ session, stream, scope, caption, children }: StreamPanesProps): JSX.Element {
  const { selection, isRunning } = session;
  const { result, isStale } = session.run.value;
  const highlight = useHighlight(selection, stream, isStale);
  return (
    <>
      <LessonEditor session={session} highlight={highlight} />
      <section id="bits" class="bits-pane" aria-label={STRINGS.sections.bits}>
        <BitTotal bitCount={result?.bitCount} scope={scope} isRunning={isRunning.value} isStale={isStale} />
        {caption}
        {stream && <BitView stream={stream} highlight={highlight} />}
      </section>
      <div id="outcome" class="outcome">
        <div class="outcome-panes" inert={session.isPredicting.value}>{children(highlight)}</div>
        {session.isPredicting.value && (
          <div class="veil">
            <p>{STRINGS.prediction.veil}</p>
            <button type="button" onClick={() => session.prediction.value = "skipped"}>
              {STRINGS.prediction.reveal}
            </button>
          </div>
        )}
      </div>
    </>
  );
}
