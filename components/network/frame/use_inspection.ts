import { useLayoutEffect, useMemo } from "preact/hooks";
import { haveSameBits } from "../../../client/bits/changed_bits.ts";
import { Inspection } from "../../../client/network/inspection.ts";
import type { NetworkRun } from "../../../client/network/network_run.ts";
import type { Highlight, Selection } from "../../../client/bits/selection.ts";
import type { PacketRecord, Trace } from "../../../core/net/trace/trace.ts";
import { useHighlight } from "../../bits/use_highlight.ts";
import { usePrevious } from "../../common/use_previous.ts";

export interface Inspected {
  readonly inspection: Inspection;
  readonly packet: PacketRecord | undefined;
  readonly previous: Trace | undefined;
  readonly highlight: Highlight;
}

function haveSameCosts(first: Trace, second: Trace): boolean {
  return first.work.comparisons === second.work.comparisons &&
    first.work.actorsConsidered === second.work.actorsConsidered &&
    first.packets.length === second.packets.length &&
    first.packets.every((packet, index) => haveSameBits(packet, second.packets[index]));
}

interface InspectionOptions {
  readonly selection: Selection;
  readonly isStale: boolean;
  readonly isAboutRpcs: boolean;
  /** What is being run. Runs of different subjects are not compared. */
  readonly subject: unknown;
}

/** The state that the editor, the packet inspector and the views of a run share. */
export function useInspection(
  run: NetworkRun,
  { selection, isStale, isAboutRpcs, subject }: InspectionOptions,
): Inspected {
  const inspection = useMemo(() => new Inspection(run, isAboutRpcs), [run, subject]);
  useLayoutEffect(() => inspection.start(), [inspection]);
  const found = inspection.packet.value && inspection.details.labelled(inspection.packet.value);
  // The last run's packet stays until this run has sent its own. Drawing one from the set-up meanwhile would flicker.
  const shown = useMemo((): { packet?: PacketRecord } => ({}), [inspection]);
  if (!shown.packet || !inspection.isShortOfPacket.value) shown.packet = found;
  const { packet } = shown;
  const previous = usePrevious(run.trace.value, inspection.isWhole.value, subject, haveSameCosts);
  return { inspection, packet, previous, highlight: useHighlight(selection, packet, isStale) };
}
