import type { JSX } from "preact";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { ResultStrip } from "../bits/result_strip.tsx";
import { FuzzPane } from "./fuzz_pane.tsx";
import { ReceiverPane } from "./receiver_pane.tsx";
import { ValuesPane } from "./values_pane.tsx";
import { WirePane } from "./wire_pane.tsx";

/** The panes beside the editor while a struct's serializer is run. */
export function StructPanes({ session, highlight }: { session: PlaygroundSession; highlight: Highlight }): JSX.Element {
  const { reception, isStale } = session.run.value;
  return (
    <>
      <ValuesPane session={session} />
      <FuzzPane session={session} />
      <WirePane session={session} highlight={highlight} />
      <ReceiverPane session={session} highlight={highlight} />
      <ResultStrip
        bitCount={reception?.stream.bitCount}
        isStale={isStale}
        verdict={STRINGS.playground.findingCount({ count: session.findingCount.value })}
        sections={["editor", "values", "fuzz", "bits", "outcome"]}
      />
    </>
  );
}
