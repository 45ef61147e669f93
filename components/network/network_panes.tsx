import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { LessonSession } from "../../client/lesson_session.ts";
import { findPacket, openingPacket, type PacketChoice } from "../../client/packet_choice.ts";
import { carries, type Member } from "../../client/selection.ts";
import { STRINGS } from "../../client/strings.ts";
import type { Exercise } from "../../core/course/lesson.ts";
import { StreamPanes } from "../stream_panes.tsx";
import { PacketList, PacketSummary } from "./packet_list.tsx";
import { WorldView } from "./world_view.tsx";

interface NetworkPanesProps {
  readonly session: LessonSession;
  readonly exercise: Exercise & { readonly kind: "network" };
}

export function NetworkPanes({ session, exercise: { panes, caption } }: NetworkPanesProps): JSX.Element {
  const focus = panes[0] === "rpcs" ? "rpcs" : "properties";
  const trace = session.run.value.result?.trace;
  const packets = trace?.packets ?? [];
  const [chosen, choose] = useState<PacketChoice>();
  // The opening packet is picked once, so that an edit shows how that same packet changes.
  const opening = useRef<PacketChoice>();
  opening.current ??= openingPacket(packets, focus);
  const choice = chosen ?? opening.current;
  const packet = (choice && findPacket(packets, choice)) ?? openingPacket(packets, focus);

  const follow = (member: Member, client: string): void => {
    const carriers = packets.filter(({ to, spans }) => to === client && spans?.some((span) => carries(span, member)));
    if (packet === undefined || !carriers.includes(packet)) choose(carriers.at(-1) ?? chosen);
  };
  const packetCaption = packet && (
    <p class="packet-caption result">
      {STRINGS.network.packet} <PacketSummary packet={packet} />
    </p>
  );
  return (
    <StreamPanes session={session} stream={packet} scope={STRINGS.bits.ofRun} caption={packetCaption}>
      {(highlight) =>
        trace && (
          <>
            <WorldView trace={trace} focus={focus} caption={caption} highlight={highlight} onFollow={follow} />
            <PacketList packets={packets} shown={packet} highlight={highlight} onChoose={choose} />
          </>
        )}
    </StreamPanes>
  );
}
