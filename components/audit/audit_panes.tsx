import type { JSX } from "preact";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import { SummaryStrip } from "../bits/result_strip.tsx";
import { ClassesPane } from "./classes_pane.tsx";
import type { LessonLinks } from "./finding_card.tsx";
import { FindingsPane } from "./findings_pane.tsx";

/** The panes beside the editor while the code is audited. */
export function AuditPanes({ session, lessons }: { session: PlaygroundSession; lessons: LessonLinks }): JSX.Element {
  const { report, isRunning } = session.audit;
  const verdict = report.value
    ? STRINGS.playground.findingCount({ count: session.findingCount.value })
    : STRINGS.bits.noResult;
  return (
    <>
      <FindingsPane session={session} lessons={lessons} />
      <ClassesPane session={session} />
      <SummaryStrip
        summary={isRunning.value ? PROJECT_STRINGS.audit.running : verdict}
        sections={["editor", "findings", "classes"]}
      />
    </>
  );
}
