/** The SVG paths of the map's marks, in pixels. The legend draws the same ones. */
import type { Point } from "../../../client/network/map_scene.ts";
import type { Outline } from "../../../core/net/trace/movement.ts";

export type Projection = (position: readonly number[]) => Point;

const ARROW_HEAD = 5;

export function circlePath([x, y]: Point, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  const across = 2 * radius;
  return `M${(x - radius).toFixed(1)} ${y.toFixed(1)}${arc} ${across} 0${arc} ${-across} 0`;
}

export function diamondPath([x, y]: Point): string {
  return `M${x.toFixed(1)} ${(y - 6).toFixed(1)}l6 6l-6 6l-6 -6z`;
}

export function linePath(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

function towards([x, y]: Point, radians: number, length: number): Point {
  return [x + length * Math.cos(radians), y + length * Math.sin(radians)];
}

/** The head has a fixed size, so that the shortest arrow still shows. */
export function arrowPath(from: Point, to: Point): string {
  const back = Math.atan2(from[1] - to[1], from[0] - to[0]);
  return linePath([from, to]) +
    linePath([towards(to, back - 0.6, ARROW_HEAD), to, towards(to, back + 0.6, ARROW_HEAD)]);
}

/** A short line out of an actor's mark. */
export function facingPath(centre: Point, yaw: number): string {
  return linePath([centre, towards(centre, yaw * Math.PI / 180, 11)]);
}

export function outlinePath({ center, extent, yaw = 0, radius = 0 }: Outline, project: Projection): string {
  const turn = yaw * Math.PI / 180;
  const points = [[1, 1], [-1, 1], [-1, -1], [1, -1]].flatMap(([alongX, alongY], quarter) => {
    const along = towards([center[0], center[1]], turn, alongX * (extent[0] - radius));
    const corner = towards(along, turn + Math.PI / 2, alongY * (extent[1] - radius));
    const shares = radius > 0 ? [0, 0.25, 0.5, 0.75, 1] : [0];
    return shares.map((share) => project(towards(corner, turn + (quarter + share) * Math.PI / 2, radius)));
  });
  return `${linePath(points)}z`;
}
