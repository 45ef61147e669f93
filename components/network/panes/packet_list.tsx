import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isLost } from "../../../client/network/lanes.ts";
import { carriesTarget, isNotable } from "../../../client/network/packet_choice.ts";
import { STRINGS, timeText } from "../../../client/strings/mod.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import { classes, useRevealed } from "../../common/pointing.ts";
import { contentsText } from "../drawing/packet_words.ts";
import type { PaneProps } from "./pane.ts";
import { windowAround, WindowNotice } from "../../common/windowed.tsx";

const words = STRINGS.packets;

export function PacketList({ inspection, trace, highlight }: PaneProps): JSX.Element {
  const [includesAcks, setIncludesAcks] = useState(false);
  const chosen = inspection.packet.value;
  const shown = useMemo(() => {
    const listed = trace.packets.filter((packet) => includesAcks || isNotable(packet) || packet === chosen);
    return windowAround(listed, listed.findIndex((packet) => packet === chosen));
  }, [trace, includesAcks, chosen]);
  const box = useRevealed<HTMLDivElement>('[aria-pressed="true"]', shown);
  return (
    <section class="packets" aria-label={words.list}>
      <label class="toggle">
        <input type="checkbox" checked={includesAcks} onChange={() => setIncludesAcks(!includesAcks)} />
        {trace.movement.predictions.length > 0 ? MOVEMENT_STRINGS.includeRoutine : words.includeAcks}
      </label>
      <div class="packet-list" ref={box}>
        {shown.items.map((packet) => (
          <button
            key={packet.id}
            type="button"
            class={classes("plain packet", carriesTarget(packet, highlight.target) && "lit")}
            aria-pressed={packet === chosen}
            onClick={() => inspection.goTo(packet)}
          >
            <span class="packet-summary">
              <span class="muted">{timeText(packet.sentMs)}</span>
              <span>{STRINGS.network.route(packet)}</span>
              <strong>{STRINGS.bits.amount({ count: packet.bitCount })}</strong>
            </span>
            <span class="packet-contents">
              {isLost(packet) && <span class="is-lost">{words.lost}</span>} {contentsText(packet)}
            </span>
          </button>
        ))}
        {shown.total === 0 && <p class="muted">{words.none}</p>}
        <WindowNotice shown={shown} />
      </div>
    </section>
  );
}
