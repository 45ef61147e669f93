import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlaygroundSession } from "../client/playground/playground_session.ts";
import type { Example } from "../client/playground/workspace.ts";
import { STRINGS } from "../client/strings.ts";
import { DropZone } from "../components/playground/drop_zone.tsx";
import { FuzzPane } from "../components/playground/fuzz_pane.tsx";
import { PlaygroundEditor } from "../components/playground/playground_editor.tsx";
import { ReceiverPane } from "../components/playground/receiver_pane.tsx";
import { Toolbar } from "../components/playground/toolbar.tsx";
import { ValuesPane } from "../components/playground/values_pane.tsx";
import { WirePane } from "../components/playground/wire_pane.tsx";
import { classes } from "../components/pointing.ts";
import { ResultStrip } from "../components/result_strip.tsx";
import { useHighlight } from "../components/use_highlight.ts";

export interface PlaygroundProps {
  readonly base: string;
  readonly examples: readonly Example[];
}

export default function PlaygroundWorkbench({ base, examples }: PlaygroundProps): JSX.Element {
  const session = useMemo(() => new PlaygroundSession(examples, base), []);
  useLayoutEffect(() => session.start(), []);
  const { reception, isStale } = session.run.value;
  const highlight = useHighlight(session.selection, reception?.stream, isStale);
  const findingCount = session.findings.value.filter(({ severity }) => severity !== "note").length;
  return (
    <main class={classes("workbench playground", isStale && "stale")} aria-busy={session.isRunning.value}>
      <Toolbar session={session} />
      <PlaygroundEditor session={session} highlight={highlight} findingCount={findingCount} />
      <ValuesPane session={session} />
      <FuzzPane session={session} />
      <WirePane session={session} highlight={highlight} />
      <ReceiverPane session={session} highlight={highlight} />
      <ResultStrip
        bitCount={reception?.stream.bitCount}
        isStale={isStale}
        verdict={STRINGS.playground.findingCount({ count: findingCount })}
        sections={["editor", "values", "fuzz", "bits", "outcome"]}
      />
      <DropZone onDrop={(files) => session.addFiles(files)} />
    </main>
  );
}
