import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Inspection } from "../../../client/network/inspection.ts";
import { clientsOf } from "../../../client/network/lanes.ts";
import type { Highlight } from "../../../client/bits/selection.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { Pane } from "../../../core/course/format/lesson.ts";
import type { Trace } from "../../../core/net/trace/trace.ts";
import { shortened } from "../../common/caps.tsx";
import { classes } from "../../common/pointing.ts";
import { useIsPhone } from "../../common/use_size.ts";
import { MaximiseButton } from "../../layout/maximise.tsx";
import { ActionButtons, Console, InterventionList } from "../controls/interventions.tsx";
import { LogPane } from "../panes/log_pane.tsx";
import { type LoadPane, usePane } from "./use_pane.tsx";
import { onKeys } from "../drawing/time_marks.tsx";
import { Transport } from "../controls/transport.tsx";

const words = STRINGS.network;

/** The console is a line under whichever view is open, and not a view itself. */
type View = Exclude<Pane, "console">;

interface ViewKind {
  /** Downloads the view. A lesson opens few of them. */
  readonly load: LoadPane;
  /** How many clients fit side by side, on a wide screen and on a phone. */
  readonly room?: { readonly wide: number; readonly phone: number };
}

/** In the order of the playground's tabs. */
const VIEWS: Readonly<Record<View, ViewKind>> = {
  machines: {
    load: async () => (await import("../panes/machines_pane.tsx")).MachinesPane,
    room: { wide: 4, phone: 1 },
  },
  properties: {
    load: async () => (await import("../panes/property_grid.tsx")).PropertyGrid,
    room: { wide: 4, phone: 1 },
  },
  rpcs: { load: async () => (await import("../panes/sequence_pane.tsx")).SequencePane, room: { wide: 4, phone: 3 } },
  timeline: { load: async () => (await import("../panes/timeline_pane.tsx")).TimelinePane },
  map: { load: async () => (await import("../panes/map_pane.tsx")).MapPane, room: { wide: 3, phone: 1 } },
  movement: { load: async () => (await import("../panes/movement_pane.tsx")).MovementPane },
  play: { load: async () => (await import("../play/play_pane.tsx")).PlayPane, room: { wide: 3, phone: 1 } },
  bandwidth: { load: async () => (await import("../panes/bandwidth_pane.tsx")).BandwidthPane },
  work: { load: async () => (await import("../panes/work_pane.tsx")).WorkPane },
  log: { load: () => Promise.resolve(LogPane) },
};

export const EVERY_PANE: readonly Pane[] = [...Object.keys(VIEWS) as View[], "console"];

/** How many lines the log has, and whether any is a warning or worse. */
function LogBadge({ trace }: { trace: Trace | undefined }): JSX.Element | null {
  if (!trace?.log.length) return null;
  const isAlarming = trace.log.some(({ level }) => level !== "log");
  return <span class={classes("badge", isAlarming && "warning")}>{isAlarming && "! "}{trace.log.length}</span>;
}

function chunks<Item>(items: readonly Item[], size: number): (readonly Item[])[] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, index) => items.slice(index * size, (index + 1) * size),
  );
}

interface NetworkViewsProps {
  readonly inspection: Inspection;
  readonly highlight: Highlight;
  readonly previous: Trace | undefined;
  readonly panes: readonly Pane[];
  /** The view that is open to begin with, if not the first. */
  readonly leading?: Pane;
  /** The labels of the buttons that act in the world. */
  readonly actions?: readonly string[];
  /** Whether the page has checks, which run apart from this run. */
  readonly hasChecks?: boolean;
  readonly caption?: string;
  readonly suspect?: string;
}

/** The views of a run, one at a time, between the controls that they share. */
export function NetworkViews(props: NetworkViewsProps): JSX.Element {
  const { inspection, highlight, previous, panes, actions = [], caption, leading, suspect } = props;
  const { experimenter } = inspection;
  const trace = inspection.trace.value;
  const listed = panes.filter((pane) => pane !== "console");
  const views: readonly View[] = listed.length > 0 ? listed : ["machines"];
  const chosen = inspection.run.chosenView.value;
  const choose = (name: View | undefined): void => void (inspection.run.chosenView.value = name);
  const view = views.find((name) => name === (chosen ?? leading)) ?? views[0];
  const [wantedClient, wantClient] = useState<string>();
  useLayoutEffect(() => wantClient(suspect), [suspect]);

  const { load, room } = VIEWS[view];
  const Component = usePane(load);
  const isPhone = useIsPhone();
  const allClients = trace ? clientsOf(trace) : [];
  const groups = room ? chunks(allClients, isPhone ? room.phone : room.wide) : [allClients];
  const clients = groups.find((group) => group.some((name) => name === wantedClient)) ?? groups[0] ?? [];
  const gone = trace?.machines.filter(({ connected, hasLeft }) => !connected && !hasLeft).map(({ name }) => name) ?? [];
  const turnTo = (index: number): void => {
    const next = views.at(index % views.length);
    choose(next);
    document.getElementById(`view-${next}`)?.focus();
  };
  const at = views.indexOf(view);
  return (
    <section class="network-views" aria-label={words.views}>
      <Transport inspection={inspection} hasChecks={props.hasChecks ?? false}>
        <MaximiseButton pane="outcome" offer={words.enlarge} />
      </Transport>
      <div class="view-bar">
        <div
          class="view-tabs"
          role="tablist"
          aria-label={words.views}
          onKeyDown={onKeys({
            ArrowLeft: () => turnTo(at - 1),
            ArrowRight: () => turnTo(at + 1),
            Home: () => turnTo(0),
            End: () => turnTo(-1),
          })}
        >
          {views.map((name) => (
            <button
              key={name}
              id={`view-${name}`}
              type="button"
              class="plain"
              role="tab"
              aria-selected={name === view}
              aria-controls="view"
              tabIndex={name === view ? 0 : -1}
              onClick={() => choose(name)}
            >
              {words.panes[name]} {name === "log" && <LogBadge trace={trace} />}
            </button>
          ))}
        </div>
        {gone.length > 0 && (
          <span class="badge error result">{words.lostConnections({ names: shortened(gone.join(", ")) })}</span>
        )}
        {groups.length > 1 && (
          <select
            aria-label={words.shownClients}
            value={clients[0]}
            onChange={({ currentTarget }) => wantClient(currentTarget.value)}
          >
            {groups.map(([first, ...rest]) => (
              <option key={first} value={first}>
                {rest.length > 0 ? words.clientRange({ first, last: rest[rest.length - 1] }) : first}
              </option>
            ))}
          </select>
        )}
        <ActionButtons experimenter={experimenter} actions={actions} />
      </div>
      <div id="view" class="view result" role="tabpanel" aria-labelledby={`view-${view}`}>
        {caption && view === views[0] && <p class="caption">{caption}</p>}
        {trace && <Component {...{ inspection, trace, highlight, clients, views, suspect, previous }} />}
      </div>
      <InterventionList experimenter={experimenter} actions={actions} />
      {panes.includes("console") && view !== "play" && (
        <Console experimenter={experimenter} machines={["server", ...allClients]} />
      )}
    </section>
  );
}
