import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlaygroundSession } from "../client/playground/playground_session.ts";
import type { PlaygroundExample } from "../client/playground/workspace.ts";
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
}

export default function PlaygroundWorkbench({ base, examples }: PlaygroundProps): JSX.Element {
  const session = useMemo(() => new PlaygroundSession(examples, base), []);
  useLayoutEffect(() => session.start(), []);
  const { scenario, selection } = session;
  const { isStale } = session.shownRun.value;
  const isScenario = session.isScenario.value;
  const structHighlight = useHighlight(selection, session.run.value.reception?.stream, isStale);
  const inspected = useInspection(scenario, {
    selection,
    isStale,
    isAboutRpcs: false,
    subject: session.openings.value,
  });
  return (
    <Workbench
      layout={isScenario ? "scenario" : "struct"}
      isStale={isStale}
      isBusy={isScenario ? scenario.isRunning.value : session.isRunning.value}
    >
      <ShareButton shared={() => session.shared()} />
      <Toolbar session={session} />
      <PlaygroundEditor session={session} highlight={isScenario ? inspected.highlight : structHighlight} />
      {isScenario
        ? <ScenarioPanes key={session.openings.value} session={session} inspected={inspected} />
        : <StructPanes session={session} highlight={structHighlight} />}
      <DropZone onDrop={(files) => session.addFiles(files)} />
    </Workbench>
  );
}
