import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  actorsOf,
  compareActors,
  copiesBy,
  type Point,
  rangesOf,
  viewerName,
} from "../../../client/network/map_scene.ts";
import {
  cameraAfter,
  recentIn,
  spanAround,
  type Watched,
  watchedOn,
  withShortTrail,
} from "../../../client/play/play_scene.ts";
import { eventsAt } from "../../../client/network/map_events.ts";
import type { PlaySession } from "../../../client/play/play_session.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { PLAY_STRINGS as words } from "../../../client/strings/play.ts";
import type { ObjectHistory } from "../../../core/net/trace/trace.ts";
import { shortened } from "../../common/caps.tsx";
import { classes } from "../../common/pointing.ts";
import { useSize } from "../../common/use_size.ts";
import { IconButton } from "../drawing/icons.tsx";
import { distanceText, MachineMap, MARGIN } from "../drawing/machine_map.tsx";
import type { PaneProps } from "../panes/pane.ts";
import { secondsOf } from "./play_bar.tsx";

const MAX_ZOOM = 16;
const NO_NAMES: ReadonlySet<string> = new Set();

/** The server and the clients that there is room for. The played one is always among them. */
function shownMachines(clients: readonly string[], player: string): string[] {
  return ["server", ...player === "server" || clients.includes(player) ? clients : [player, ...clients.slice(1)]];
}

function watchedText(watched: Watched): string {
  const { name } = watched;
  return "value" in watched ? `${name} = ${shortened(watched.value)}` : words.lacks[watched.lacks]({ name });
}

/** Each machine's map round the played pawn: of the live run while there is one, or else of the trace at the cursor. */
export function PlayMaps({ session, inspection, trace, clients }: PaneProps & { session: PlaySession }): JSX.Element {
  const [zoom, setZoom] = useState(1);
  const [box, size] = useSize<HTMLDivElement>();
  const camera = useRef<{ centre?: Point; span?: number }>({}).current;
  const frame = session.frame.value;
  const player = session.player.value!;
  const { cursor, run } = inspection;
  // Until the user has played, pressed a button or moved the cursor, the maps show where play would start.
  const isUntouched = cursor.wantedMs.value === undefined && !run.experiment.value.interventions?.length;
  const timeMs = frame?.timeMs ?? (isUntouched ? 0 : cursor.timeMs.value);
  const { machines, hasMembers } = frame
    ? { machines: frame.machines, hasMembers: true }
    : inspection.details.momentAt(trace, timeMs);
  const copiesOn = (name: string): ObjectHistory[] =>
    frame ? session.past.trailsOn(name) : copiesBy(trace, name, timeMs).map((copy) => withShortTrail(copy, timeMs));

  const pawn = session.pawn.value ?? viewerName(player);
  const originals = actorsOf(machines[0]);
  const own = actorsOf(machines.find(({ name }) => name === player)).find(({ name }) => name === pawn);
  const [x, y] = own?.location ?? camera.centre ?? [0, 0];
  const shown = shownMachines(clients, player);
  const span = (camera.span ??= spanAround([x, y], originals)) / zoom;
  const cmPerPixel = span / Math.max(Math.min(size.width, size.height), 1);
  const centre = camera.centre = cameraAfter(camera.centre, [x, y], [
    size.height * cmPerPixel,
    size.width * cmPerPixel,
  ]);
  const [width, height] = [size.width, size.height].map((pixels) => Math.max(pixels - 2 * MARGIN, 1) * cmPerPixel);
  const movement = frame ? session.past.movement : recentIn(trace.movement, timeMs);
  const aim = ({ clientX, clientY, pointerId, button, currentTarget }: JSX.TargetedPointerEvent<HTMLElement>): void => {
    if (button !== 0 || session.status.value !== "playing") return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const alongX = centre[0] - x - (clientY - top - size.height / 2) * cmPerPixel;
    const alongY = centre[1] - y + (clientX - left - size.width / 2) * cmPerPixel;
    currentTarget.setPointerCapture(pointerId);
    session.aim(Math.atan2(alongY, alongX) * 180 / Math.PI);
    session.press(`pointer ${pointerId}`, "LeftMouseButton");
  };
  const letGo = ({ pointerId }: PointerEvent): void => session.release(`pointer ${pointerId}`);
  const line = frame?.log.at(-1);
  return (
    <>
      <div class="maps">
        {shown.map((name) => {
          const machine = machines.find((candidate) => candidate.name === name);
          const actors = actorsOf(machine);
          const comparison = machine?.netMode === "client" ? compareActors(originals, actors, NO_NAMES) : undefined;
          const drift = comparison?.drifts.find(({ name }) => name === pawn);
          return (
            <figure key={name} data-machine={name} class={classes(name === player && "is-played")}>
              <figcaption>
                <strong>{name === player ? words.you({ machine: name }) : name}</strong>
                {machine?.connected === false
                  ? <span class="map-finding">{words.disconnected}</span>
                  : drift && <span class="map-finding">{words.drift({ distance: distanceText(drift.distance) })}</span>}
              </figcaption>
              <p class="map-summary">
                {machine && hasMembers &&
                  watchedOn(machine, pawn, inspection.run.playSetup.value?.watch).map((watched) => (
                    <span key={watched.name}>{watchedText(watched)}</span>
                  ))}
              </p>
              <div
                class="play-map"
                ref={name === "server" ? box : undefined}
                title={name === player ? words.aimHint : undefined}
                {...name === player && { onPointerDown: aim, onPointerUp: letGo, onPointerCancel: letGo }}
              >
                <MachineMap
                  label={STRINGS.map.label({ machine: name })}
                  bounds={{ centre, width, height }}
                  timeMs={timeMs}
                  actors={actors}
                  copies={copiesOn(name)}
                  comparison={comparison}
                  ranges={machine ? rangesOf(originals, [pawn]) : []}
                  viewers={[pawn]}
                  picked={undefined}
                  onPick={() => {}}
                  events={eventsAt(movement, name, timeMs)}
                  isXUp
                />
              </div>
            </figure>
          );
        })}
      </div>
      <div class="play-foot">
        <span data-testid="play-time" data-ms={timeMs}>{words.clock({ seconds: secondsOf(timeMs) })}</span>
        <span class="play-log">{line ? `${line.machine}: ${shortened(line.text)}` : words.legend}</span>
        <IconButton
          icon="minus"
          label={STRINGS.network.zoomOut}
          isDisabled={zoom <= 1 / MAX_ZOOM}
          onClick={() => setZoom(zoom / 2)}
        />
        <IconButton
          icon="plus"
          label={STRINGS.network.zoomIn}
          isDisabled={zoom >= MAX_ZOOM}
          onClick={() => setZoom(zoom * 2)}
        />
      </div>
    </>
  );
}
