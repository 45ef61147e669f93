/**
 * Finds which values of one number survive the trip, knowing only what each value arrives as. It measures the
 * quantizer's step first, so that coarse rounding is not taken for loss.
 */
import type { ValueShape } from "../../unreal/without_world.ts";

/** What a value arrives as, or `undefined` if it is refused or the code faults. */
export type Channel = (value: number) => number | undefined;
export type NumberShape = ValueShape & { readonly kind: "integer" | "float" };

/** Floats are tried up to this size, which is 10 km in Unreal's units. */
const FLOAT_LIMIT = 1_000_000;
const LADDER = [0.00123, 0.0123, 0.123, 0.37, 0.73, 1, 2, 3, 7.3, 21.7, 45.3, 90, 179.9, 359.9, 1234.56, 12_345.6, 1e5];
/** Half floats and curves round by a share of the value, and not by a fixed step. */
const RELATIVE_ERROR = 0.05;
const BISECTIONS = 56;

export interface NumberRange {
  /** The least and the greatest value that arrive. */
  readonly least: number;
  readonly greatest: number;
  /** Whether every value that was tried lies in the range. */
  readonly isWhole: boolean;
  /** The least difference between two values that arrive. */
  readonly step: number;
  /** The greatest error seen inside the range. */
  readonly error: number;
  /** 360 or 2π, if the number arrives as the same angle. */
  readonly period?: number;
  /** The values nearest to the range that arrive at its far end, where a clamp would hold them at the near one. */
  readonly wrapping: readonly number[];
}

/** The range, or else a value that shows that there is none. */
export type NumberSurvey = { readonly range: NumberRange } | { readonly range?: undefined; readonly lost: number };

export function boundsOf(shape: NumberShape): readonly [number, number] {
  if (shape.kind === "float") return [-FLOAT_LIMIT, FLOAT_LIMIT];
  return [Math.max(Number(shape.min), -(2 ** 52)), Math.min(Number(shape.max), 2 ** 52)];
}

/** `values` as the type can hold them, sorted and without repeats. */
export function fitted(shape: NumberShape, values: readonly number[]): number[] {
  const [min, max] = boundsOf(shape);
  const held = values.map((value) => Math.min(Math.max(shape.kind === "float" ? value : Math.round(value), min), max));
  return [...new Set(held.filter(Number.isFinite))].sort((first, second) => first - second);
}

export function distance(sent: number, received: number, period = Infinity): number {
  const apart = Math.abs(sent - received) % period;
  return Math.min(apart, period - apart);
}

/** Narrows two values, of which only `inside` satisfies `holds`, until they are neighbours. */
function bisect(shape: NumberShape, inside: number, outside: number, holds: (value: number) => boolean): number[] {
  for (let round = 0; round < (shape.kind === "float" ? BISECTIONS / 3 : BISECTIONS); round++) {
    const [middle] = fitted(shape, [(inside + outside) / 2]);
    if (middle === inside || middle === outside) break;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return [inside, outside];
}

/** The least jump in what arrives, among the first few on either side of zero. */
function measureStep(shape: NumberShape, values: readonly number[], arrive: Channel): number {
  const jumps = values.slice(1).map((high, index) => [values[index], high])
    .filter(([low, high]) => arrive(low) !== undefined && arrive(high) !== undefined && arrive(low) !== arrive(high))
    .sort(([first], [second]) => Math.abs(first) - Math.abs(second)).slice(0, 3)
    .map(([low, high]) => {
      const [before, after] = bisect(shape, low, high, (value) => arrive(value) === arrive(low));
      return Math.abs((arrive(after) ?? Infinity) - arrive(before)!);
    });
  return Math.min(...jumps);
}

function findPeriod(shape: NumberShape, step: number, arrive: Channel): number | undefined {
  return (shape.kind === "float" ? [360, 2 * Math.PI] : [360]).find((period) => {
    const turns = fitted(shape, [-1.3, -0.27, 0.19, 0.71, 1.43, 2.62].map((share) => share * period));
    const tolerance = Math.max(step, period * 0.03);
    return step <= period / 4 && turns.some((value) => Math.abs(value - (arrive(value) ?? value)) > period / 2) &&
      turns.every((value) => Math.abs(arrive(value) ?? 0) <= period + tolerance) &&
      turns.every((value) => distance(value, arrive(value) ?? NaN, period) <= tolerance);
  });
}

/** The first and last index of the longest run of `true`. */
function longestRun(flags: readonly boolean[]): readonly [number, number] | undefined {
  let best: [number, number] | undefined;
  let start = 0;
  flags.forEach((flag, index) => {
    if (!flag) start = index + 1;
    else if (!best || index - start > best[1] - best[0]) best = [start, index];
  });
  return best;
}

/** `usual` are values that the member is known to take. */
export function surveyNumber(shape: NumberShape, channel: Channel, usual: readonly number[]): NumberSurvey {
  const arrivals = new Map<number, number | undefined>();
  const arrive: Channel = (value) => {
    if (!arrivals.has(value)) arrivals.set(value, channel(value));
    return arrivals.get(value);
  };
  const ladder = fitted(shape, [0, ...usual, ...boundsOf(shape), ...LADDER, ...LADDER.map((value) => -value)]);
  const step = measureStep(shape, ladder, arrive);
  const period = findPeriod(shape, step, arrive);
  // What arrives lies in the range, however narrow that is, so those values are tried too.
  const tried = [...ladder, ...ladder.flatMap((value) => arrive(value) ?? [])];
  // An angle is tried for one turn in each direction.
  const values = fitted(
    shape,
    period ? [-period, period, ...tried.filter((value) => Math.abs(value) < period)] : tried,
  );
  const errorOf = (value: number): number => distance(value, arrive(value) ?? NaN, period);
  const survives = (value: number): boolean =>
    shape.kind === "integer" && step <= 1
      ? errorOf(value) === 0
      : errorOf(value) <= Math.max(step * (period ? 2.1 : 1.01), Math.abs(period ? 0 : value) * RELATIVE_ERROR, 1e-4);
  const run = step === Infinity ? undefined : longestRun(values.map(survives));
  const lost = (): NumberSurvey => ({
    lost:
      [...fitted(shape, [1, 0.5]), ...values.filter((value) => value > 0.1), ...values].find((value) =>
        arrive(value) !== undefined && errorOf(value) > Math.abs(value) * RELATIVE_ERROR
      ) ?? values[0],
  });
  if (!run) return lost();
  const edges = [[values[run[0]], values[run[0] - 1]], [values[run[1]], values[run[1] + 1]]]
    .map(([inside, outside]) => outside === undefined ? [inside] : bisect(shape, inside, outside, survives));
  const [least, greatest] = edges.map(([inside, outside]) =>
    period || outside === undefined ? inside : arrive(inside)!
  );
  // A wrong scale also leaves a few steps around zero looking right, but then much arrives outside them.
  const arrivesOutside = values.some((value) => arrive(value)! < least - step || arrive(value)! > greatest + step);
  if (greatest - least <= 6 * step && arrivesOutside) return lost();
  const wraps = ([inside, outside]: number[]): boolean =>
    !period && outside !== undefined && Math.abs(arrive(outside)! - arrive(inside)!) > (greatest - least) / 2;
  const inRange = [...arrivals.keys()].filter((value) => value >= least && value <= greatest && survives(value));
  return {
    range: {
      least,
      greatest,
      isWhole: edges.every((edge) => edge.length === 1),
      step,
      error: Math.max(0, ...inRange.map(errorOf)),
      period,
      wrapping: edges.filter(wraps).map(([, outside]) => outside),
    },
  };
}

/** Whether a range ends at a round number, a half turn or a turn, which shows that the scale was chosen for it. */
export function endsByDesign({ greatest, step }: NumberRange): boolean {
  return [Number(greatest.toPrecision(1)), 180, 360, Math.PI, 2 * Math.PI].some((end) =>
    Math.abs(end - greatest) <= Math.min(2 * step, end / 8)
  );
}
