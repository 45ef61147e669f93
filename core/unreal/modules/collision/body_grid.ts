/**
 * The broad phase: finds the bodies near a place without looking at all of them. A body that has moved is filed under
 * its new cell when the grid is next asked.
 */
import type { Triple } from "../../../wire/mod.ts";
import { add } from "../../world/transforms.ts";
import type { Body } from "./bodies.ts";
import { boundingRadius, type Convex } from "./geometry.ts";

/** In centimetres, along X and Y. A body that is wider is near everything. */
const CELL_SIZE = 512;
const WIDE = "wide";

export class BodyGrid {
  private readonly cells = new Map<string, Set<Body>>();
  private readonly keys = new Map<Body, string>();
  private readonly stale = new Set<Body>();

  update(body: Body): void {
    this.stale.add(body);
  }

  remove(body: Body): void {
    const key = this.keys.get(body);
    this.stale.delete(body);
    if (key === undefined) return;
    this.keys.delete(body);
    const cell = this.cells.get(key)!;
    cell.delete(body);
    if (cell.size === 0) this.cells.delete(key);
  }

  /** Those that `shape` might touch as it moves by `delta`, oldest first. */
  near(shape: Convex, delta: Triple): Body[] {
    for (const body of this.stale) this.file(body);
    const start = shape.center;
    const end = add(shape.center, delta);
    const reach = boundingRadius(shape) + CELL_SIZE / 2;
    const [[firstX, lastX], [firstY, lastY]] = [0, 1].map((axis) => [
      Math.floor((Math.min(start[axis], end[axis]) - reach) / CELL_SIZE),
      Math.floor((Math.max(start[axis], end[axis]) + reach) / CELL_SIZE),
    ]);
    const width = lastX - firstX + 1;
    const height = lastY - firstY + 1;
    const keys = width * height <= this.cells.size
      ? [
        WIDE,
        ...Array.from(
          { length: width * height },
          (_, at) => `${firstX + at % width},${firstY + Math.floor(at / width)}`,
        ),
      ]
      : [...this.cells.keys()];
    return [...new Set(keys)].flatMap((key) => [...this.cells.get(key) ?? []]).sort((a, b) => a.serial - b.serial);
  }

  private file(body: Body): void {
    const { shape } = body;
    const [x, y] = shape.center.map((coordinate) => Math.floor(coordinate / CELL_SIZE));
    const key = boundingRadius(shape) > CELL_SIZE / 2 ? WIDE : `${x},${y}`;
    this.remove(body);
    this.keys.set(body, key);
    this.cells.set(key, (this.cells.get(key) ?? new Set<Body>()).add(body));
  }
}
