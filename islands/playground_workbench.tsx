import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlaygroundSession } from "../client/playground/playground_session.ts";
import type { PlaygroundExample } from "../client/playground/workspace.ts";
import { lessonUrl } from "../client/site/urls.ts";
import { AuditPanes } from "../components/audit/audit_panes.tsx";
import { useInspection } from "../components/network/frame/use_inspection.ts";
import { DropZone } from "../components/playground/drop_zone.tsx";
import { PlaygroundEditor } from "../components/playground/playground_editor.tsx";
import { ScenarioPanes } from "../components/playground/scenario_panes.tsx";
import { StructPanes } from "../components/playground/struct_panes.tsx";
import { Toolbar } from "../components/playground/toolbar.tsx";
import { Workbench } from "../components/layout/workbench.tsx";
import { ShareButton } from "../components/site/share_button.tsx";
import { useHighlight } from "../components/bits/use_highlight.ts";

export interface PlaygroundProps {
  readonly base: string;
  readonly examples: readonly PlaygroundExample[];
  /** For the links from findings. */
  readonly lessons: readonly { readonly id: string; readonly title: string }[];
}

export default function PlaygroundWorkbench({ base, examples, lessons }: PlaygroundProps): JSX.Element {
  const session = useMemo(() => new PlaygroundSession(examples, base), []);
  useLayoutEffect(() => session.start(), []);
  const { scenario, selection } = session;
  const { isStale } = session.shownRun.value;
  const mode = session.mode.value;
  const lessonLinks = useMemo(
    () => new Map(lessons.map(({ id, title }) => [id, { url: lessonUrl(base, id), title }])),
    [],
  );
  const structHighlight = useHighlight(
    selection,
    mode === "struct" ? session.run.value.reception?.stream : undefined,
    isStale,
  );
  const inspected = useInspection(scenario, {
    selection,
    isStale,
    isAboutRpcs: false,
    subject: session.openings.value,
  });
  return (
    <Workbench
      layout={mode}
      isStale={isStale}
      isBusy={{ audit: session.audit, struct: session, scenario }[mode].isRunning.value}
    >
      <ShareButton shared={() => session.shared()} />
      <Toolbar session={session} />
      <PlaygroundEditor session={session} highlight={mode === "scenario" ? inspected.highlight : structHighlight} />
      {mode === "audit" && <AuditPanes key={session.open.id.value} session={session} lessons={lessonLinks} />}
      {mode === "struct" && <StructPanes session={session} highlight={structHighlight} />}
      {mode === "scenario" && <ScenarioPanes key={session.openings.value} session={session} inspected={inspected} />}
      <DropZone onDrop={(files) => session.addFiles(files)} />
    </Workbench>
  );
}
