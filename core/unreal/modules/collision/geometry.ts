/**
 * Distances and sweeps between convex shapes. Every shape is a box with rounded edges: a sphere's box is a point, a
 * capsule's is a line, and a plain box has no radius. So one algorithm, GJK, serves every pair.
 */
import { type Triple, ZERO_TRIPLE } from "../../../wire/mod.ts";
import { add, cross, dot, inverse, lengthOf, type Quat, rotate, subtract, times } from "../../world/transforms.ts";

export interface Convex {
  readonly center: Triple;
  readonly rotation: Quat;
  /** Half the size of the box, before it is rounded out by `radius`. */
  readonly extent: Triple;
  readonly radius: number;
}

/** Everything below a height. */
export interface Ground {
  readonly height: number;
}

export type Solid = Convex | Ground;

/** Where a shape is nearest to a solid. */
export interface Contact {
  /** Negative if they overlap. It is only a lower bound on the depth once their boxes meet. */
  readonly gap: number;
  /** On the solid's surface. */
  readonly point: Triple;
  /** Out of the solid. */
  readonly normal: Triple;
}

export interface Impact extends Contact {
  /** The fraction of the way. */
  readonly time: number;
}

/** In centimetres. Shapes that are closer touch, and shapes must be in by more than this to overlap. */
const TOLERANCE = 1e-5;
/** In centimetres. A shape that is no deeper in the ground only touches it, as a standing character does. */
const GROUND_GIVE = 0.01;
const MAX_ITERATIONS = 48;
const UP: Triple = [0, 0, 1];

/** A point of the difference of two boxes, with the point of the second that made it. */
interface Vertex {
  readonly offset: Triple;
  readonly onSolid: Triple;
}

export function boundingRadius({ extent, radius }: Convex): number {
  return lengthOf(extent) + radius;
}

export function movedTo({ rotation, extent, radius }: Convex, center: Triple): Convex {
  return { center, rotation, extent, radius };
}

/** The point of a shape's box that is furthest in a direction. */
function support({ center, rotation, extent }: Convex, direction: Triple): Triple {
  const local = rotate(inverse(rotation), direction);
  const side = (axis: number): number => Math.abs(local[axis]) < 1e-12 ? 0 : Math.sign(local[axis]) * extent[axis];
  return add(center, rotate(rotation, [side(0), side(1), side(2)]));
}

/** The weights of the point of the vertices' line, plane or space that is nearest to the origin. NaN if they are flat. */
function weightsOf(vertices: readonly Vertex[]): number[] {
  const toOrigin = times(vertices[0].offset, -1);
  const [u, v, w] = vertices.slice(1).map(({ offset }) => add(offset, toOrigin));
  if (!u) return [1];
  let rest = [dot(toOrigin, u) / dot(u, u)];
  if (v) {
    const third = w ?? cross(u, v);
    const volume = dot(cross(u, v), third);
    if (Math.abs(volume) <= 1e-10 * lengthOf(u) * lengthOf(v) * lengthOf(third)) return [NaN];
    rest = [cross(v, third), cross(third, u), cross(u, v)].slice(0, w ? 3 : 2).map((face) =>
      dot(toOrigin, face) / volume
    );
  }
  return [1 - rest.reduce((sum, weight) => sum + weight), ...rest];
}

/** The point of a simplex that is nearest to the origin, and the face that it lies in. Faces with the last vertex suffice. */
function nearestOn(simplex: readonly Vertex[]): Vertex & { readonly face: Vertex[] } {
  let best = { ...simplex.at(-1)!, face: simplex.slice(-1) };
  for (let mask = 1; mask < 1 << (simplex.length - 1); mask++) {
    const face = simplex.filter((_, index) => index === simplex.length - 1 || mask & 1 << index);
    const weights = weightsOf(face);
    if (!weights.every((weight) => weight >= 0)) continue;
    const blend = (part: keyof Vertex): Triple =>
      face.reduce((sum, vertex, index) => add(sum, times(vertex[part], weights[index])), ZERO_TRIPLE);
    const offset = blend("offset");
    if (dot(offset, offset) < dot(best.offset, best.offset)) best = { offset, onSolid: blend("onSolid"), face };
  }
  return best;
}

export function contactOf(shape: Convex, solid: Solid): Contact {
  if ("height" in solid) {
    const [x, y, z] = support(shape, [0, 0, -1]);
    const gap = z - shape.radius - solid.height;
    return { gap: gap < -GROUND_GIVE ? gap : Math.max(gap, 0), point: [x, y, solid.height], normal: UP };
  }
  const apart = subtract(shape.center, solid.center);
  let nearest = nearestOn([{ offset: apart, onSolid: solid.center }]);
  for (let count = 0; count < MAX_ITERATIONS && lengthOf(nearest.offset) > TOLERANCE / 10; count++) {
    const onSolid = support(solid, nearest.offset);
    const offset = subtract(support(shape, times(nearest.offset, -1)), onSolid);
    const squared = dot(nearest.offset, nearest.offset);
    if (squared - dot(offset, nearest.offset) <= 1e-12 * squared || nearest.face.length === 4) break;
    const next = nearestOn([...nearest.face, { offset, onSolid }]);
    if (dot(next.offset, next.offset) >= squared) break;
    nearest = next;
  }
  const distance = lengthOf(nearest.offset);
  const radii = shape.radius + solid.radius;
  if (distance <= TOLERANCE / 10) {
    const normal = lengthOf(apart) > TOLERANCE ? times(apart, 1 / lengthOf(apart)) : UP;
    return { gap: -radii - 2 * TOLERANCE, point: nearest.onSolid, normal };
  }
  const normal = times(nearest.offset, 1 / distance);
  return { gap: distance - radii, point: add(nearest.onSolid, times(normal, solid.radius)), normal };
}

/** Of the faces of a plain box that meet at a contact, the normal of the one that most opposes `delta`. */
export function opposingFace({ rotation }: Convex, { normal }: Contact, delta: Triple): Triple {
  const [outward, heading] = [normal, delta].map((vector) => rotate(inverse(rotation), vector));
  const opposition = (axis: number): number => -Math.sign(outward[axis]) * heading[axis];
  const [best] = [0, 1, 2].filter((axis) => Math.abs(outward[axis]) > 1e-4)
    .sort((first, second) => opposition(second) - opposition(first));
  const part = (axis: number): number => axis === best ? Math.sign(outward[axis]) : 0;
  return rotate(rotation, [part(0), part(1), part(2)]);
}

export function isPenetrating({ gap }: Contact): boolean {
  return gap < -TOLERANCE;
}

/** Where `shape` first meets `solid` as it moves by `delta`. Each step goes up to the plane that separates them. */
export function sweep(shape: Convex, delta: Triple, solid: Solid): Impact | undefined {
  let time = 0;
  let contact = contactOf(shape, solid);
  if (isPenetrating(contact)) return { ...contact, time };
  for (let count = 0; count < MAX_ITERATIONS; count++) {
    const closing = -dot(delta, contact.normal);
    if (closing <= TOLERANCE / 10) return undefined;
    time += Math.max(contact.gap, 0) / closing;
    if (time > 1) return undefined;
    const next = contactOf(movedTo(shape, add(shape.center, times(delta, time))), solid);
    // Boxes that touch have no direction between them, so the last one stands.
    if (next.gap <= TOLERANCE) {
      return { gap: 0, time, point: next.point, normal: (isPenetrating(next) ? contact : next).normal };
    }
    contact = next;
  }
  return undefined;
}
