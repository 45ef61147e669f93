import type { JSX } from "preact";
import type { MapEvents } from "../../../client/network/map_events.ts";
import { type Actor, type ActorComparison, type Bounds, trailOf } from "../../../client/network/map_scene.ts";
import { roundStep } from "../../../client/network/time_scale.ts";
import { best } from "../../../client/network/packet_choice.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { MOVEMENT_STRINGS } from "../../../client/strings/movement_strings.ts";
import type { Correction } from "../../../core/net/trace/movement.ts";
import type { ObjectHistory } from "../../../core/net/trace/trace.ts";
import { useSize } from "../../common/use_size.ts";
import { arrowPath, circlePath, diamondPath, facingPath, linePath, outlinePath, type Projection } from "./map_paths.ts";
import { crossPath } from "./packet_bars.tsx";
import { ShotMarks } from "./shot_marks.tsx";

const words = STRINGS.map;
export const MARGIN = 22;
/** With more actors than this, only those that stand out get a name and a trail. */
const FEW_ACTORS = 16;
const MAX_TRAILS = 40;
const PICKING_RADIUS = 24;
const LABEL = { height: 12, letterWidth: 6.5 };
const LABEL_ROWS = [-0.75, 0.75, -1.75, 1.75, -2.75, 2.75];

type Position = readonly number[];

interface Box {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

function overlaps(first: Box, second: Box): boolean {
  return first.left < second.right && second.left < first.right && Math.abs(first.y - second.y) < LABEL.height;
}

/** Each name in the nearest place round its actor that no other name or actor has taken. */
function Labels(
  { actors, project, width }: { actors: readonly Actor[]; project: Projection; width: number },
): JSX.Element {
  const taken = actors.map(({ location }): Box => {
    const [x, y] = project(location);
    return { left: x - 4, right: x + 4, y };
  });
  const labels = actors.map(({ name, location, pose }) => {
    const [x, y] = project(location);
    const text = pose?.height ? MOVEMENT_STRINGS.height({ name, distance: distanceText(pose.height) }) : name;
    const length = text.length * LABEL.letterWidth;
    const places = LABEL_ROWS.flatMap((row) =>
      [x + 7, x - 7 - length, Math.max(2, x - length / 2)].map((left) => ({
        left,
        right: left + length,
        y: y + row * LABEL.height,
      }))
    ).filter(({ left, right }) => left >= 0 && right <= width);
    const place = places.find((candidate) => !taken.some((other) => overlaps(candidate, other)));
    if (place) taken.push(place);
    return place && <text key={name} x={place.left} y={place.y + 4}>{text}</text>;
  });
  return <>{labels}</>;
}

export function distanceText(centimetres: number): string {
  return centimetres >= 100
    ? words.metres({ count: Math.round(centimetres / 10) / 10 })
    : words.centimetres({ count: Math.round(centimetres) });
}

function ScaleBar({ pixelsPerCm, height }: { pixelsPerCm: number; height: number }): JSX.Element {
  const count = roundStep(30 / pixelsPerCm);
  return (
    <g class="scale-bar">
      <path d={`M6 ${height - 9}v4h${(count * pixelsPerCm).toFixed(1)}v-4`} />
      <text x={10 + count * pixelsPerCm} y={height - 4}>
        {distanceText(count)}
      </text>
    </g>
  );
}

export interface MachineMapProps {
  readonly label: string;
  readonly bounds: Bounds;
  readonly timeMs: number;
  readonly actors: readonly Actor[];
  readonly copies: readonly ObjectHistory[];
  /** How a client differs from the server. */
  readonly comparison?: ActorComparison;
  readonly ranges: readonly { readonly centre: Position; readonly radius: number }[];
  /** The pawns that this machine's players see from. */
  readonly viewers: readonly string[];
  readonly picked: string | undefined;
  readonly onPick: (name: string | undefined) => void;
  readonly events?: MapEvents;
  /** Turns the map so that X is up and Y is to the right, as a player who faces along X sees them. */
  readonly isXUp?: boolean;
  /** The correction that stands out. By default it is the latest. */
  readonly chosen?: Correction;
  readonly onPickCorrection?: (correction: Correction) => void;
}

/** One machine's world from above: X to the right and Y downwards. A crowd is one path, so it draws quickly. */
export function MachineMap(props: MachineMapProps): JSX.Element {
  const { bounds, timeMs, actors, copies, comparison, ranges, viewers, picked, events } = props;
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const pixelsPerCm = Math.min((width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height);
  const project: Projection = ([x, y]) => {
    const [alongX, alongY] = [(x - bounds.centre[0]) * pixelsPerCm, (y - bounds.centre[1]) * pixelsPerCm];
    return props.isXUp ? [width / 2 + alongY, height / 2 - alongX] : [width / 2 + alongX, height / 2 + alongY];
  };
  const isInView = ({ location }: Actor): boolean => {
    const [x, y] = project(location);
    return x >= 0 && x <= width && y >= 0 && y <= height;
  };
  const present = actors.filter(isInView);
  const missing = comparison?.missing.filter(isInView) ?? [];
  const isCrowded = present.length + missing.length > FEW_ACTORS;
  // Actors whose names end in a number are taken for a crowd. The others always get a label.
  const loners = new Set(actors.map(({ name }) => name).filter((name) => !/\d$/.test(name)).slice(0, FEW_ACTORS));
  const inView = new Set([...present, ...missing].map(({ name }) => name));
  const standsOut = ({ name }: { name: string }): boolean =>
    name === picked || viewers.includes(name) || loners.has(name) ||
    (!isCrowded && (actors.length <= FEW_ACTORS || inView.has(name)));
  const drifts = comparison?.drifts.filter(({ distance }) => distance * pixelsPerCm > 2) ?? [];
  // A circle that encloses the whole view is left out, since it would only tint the map.
  const edges = ranges.map(({ centre, radius }) => ({ centre: project(centre), radius: radius * pixelsPerCm }))
    .filter(({ centre: [x, y], radius }) => radius < Math.hypot(Math.max(x, width - x), Math.max(y, height - y)));
  const trailed = copies.filter(standsOut).slice(-MAX_TRAILS);
  const isGone = ({ untilMs = Infinity }: ObjectHistory): boolean => untilMs <= timeMs;
  const trailPath = (copy: ObjectHistory): string => linePath(trailOf(copy, timeMs).map(project));
  const radius = isCrowded ? 1.5 : 4;
  const corrections = events?.corrections ?? [];
  const foremost = corrections.find((correction) => correction === props.chosen) ?? corrections.at(-1);
  const arrowOf = ({ applied: { from, to } }: MapEvents["corrections"][number]): string =>
    arrowPath(project(from), project(to));
  const prominent = present.filter(standsOut);
  const pick = ({ offsetX, offsetY }: MouseEvent): void => {
    const distanceTo = ({ location }: { location: Position }): number => {
      const [x, y] = project(location);
      return Math.hypot(x - offsetX, y - offsetY);
    };
    const nearest = best([...missing, ...present], (actor) => -distanceTo(actor));
    const middles = corrections.map((correction) => {
      const { from, to } = correction.applied;
      return { correction, location: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] };
    });
    const arrow = best(middles, (middle) => -distanceTo(middle));
    if (
      arrow && props.onPickCorrection &&
      distanceTo(arrow) < Math.min(PICKING_RADIUS, nearest ? distanceTo(nearest) : Infinity)
    ) {
      return props.onPickCorrection(arrow.correction);
    }
    props.onPick(nearest && distanceTo(nearest) <= PICKING_RADIUS ? nearest.name : undefined);
  };
  const draw = <Item,>(mark: string, items: readonly Item[], pathOf: (item: Item) => string): JSX.Element => (
    <path class={mark} d={items.map(pathOf).join("")} />
  );
  return (
    <div class="machine-map" ref={box} role="img" aria-label={props.label} onClick={pick}>
      {pixelsPerCm > 0 && (
        <svg>
          {draw("range", edges, ({ centre, radius }) => circlePath(centre, radius))}
          {draw("wall", actors.flatMap(({ pose }) => pose?.walls ?? []), (wall) => outlinePath(wall, project))}
          {draw("trail", trailed.filter((copy) => !isGone(copy)), trailPath)}
          {draw("trail gone", trailed.filter(isGone), trailPath)}
          {draw("missing", missing, ({ location }) => crossPath(...project(location), isCrowded ? 1 : 3))}
          {draw(
            isCrowded ? "drift crowded" : "drift",
            drifts,
            ({ here, there }) => linePath([project(here), project(there)]),
          )}
          {draw("original", drifts.filter(standsOut), ({ there }) => circlePath(project(there), 5))}
          <ShotMarks shots={events?.oldShots ?? []} project={project} isOld />
          <ShotMarks shots={events?.freshShots ?? []} project={project} />
          {draw("correction earlier", corrections.filter((correction) => correction !== foremost), arrowOf)}
          {draw(
            "facing",
            prominent,
            ({ location, pose }) =>
              pose?.yaw === undefined || pose.walls
                ? ""
                : facingPath(project(location), pose.yaw - (props.isXUp ? 90 : 0)),
          )}
          {draw(
            "mesh",
            prominent,
            ({ location: [x, y], pose: { meshOffset: offset } = {} }) =>
              offset ? circlePath(project([x + offset[0], y + offset[1]]), 3) : "",
          )}
          {draw(
            "actor",
            present.filter(({ name }) => !viewers.includes(name)),
            ({ location }) => circlePath(project(location), radius),
          )}
          {isCrowded && draw(
            "actor loner",
            present.filter(({ name }) => loners.has(name)),
            ({ location }) => circlePath(project(location), 4),
          )}
          {draw(
            "viewer",
            present.filter(({ name }) => viewers.includes(name)),
            ({ location }) => diamondPath(project(location)),
          )}
          {draw(
            "picked",
            [...present, ...missing].filter(({ name }) => name === picked),
            ({ location }) => circlePath(project(location), 8),
          )}
          {draw(foremost === props.chosen ? "correction chosen" : "correction", foremost ? [foremost] : [], arrowOf)}
          <Labels actors={prominent} project={project} width={width} />
          <ScaleBar pixelsPerCm={pixelsPerCm} height={height} />
        </svg>
      )}
    </div>
  );
}
