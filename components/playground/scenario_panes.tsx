import type { JSX } from "preact";
import type { ScenarioSession } from "../../client/playground/scenario_session.ts";
import { EVERY_PANE, NetworkViews } from "../network/frame/network_views.tsx";
import { PacketInspector } from "../network/frame/packet_inspector.tsx";
import type { Inspected } from "../network/frame/use_inspection.ts";
import { ResultStrip } from "../bits/result_strip.tsx";
import { ExpectationsPane, scoreText } from "./expectations_pane.tsx";

/** The panes beside the editor while the workspace holds a scenario. */
export function ScenarioPanes(
  { scenario, inspected }: { scenario: ScenarioSession; inspected: Inspected },
): JSX.Element {
  const { outcomes, trace, isStale } = scenario.state.value;
  return (
    <>
      <ExpectationsPane outcomes={outcomes} inspection={inspected.inspection} highlight={inspected.highlight} />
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
