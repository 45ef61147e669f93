import type { JSX } from "preact";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { EVERY_PANE, NetworkViews } from "../network/frame/network_views.tsx";
import { PacketInspector } from "../network/frame/packet_inspector.tsx";
import type { Inspected } from "../network/frame/use_inspection.ts";
import { ResultStrip } from "../bits/result_strip.tsx";
import { ExpectationsPane, scoreText } from "./expectations_pane.tsx";

/** The panes beside the editor while the workspace holds a scenario. */
export function ScenarioPanes(
  { session, inspected }: { session: PlaygroundSession; inspected: Inspected },
): JSX.Element {
  const { scenario } = session;
  const { outcomes, trace, isStale } = scenario.state.value;
  return (
    <>
      <ExpectationsPane session={session} inspection={inspected.inspection} highlight={inspected.highlight} />
      <PacketInspector {...inspected} isRunning={scenario.isRunning} isStale={isStale} />
      <div id="outcome" class="outcome">
        <NetworkViews {...inspected} panes={EVERY_PANE} leading={scenario.leading.value} />
      </div>
      <ResultStrip
        bitCount={trace?.totalBits}
        isStale={isStale}
        verdict={scoreText(outcomes)}
        sections={["editor", "checks", "bits", "outcome"]}
      />
    </>
  );
}
