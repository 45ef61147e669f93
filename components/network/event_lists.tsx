import type { ComponentChildren, JSX } from "preact";
import { type Highlight, lineOf } from "../../client/selection.ts";
import { STRINGS, timeText } from "../../client/strings.ts";
import type { LogLine, RpcEvent } from "../../core/net/trace.ts";
import { CapNotice, capped, shortened } from "../caps.tsx";
import { classes, pointsAt } from "../pointing.ts";

const words = STRINGS.network;
const MOST_INDENTS = 6;
const OUTCOME_BADGES: Readonly<Record<RpcEvent["outcome"], string>> = {
  "sent": "badge",
  "ran": "badge good",
  "dropped": "badge warning",
  "failed validation": "badge error",
  "closed connection": "badge error",
};

interface EventListProps<Event> {
  readonly events: readonly Event[];
  readonly highlight: Highlight;
}

/** Events in order of time, each linked to the line that caused it. */
function EventList<Event extends LogLine | RpcEvent>(
  { events, highlight, empty, children }: EventListProps<Event> & {
    readonly empty: string;
    readonly children: (event: Event) => ComponentChildren;
  },
): JSX.Element {
  if (events.length === 0) return <p class="muted">{empty}</p>;
  return (
    <>
      <ol class="events">
        {capped(events).map((event, index) => {
          const line = lineOf(event);
          return (
            <li
              key={index}
              class={classes(line && "pointable", highlight.hasLine(line) && "lit")}
              {...line && pointsAt(highlight, { kind: "line", ...line })}
            >
              <span class="muted">{timeText(event.timeMs)}</span>
              {line ? <button type="button" class="plain">{event.machine}</button> : <span>{event.machine}</span>}
              {children(event)}
            </li>
          );
        })}
      </ol>
      <CapNotice items={events} />
    </>
  );
}

export function RpcChain(props: EventListProps<RpcEvent>): JSX.Element {
  return (
    <EventList {...props} empty={words.noRpcs}>
      {({ object, name, outcome, detail, depth }) => (
        <div class={depth > 0 ? "nested" : undefined} style={{ "--depth": Math.min(depth, MOST_INDENTS) }}>
          <code>{object}.{name}</code> <span class={OUTCOME_BADGES[outcome]}>{words.outcomes[outcome]}</span>{" "}
          <span class="muted">{detail}</span>
        </div>
      )}
    </EventList>
  );
}

export function Log(props: EventListProps<LogLine>): JSX.Element {
  return (
    <EventList {...props} empty={words.emptyLog}>
      {({ level, text }) => <samp class={`log-${level}`}>{shortened(text)}</samp>}
    </EventList>
  );
}
