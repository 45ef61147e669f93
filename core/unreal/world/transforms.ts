/**
 * The arithmetic of Unreal's `FTransform`, `FQuat` and `FRotator` on plain numbers, for the work that the engine does
 * for every actor. Rotators are pitch, yaw and roll in degrees, and only `writeTriple` and `copyTriple` change an argument.
 */
import type { Slots } from "../../cpp/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../../wire/mod.ts";

export type Quat = readonly [x: number, y: number, z: number, w: number];

/** A transform scales, then rotates, then moves. */
export interface Transform {
  readonly location: Triple;
  readonly rotation: Quat;
  readonly scale: Triple;
}

export const NO_ROTATION: Quat = [0, 0, 0, 1];
export const UNIT_SCALE: Triple = [1, 1, 1];
export const IDENTITY: Transform = { location: ZERO_TRIPLE, rotation: NO_ROTATION, scale: UNIT_SCALE };

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The components of an `FVector` or an `FRotator`. */
export function readTriple(value: Slots): Triple {
  return [value[1] as number, value[2] as number, value[3] as number];
}

export function writeTriple(target: Slots, value: Triple): void {
  target[1] = value[0];
  target[2] = value[1];
  target[3] = value[2];
}

export function copyTriple(target: Slots, source: Slots): void {
  target[1] = source[1];
  target[2] = source[2];
  target[3] = source[3];
}

export function add(a: Triple, b: Triple): Triple {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Triple, b: Triple): Triple {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function times(a: Triple, factor: number): Triple {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function multiply(a: Triple, b: Triple): Triple {
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
}

/** An axis that is scaled to nothing stays at zero. */
export function divide(a: Triple, b: Triple): Triple {
  const part = (axis: number): number => Math.abs(b[axis]) <= 1e-8 ? 0 : a[axis] / b[axis];
  return [part(0), part(1), part(2)];
}

export function dot(a: Triple, b: Triple): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Triple, b: Triple): Triple {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function lengthOf(a: Triple): number {
  return Math.sqrt(dot(a, a));
}

export function isSameTriple(a: Triple, b: Triple): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

export function inverse([x, y, z, w]: Quat): Quat {
  return [-x, -y, -z, w];
}

/** `inner` is applied first. */
export function combine(outer: Quat, inner: Quat): Quat {
  const [ax, ay, az, aw] = outer;
  const [bx, by, bz, bw] = inner;
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

export function rotate(quat: Quat, vector: Triple): Triple {
  const x = quat[0], y = quat[1], z = quat[2], w = quat[3];
  // Twice the cross product of the axis and the vector.
  const tx = (y * vector[2] - z * vector[1]) * 2;
  const ty = (z * vector[0] - x * vector[2]) * 2;
  const tz = (x * vector[1] - y * vector[0]) * 2;
  return [
    vector[0] + tx * w + (y * tz - z * ty),
    vector[1] + ty * w + (z * tx - x * tz),
    vector[2] + tz * w + (x * ty - y * tx),
  ];
}

/** From pitch, yaw and roll in degrees. */
export function quatOf(rotator: Triple): Quat {
  const halves = times(rotator, RADIANS_PER_DEGREE / 2);
  const sp = Math.sin(halves[0]), sy = Math.sin(halves[1]), sr = Math.sin(halves[2]);
  const cp = Math.cos(halves[0]), cy = Math.cos(halves[1]), cr = Math.cos(halves[2]);
  return [
    cr * sp * sy - sr * cp * cy,
    -cr * sp * cy - sr * cp * sy,
    cr * cp * sy - sr * sp * cy,
    cr * cp * cy + sr * sp * sy,
  ];
}

/** The same angle, above -180 and up to 180. */
function normalizeAxis(degrees: number): number {
  return degrees > -180 && degrees <= 180 ? degrees : degrees - 360 * Math.ceil((degrees - 180) / 360);
}

/** Angles are rounded at the tenth decimal, so that a quarter turn reads 90. */
export function rotatorOf([x, y, z, w]: Quat): Triple {
  const degrees = (radians: number): number =>
    normalizeAxis(Math.round(radians / RADIANS_PER_DEGREE * 1e10) / 1e10) + 0;
  const halfSine = z * x - w * y;
  // Straight up or down, yaw and roll turn about the same axis.
  if (Math.abs(halfSine) > 0.4999995) return [90 * Math.sign(halfSine), degrees(2 * Math.atan2(z, w)), 0];
  return [
    degrees(Math.asin(2 * halfSine)),
    degrees(Math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))),
    degrees(Math.atan2(-2 * (w * x + y * z), 1 - 2 * (x * x + y * y))),
  ];
}

/** The same rotation as it reads after a trip through a quaternion, which is how the engine stores it. */
export function normalizeRotator(rotator: Triple): Triple {
  const pitch = normalizeAxis(rotator[0]);
  if (Math.abs(pitch) > 90) return rotatorOf(quatOf(rotator));
  return [pitch, normalizeAxis(rotator[1]), normalizeAxis(rotator[2])];
}

/** `normalizeRotator` for an `FRotator`. Most need no change, and then it gives `value` itself. */
export function normalizedValue(value: Slots): Slots {
  const pitch = value[1] as number, yaw = value[2] as number, roll = value[3] as number;
  const isNormal = Math.abs(pitch) <= 90 && normalizeAxis(yaw) === yaw && normalizeAxis(roll) === roll;
  return isNormal ? value : [value[0], ...normalizeRotator([pitch, yaw, roll])];
}

export function toWorld(frame: Transform, point: Triple): Triple {
  return add(rotate(frame.rotation, multiply(frame.scale, point)), frame.location);
}

export function toLocal(frame: Transform, point: Triple): Triple {
  return divide(rotate(inverse(frame.rotation), subtract(point, frame.location)), frame.scale);
}

/** Unreal's `Child * Parent`. */
export function compose(child: Transform, parent: Transform): Transform {
  return {
    location: toWorld(parent, child.location),
    rotation: combine(parent.rotation, child.rotation),
    scale: multiply(child.scale, parent.scale),
  };
}
