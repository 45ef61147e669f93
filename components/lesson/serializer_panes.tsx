import type { JSX } from "preact";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { Exercise } from "../../core/course/format/lesson.ts";
import { StreamPanes } from "./stream_panes.tsx";
import { ComparisonTable } from "../values/comparison_table.tsx";
import { ValueForm } from "../values/value_form.tsx";
import { MaximiseButton } from "../layout/maximise.tsx";

interface SerializerPanesProps {
  readonly session: LessonSession;
  readonly exercise: Exercise & { readonly kind: "serializer" };
}

export function SerializerPanes({ session, exercise }: SerializerPanesProps): JSX.Element {
  const trip = session.result.value?.serializer?.trip;
  const form = (
    <ValueForm
      struct={session.struct.value}
      examples={exercise.examples}
      value={session.value.value}
      into={session.into.value}
      onChange={(value) => session.send(value)}
    />
  );
  return (
    <StreamPanes session={session} stream={trip} scope={STRINGS.bits.ofStruct({ struct: exercise.struct })}>
      {(highlight) => (
        <>
          {form}
          <div id="received" class="received">
            <ComparisonTable members={trip?.members ?? []} highlight={highlight} />
            <MaximiseButton pane="received" />
          </div>
        </>
      )}
    </StreamPanes>
  );
}
