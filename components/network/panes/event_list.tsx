import type { ComponentChildren, JSX } from "preact";
import { lineOf, type SourceLine } from "../../../client/bits/selection.ts";
import { timeText } from "../../../client/strings/mod.ts";
import { classes, pointsAt, useRevealed } from "../../common/pointing.ts";
import type { PaneProps } from "./pane.ts";
import { windowAround, WindowNotice } from "../../common/windowed.tsx";

export type TimedEvent = Partial<SourceLine> & { readonly timeMs: number };

interface EventListProps<Event> extends Pick<PaneProps, "inspection" | "highlight"> {
  readonly events: readonly Event[];
  readonly class: string;
  readonly empty: string;
  readonly heading?: ComponentChildren;
  /** By default a click moves the cursor to the event. */
  readonly onPick?: (event: Event) => void;
  readonly children: (event: Event) => ComponentChildren;
}

/** Events in order of time, each linked to its moment and to its line. A rule stands where the cursor is. */
export function EventList<Event extends TimedEvent>(props: EventListProps<Event>): JSX.Element {
  const { events, inspection: { cursor }, highlight, onPick = ({ timeMs }): void => cursor.seek(timeMs) } = props;
  const isAtEnd = cursor.isAtEnd.value;
  const lastPast = events.findLastIndex(({ timeMs }) => timeMs <= cursor.timeMs.value);
  // While the cursor is at the end of the run, the list shows its first events.
  const shown = windowAround(events, isAtEnd ? 0 : lastPast);
  const box = useRevealed<HTMLDivElement>(".is-latest", isAtEnd ? undefined : lastPast);
  return (
    <div class={classes("events", props.class)} ref={box}>
      {events.length === 0 ? <p class="muted">{props.empty}</p> : props.heading}
      <ol start={shown.start + 1}>
        {shown.items.map((event, offset) => {
          const index = shown.start + offset;
          const line = lineOf(event);
          return (
            <li
              key={index}
              class={classes(
                index > lastPast && "is-future",
                index === lastPast && !isAtEnd && "is-latest",
                highlight.hasLine(line) && "lit",
              )}
              {...line && pointsAt(highlight, { kind: "line", ...line })}
            >
              <button type="button" class="plain" onClick={() => onPick(event)}>
                <span class="event-time">{timeText(event.timeMs)}</span>
                {props.children(event)}
              </button>
            </li>
          );
        })}
      </ol>
      <WindowNotice shown={shown} />
    </div>
  );
}
