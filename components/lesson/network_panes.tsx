import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import { lessonRun } from "../../client/lesson/lesson_run.ts";
import type { Exercise } from "../../core/course/format/lesson.ts";
import { LessonEditor } from "./lesson_editor.tsx";
import { OutcomePane } from "./stream_panes.tsx";
import { NetworkViews } from "../network/frame/network_views.tsx";
import { PacketInspector } from "../network/frame/packet_inspector.tsx";
import { useInspection } from "../network/frame/use_inspection.ts";

interface NetworkPanesProps {
  readonly session: LessonSession;
  readonly exercise: Exercise & { readonly kind: "network" };
}

/** A network lesson's editor, packet and views, which share one selection. */
export function NetworkPanes({ session, exercise }: NetworkPanesProps): JSX.Element {
  const { scenario, panes, actions, caption } = exercise;
  const isStale = session.isStale.value;
  const inspected = useInspection(useMemo(() => lessonRun(session), [session]), {
    selection: session.selection,
    isStale,
    isAboutRpcs: panes[0] === "rpcs",
    subject: scenario,
  });
  return (
    <>
      <LessonEditor session={session} highlight={inspected.highlight} />
      <PacketInspector {...inspected} isRunning={session.isRunning} isStale={isStale} />
      <OutcomePane session={session}>
        <NetworkViews
          {...inspected}
          panes={panes}
          actions={actions.map(({ label }) => label)}
          hasChecks
          caption={caption}
          suspect={session.suspectMachine.value}
        />
      </OutcomePane>
    </>
  );
}
