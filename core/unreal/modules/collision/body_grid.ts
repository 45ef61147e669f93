/**
 * The broad phase: finds the bodies near a place without looking at all of them. A body that has moved is filed under
 * its new cell when the grid is next asked.
 */
import type { Triple } from "../../../wire/mod.ts";
import type { Body } from "./bodies.ts";
import { boundingRadius, type Convex } from "./geometry.ts";

/** In centimetres, along X and Y. A body that is wider is near everything. */
const CELL_SIZE = 512;
const WIDE = -1;

function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}

/** A small integer. Cells that are 168 km apart share one, which only gives a few more bodies to test. */
function keyOf(x: number, y: number): number {
  return (x & 0x7fff) << 15 | y & 0x7fff;
}

export class BodyGrid {
  private readonly cells = new Map<number, Set<Body>>();
  private readonly keys = new Map<Body, number>();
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
    if (this.stale.size > 0) this.stale.clear();
    const { center } = shape;
    const reach = boundingRadius(shape) + CELL_SIZE / 2;
    const firstX = cellOf(center[0] + Math.min(delta[0], 0) - reach);
    const firstY = cellOf(center[1] + Math.min(delta[1], 0) - reach);
    const width = cellOf(center[0] + Math.max(delta[0], 0) + reach) - firstX + 1;
    const height = cellOf(center[1] + Math.max(delta[1], 0) + reach) - firstY + 1;
    const found: Body[] = [];
    const addAll = (cell: Set<Body> | undefined): void => cell?.forEach((body) => found.push(body));
    if (width * height <= Math.min(this.cells.size, 0x7fff)) {
      addAll(this.cells.get(WIDE));
      for (let x = 0; x < width; x++) {
        for (let y = 0; y < height; y++) addAll(this.cells.get(keyOf((firstX | 0) + x, (firstY | 0) + y)));
      }
    } else this.cells.forEach(addAll);
    return found.sort((a, b) => a.serial - b.serial);
  }

  private file(body: Body): void {
    const { shape } = body;
    const key = boundingRadius(shape) > CELL_SIZE / 2 ? WIDE : keyOf(cellOf(shape.center[0]), cellOf(shape.center[1]));
    if (this.keys.get(body) === key) return;
    this.remove(body);
    this.keys.set(body, key);
    this.cells.set(key, (this.cells.get(key) ?? new Set<Body>()).add(body));
  }
}
