import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type Actor,
  type ActorComparison,
  actorsOf,
  boundsOf,
  compareActors,
  copiesBy,
  openingZoom,
  rangesOf,
  sharedNames,
  spreadOf,
  viewerName,
} from "../../../client/network/map_scene.ts";
import { actorOf } from "../../../client/network/details.ts";
import { eventsAt } from "../../../client/network/map_events.ts";
import type { Trace } from "../../../core/net/trace/trace.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import { IconButton } from "../drawing/icons.tsx";
import { distanceText, MachineMap } from "../drawing/machine_map.tsx";
import { MapLegend, type OptionalMark } from "../drawing/map_legend.tsx";
import { causeText, correctionTitle } from "./correction_inspector.tsx";
import type { PaneProps } from "./pane.ts";
import { MachineName } from "./value_table.tsx";

const words = STRINGS.map;
const MAX_ZOOM = 64;
const MAX_NAMED_ABSENTEES = 2;

/** Remarks on one machine's map. The first goes in the caption, where it covers no actor. */
function remarksOn(
  actors: readonly Actor[],
  comparison: ActorComparison | undefined,
  picked: string | undefined,
): JSX.Element[] {
  const { missing = [], drifts = [], furthest } = comparison ?? {};
  const drift = picked === undefined ? furthest : drifts.find(({ name }) => name === picked);
  // Adding 0 turns -0 into 0.
  const [x, y, z] = actors.find(({ name }) => name === picked)?.location.map((value) => Math.round(value) + 0) ?? [];
  const absentees = missing.length > MAX_NAMED_ABSENTEES ? missing.length : missing.map(({ name }) => name).join(", ");
  const findings = [
    drift && words.furthest({ name: drift.name, distance: distanceText(drift.distance) }),
    missing.length > 0 && words.missing({ actors: absentees }),
  ].filter(Boolean).map((text, index) => <span key={index} class="map-finding">{text}</span>);
  return [
    ...findings.length > 0
      ? findings
      : [<span key="count" class="muted">{words.actors({ count: actors.length })}</span>],
    ...picked !== undefined && x !== undefined
      ? [<span key="place">{words.position({ name: picked, x, y, z })}</span>]
      : [],
  ];
}

function marksIn({ movement, history }: Trace): OptionalMark[] {
  const poses = history?.machines.flatMap(({ objects }) => objects.flatMap(({ poses = [] }) => poses)) ?? [];
  const isUsed = {
    correction: movement.corrections.length > 0,
    shot: movement.shots.length > 0,
    wall: poses.some(({ pose }) => pose?.walls),
    mesh: poses.some(({ pose }) => pose?.meshOffset),
  };
  return (Object.keys(isUsed) as OptionalMark[]).filter((mark) => isUsed[mark]);
}

/** A map of each machine at the cursor, all to one scale. */
export function MapPane(pane: PaneProps): JSX.Element {
  const { inspection, trace, highlight, clients } = pane;
  const [wantedZoom, setZoom] = useState<number>();
  const moment = inspection.moment.value;
  const timeMs = inspection.cursor.timeMs.value;
  const whole = useMemo(() => boundsOf(trace), [trace]);
  const zoom = wantedZoom ?? openingZoom(trace, whole);
  const marks = useMemo(() => marksIn(trace), [trace]);
  const correction = inspection.correction.value;
  const shared = useMemo(() => sharedNames(trace), [trace]);
  const originals = useMemo(() => actorsOf(moment.machines[0]), [moment]);
  const names = useMemo(() => [...new Set(trace.machines.flatMap(actorsOf).map(({ name }) => name))], [trace]);
  const picked = highlight.object && actorOf(highlight.object);
  const pick = (object: string | undefined): void => {
    highlight.selection.clear();
    inspection.pickedCorrection.value = undefined;
    if (object) highlight.selection.pinned.value = { kind: "object", object };
  };
  const pinned = highlight.selection.pinned.value;
  const followed = pinned?.kind === "object" ? pinned.object : undefined;
  const corrected = correction ?? trace.movement.corrections.find(({ client }) => clients.includes(client));
  const shown = moment.machines.filter(({ name }) => name === "server" || clients.includes(name));
  const spread = spreadOf(shown, followed ?? corrected?.actor ?? viewerName(clients[0] ?? "server"));
  // Until the user zooms, a close-up widens as far as it must to hold every copy.
  const least = wantedZoom === undefined ? spread : undefined;
  const bounds = zoom === 1 ? whole : {
    centre: (spread ?? whole).centre,
    width: Math.max(whole.width / zoom, least?.width ?? 0),
    height: Math.max(whole.height / zoom, least?.height ?? 0),
  };
  const options = useMemo(() => names.map((name) => <option key={name} value={name}>{name}</option>), [names]);
  const everyMs = trace.history?.locationsEveryMs;
  return (
    <div class="map-pane">
      <div class="maps">
        {["server", ...clients].map((name) => {
          const machine = moment.machines.find((candidate) => candidate.name === name);
          const actors = name === "server" ? originals : actorsOf(machine);
          const comparison = machine?.netMode === "client" ? compareActors(originals, actors, shared) : undefined;
          const viewers = (name === "server" ? [name, ...clients] : [name]).map(viewerName);
          const [headline, ...remarks] = machine ? remarksOn(actors, comparison, followed) : [];
          return (
            <figure key={name} data-machine={name}>
              <figcaption>
                <strong>
                  <MachineName {...pane} name={name} />
                </strong>
                {headline}
              </figcaption>
              <p class="map-summary">{remarks}</p>
              <MachineMap
                label={words.label({ machine: name })}
                bounds={bounds}
                timeMs={timeMs}
                actors={actors}
                copies={copiesBy(trace, name, timeMs)}
                comparison={comparison}
                ranges={machine ? rangesOf(originals, viewers, picked) : []}
                viewers={viewers}
                picked={picked === correction?.actor ? undefined : picked}
                onPick={pick}
                events={eventsAt(trace.movement, name, timeMs)}
                chosen={correction}
                onPickCorrection={(arrow) => inspection.pickCorrection(arrow, highlight.selection)}
              />
            </figure>
          );
        })}
      </div>
      {correction && (
        <p class="map-correction">
          <span title={causeText(trace, correction)}>
            <strong>{correctionTitle(correction)}.</strong> {causeText(trace, correction)}
          </span>
          {pane.views.includes("movement") && (
            <button
              type="button"
              onClick={() => inspection.run.chosenView.value = "movement"}
            >
              {MOVEMENT_STRINGS.compare}
            </button>
          )}
        </p>
      )}
      <div class="pane-foot">
        <MapLegend marks={marks} />
        {everyMs !== undefined && <span>{words.sampled({ ms: everyMs })}</span>}
        <div class="actions">
          <select
            aria-label={words.follow}
            value={followed ?? ""}
            onChange={({ currentTarget }) => pick(currentTarget.value)}
          >
            <option value="">{words.nobody}</option>
            {options}
          </select>
          <IconButton
            icon="minus"
            label={STRINGS.network.zoomOut}
            isDisabled={zoom <= 1 / 4}
            onClick={() => setZoom(2 ** Math.ceil(Math.log2(zoom) - 1))}
          />
          <IconButton
            icon="plus"
            label={STRINGS.network.zoomIn}
            isDisabled={zoom >= MAX_ZOOM}
            onClick={() => setZoom(2 ** Math.floor(Math.log2(zoom) + 1))}
          />
        </div>
      </div>
    </div>
  );
}
