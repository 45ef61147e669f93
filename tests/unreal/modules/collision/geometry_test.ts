import assert from "node:assert/strict";
import { contactOf, type Convex, isPenetrating, sweep } from "../../../../core/unreal/modules/collision/geometry.ts";
import {
  add,
  inverse,
  lengthOf,
  NO_ROTATION,
  quatOf,
  rotate,
  subtract,
  times,
} from "../../../../core/unreal/world/transforms.ts";
import type { Triple } from "../../../../core/wire/mod.ts";

let state = 1;
const between = (low: number, high: number) => low + (high - low) * (state = state * 48271 % 2147483647) / 2147483647;
const triple = (low: number, high: number): Triple => [between(low, high), between(low, high), between(low, high)];

/** A point, a sphere, a capsule or a box. Half of them are square to the axes, where ties are common. */
function anyShape(kind: number, center: Triple): Convex {
  const rotation = between(0, 1) < 0.5 ? NO_ROTATION : quatOf(triple(-180, 180));
  const extent: Triple = kind === 3 ? triple(5, 200) : [0, 0, kind === 2 ? between(5, 100) : 0];
  return { center, rotation, extent, radius: kind === 1 || kind === 2 ? between(5, 80) : 0 };
}

/** The nearest point of a shape's box, by clamping. */
function clampTo({ center, rotation, extent }: Convex, point: Triple): Triple {
  const [x, y, z] = rotate(inverse(rotation), subtract(point, center))
    .map((value, axis) => Math.min(Math.max(value, -extent[axis]), extent[axis]));
  return add(center, rotate(rotation, [x, y, z]));
}

/** A second way to the gap: project on each box in turn until that settles. */
function gapByProjection(first: Convex, second: Convex): number {
  let point = first.center;
  for (let count = 0; count < 3000; count++) point = clampTo(first, clampTo(second, point));
  return lengthOf(subtract(point, clampTo(second, point))) - first.radius - second.radius;
}

Deno.test("the gap between any two shapes agrees with alternating projection", () => {
  for (let count = 0; count < 160; count++) {
    const [first, second] = [anyShape(count % 4, triple(-300, 300)), anyShape(count >> 2 & 3, triple(-300, 300))];
    assert.ok(Math.abs(contactOf(first, second).gap - gapByProjection(first, second)) < 0.05, `pair ${count}`);
  }
});

Deno.test("a sweep stops where the shapes first touch, and misses only if they never do", () => {
  let hits = 0;
  for (let count = 0; count < 1200; count++) {
    const [shape, solid] = [anyShape(count % 4, triple(400, 900)), anyShape(1 + count % 3, triple(-50, 50))];
    const delta = times(subtract(triple(-150, 150), shape.center), 2);
    const at = (time: number) => contactOf({ ...shape, center: add(shape.center, times(delta, time)) }, solid);
    const impact = sweep(shape, delta, solid);
    for (let step = 0; step < 30; step++) {
      assert.ok(!isPenetrating(at((impact?.time ?? 1) * step / 30)) || impact?.time === 0, `sweep ${count}`);
    }
    if (!impact?.time) continue;
    hits++;
    assert.ok(Math.abs(at(impact.time).gap) < 0.001, `sweep ${count}`);
    const outside = { ...anyShape(0, add(impact.point, impact.normal)) };
    assert.ok(Math.abs(contactOf(outside, solid).gap - 1) < 0.01, `the normal of sweep ${count}`);
  }
  assert.ok(hits > 300);
});
