import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Highlight, isLinked } from "../../client/selection.ts";
import { STRINGS, timeText } from "../../client/strings.ts";
import type { PacketRecord } from "../../core/net/trace.ts";
import { CapNotice, capped, shortened } from "../caps.tsx";
import { classes, useRevealed } from "../pointing.ts";

const words = STRINGS.network;

export function PacketSummary({ packet }: { packet: PacketRecord }): JSX.Element {
  return (
    <span class="packet-summary">
      <span class="muted">{timeText(packet.sentMs)}</span>
      <span>{words.route({ from: packet.from, to: packet.to })}</span>
      {packet.arrivalMs === undefined && <span class="badge error">{words.lost}</span>}
      <strong>{STRINGS.bits.amount({ count: packet.bitCount })}</strong>
    </span>
  );
}

interface PacketListProps {
  readonly packets: readonly PacketRecord[];
  readonly shown: PacketRecord | undefined;
  readonly highlight: Highlight;
  readonly onChoose: (packet: PacketRecord) => void;
}

export function PacketList({ packets, shown, highlight: { target }, onChoose }: PacketListProps): JSX.Element {
  const [includesAcks, setIncludesAcks] = useState(false);
  const listed = packets.filter((packet) => includesAcks || packet.contents.length > 0 || packet === shown);
  const box = useRevealed<HTMLDivElement>('[aria-pressed="true"]', `${shown?.id} ${listed.length}`);
  // A field is named by its place in the packet on show, which means nothing in another.
  const isLit = ({ spans }: PacketRecord): boolean | undefined =>
    target && target.kind !== "field" && spans?.some((span) => isLinked(span, target));
  return (
    <section class="packets" aria-label={words.packets}>
      <div class="pane-bar">
        <h2>{words.packets}</h2>
        <label class="toggle">
          <input type="checkbox" checked={includesAcks} onChange={() => setIncludesAcks(!includesAcks)} />
          {words.includeAcks}
        </label>
      </div>
      <div class="packet-list result" ref={box}>
        {capped(listed).map((packet) => (
          <button
            key={packet.id}
            type="button"
            class={classes("plain packet", isLit(packet) && "lit")}
            aria-pressed={packet === shown}
            onClick={() => onChoose(packet)}
          >
            <PacketSummary packet={packet} />
            <span class="packet-contents">{shortened(packet.contents.join(", ")) || words.ackOnly}</span>
          </button>
        ))}
        {listed.length === 0 && <p class="muted">{words.noPackets}</p>}
        <CapNotice items={listed} />
      </div>
    </section>
  );
}
