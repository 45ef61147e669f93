import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Inspection } from "../../../client/network/inspection.ts";
import { isLost } from "../../../client/network/lanes.ts";
import { findPacket, isFilled } from "../../../client/network/packet_choice.ts";
import type { Highlight } from "../../../client/bits/selection.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { PacketRecord, Trace } from "../../../core/net/trace/trace.ts";
import { BitTotal } from "../../bits/bit_total.tsx";
import { BitView } from "../../bits/bit_view.tsx";
import { classes } from "../../common/pointing.ts";
import { singleClick } from "../../common/single_click.ts";
import { IconButton } from "../drawing/icons.tsx";
import { contentsText, fateText } from "../drawing/packet_words.ts";

const words = STRINGS.packets;

interface PacketHeadingProps {
  readonly inspection: Inspection;
  readonly packet: PacketRecord;
  /** Its size before the last change, if it was sent then. */
  readonly before: number | undefined;
}

function PacketHeading({ inspection, packet, before }: PacketHeadingProps): JSX.Element {
  const { experimenter } = inspection;
  const packets = inspection.trace.value?.packets ?? [];
  const neighbours = {
    previous: packets.findLast((other) => other.id < packet.id && isFilled(other)),
    next: packets.find((other) => other.id > packet.id && isFilled(other)),
  };
  const isLastWord = inspection.run.isSettled.value && packet.sentMs <= 0 &&
    !packets.some((other) => other.sentMs > 0 && isFilled(other));
  const isDropped = experimenter.hasDropped(packet);
  const toggleDrop = (): void => {
    inspection.show(packet);
    experimenter.toggleDrop(packet);
  };
  return (
    <div class="packet-heading result">
      <p class="packet-caption">
        <strong>{STRINGS.network.route(packet)}</strong>{" "}
        <span>{words.title({ ordinal: packet.ordinal })}, {STRINGS.bits.amount({ count: packet.bitCount })}</span>{" "}
        {before !== undefined && before !== packet.bitCount && (
          <span class="aside">{STRINGS.bits.was({ count: before })}</span>
        )}
      </p>
      <p class={classes("packet-fate", isLost(packet) && "is-lost")}>
        {fateText(packet)}
        {isLastWord && ` · ${words.nothingSince}`}
      </p>
      <div class="actions">
        {(["previous", "next"] as const).map((side) => (
          <IconButton
            key={side}
            icon={side}
            label={words[side]}
            isDisabled={!neighbours[side]}
            onClick={() => inspection.goTo(neighbours[side] ?? packet)}
          />
        ))}
        <button
          type="button"
          title={isDropped ? undefined : words.dropHelp}
          disabled={isLost(packet) && !isDropped}
          onClick={singleClick(toggleDrop)}
        >
          {isDropped ? words.restore : words.drop}
        </button>
      </div>
    </div>
  );
}

interface PacketInspectorProps {
  readonly inspection: Inspection;
  /** With its spans, if they are known. */
  readonly packet: PacketRecord | undefined;
  readonly previous: Trace | undefined;
  readonly highlight: Highlight;
  readonly isRunning: ReadonlySignal<boolean>;
  readonly isStale: boolean;
}

/** The run's total, and one packet down to its bits. */
export function PacketInspector(props: PacketInspectorProps): JSX.Element {
  const { inspection, packet, previous, highlight, isRunning, isStale } = props;
  const earlier = useMemo(() => {
    if (!packet || !previous) return undefined;
    const match = findPacket(previous.packets, packet);
    // If the earlier run did not send this packet, all its bits count as changed.
    return match?.sentMs === packet.sentMs ? match : { bitCount: 0, hex: "", spans: [] };
  }, [packet, previous]);
  return (
    <section id="bits" class="bits-pane" aria-label={STRINGS.sections.bits}>
      <BitTotal
        bitCount={inspection.trace.value?.totalBits}
        before={previous?.totalBits}
        scope={STRINGS.bits.ofRun}
        isRunning={isRunning}
        isStale={isStale}
      />
      {packet && <PacketHeading inspection={inspection} packet={packet} before={earlier?.bitCount || undefined} />}
      {packet && <BitView stream={packet} previous={earlier} highlight={highlight} />}
      {packet && !packet.spans && (
        <div class="unlabelled result">
          {!isStale && (
            <p class="muted">{inspection.details.hasTick(packet.tick) ? words.noLabels : STRINGS.network.fetching}</p>
          )}
          <p>{words.carries({ contents: contentsText(packet) })}</p>
        </div>
      )}
    </section>
  );
}
