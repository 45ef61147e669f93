import type { JSX } from "preact";
import { STRINGS } from "../../../client/strings/mod.ts";
import { shortened } from "../../common/caps.tsx";
import { EventList } from "./event_list.tsx";
import type { PaneProps } from "./pane.ts";

export function LogPane(pane: PaneProps): JSX.Element {
  return (
    <EventList {...pane} class="log" events={pane.trace.log} empty={STRINGS.network.emptyLog}>
      {({ machine, level, text }) => (
        <>
          <span>{machine}</span>
          <samp class={`log-${level}`}>{shortened(text)}</samp>
        </>
      )}
    </EventList>
  );
}
