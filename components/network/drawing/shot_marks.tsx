import type { JSX } from "preact";
import type { Shot } from "../../../core/net/trace/movement.ts";
import { circlePath, linePath, outlinePath, type Projection } from "./map_paths.ts";

/** A line ends at its hit. A sweep is a band as wide as its shape. */
function pathOf({ start, end, hit, radius }: Shot, project: Projection): string {
  const stop = hit?.location ?? end;
  const line = linePath([project(start), project(stop)]);
  if (!radius) return line;
  const [x, y] = [stop[0] - start[0], stop[1] - start[1]];
  const center = [start[0] + x / 2, start[1] + y / 2, 0] as const;
  const extent = [Math.hypot(x, y) / 2 + radius, radius, 0] as const;
  return line + outlinePath({ center, extent, radius, yaw: Math.atan2(y, x) * 180 / Math.PI }, project);
}

/** Shots, each with the boxes that it was tested against, where those stood at the time. */
export function ShotMarks(
  { shots, project, isOld }: { shots: readonly Shot[]; project: Projection; isOld?: boolean },
): JSX.Element | null {
  if (shots.length === 0) return null;
  const boxes = new Set(shots.flatMap(({ boxes }) => boxes.map((box) => outlinePath(box, project))));
  return (
    <g class={isOld ? "old-shots" : undefined}>
      <path class="tested" d={[...boxes].join("")} />
      <path class="shot" d={shots.map((shot) => pathOf(shot, project)).join("")} />
      <path class="hit" d={shots.map(({ hit }) => hit ? circlePath(project(hit.location), 2.5) : "").join("")} />
    </g>
  );
}
