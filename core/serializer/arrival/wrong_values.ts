/**
 * Decides whether one member gets the finding `wrong-value`. Rounding, clamping, an integer that is sent in fewer bits
 * and a member that is left out under a flag are all choices, and get none.
 */
import { formatValue, type Json, type JsonObject } from "../../unreal/without_world.ts";
import type { MemberArrival } from "./fuzz_report.ts";
import { countPatterns, type MemberTrials, type Trial } from "./member_trials.ts";
import { valueAt, withValueAt } from "./members.ts";
import { endsByDesign, fitted, type NumberRange, type NumberShape, surveyNumber } from "./number_range.ts";

const MAX_RANGES_MEASURED = 3;

/** A member's probes, sent in one struct. */
export interface Sweep {
  readonly context: JsonObject;
  readonly trials: readonly Trial[];
}

export interface WrongValue {
  /** The whole struct to send. */
  readonly value: JsonObject;
  /** Whether a simpler struct, with the member as it is, still shows the bug. */
  readonly isShownBy: (value: JsonObject) => boolean;
  /** What follows "X is sent as 1 and arrives as 0." */
  readonly explanation: string;
}

export interface Verdict {
  readonly arrival: Omit<MemberArrival, "path">;
  readonly wrong?: WrongValue;
  readonly range?: NumberRange;
}

const MISREAD = "The bits carry it, so loading does not undo what saving did. " +
  "Check that both take the members in the same order, with the same masks and scale, and that loading assigns it.";

/** A bool, an enum, a string or an object whose value the bits tell apart from the one that it arrives as. */
export function findMisread(trials: MemberTrials, sweeps: readonly Sweep[]): WrongValue | undefined {
  const isMisread = (context: JsonObject, trial: Trial | undefined): boolean => {
    if (trial?.received === undefined || typeof trial.sent === "object" && trial.sent !== null) return false;
    if (trial.received === trial.sent) return false;
    return (trials.send(context, trial.received)?.bits ?? trial.bits) !== trial.bits;
  };
  for (const { context, trials: sent } of sweeps.filter((sweep) => countPatterns(sweep.trials) > 1)) {
    const wrong = sent.find((trial) => isMisread(context, trial));
    if (!wrong) continue;
    return {
      value: withValueAt(context, trials.member.keys, wrong.sent),
      isShownBy: (value) => isMisread(value, trials.send(value, wrong.sent)),
      explanation: MISREAD,
    };
  }
  return undefined;
}

/** The values of a bool or an enum that were sent, and that arrived in no struct. */
export function findImpossible(
  trials: MemberTrials,
  sweeps: readonly Sweep[],
  arrived: ReadonlySet<Json>,
): WrongValue | undefined {
  const { shape, keys } = trials.member;
  if (shape.kind !== "bool" && shape.kind !== "enum") return undefined;
  const all = sweeps.flatMap((sweep) => sweep.trials);
  const lost = trials.probes.filter((value) => {
    const tries = all.filter(({ sent }) => sent === value);
    return tries.length > 0 && !arrived.has(value) && tries.every(({ received }) => received !== value);
  });
  if (lost.length === 0) return undefined;
  const best = sweeps.filter((sweep) => sweep.trials.some(({ sent }) => sent === lost[0]))
    .reduce((best, sweep) => countPatterns(sweep.trials) > countPatterns(best.trials) ? sweep : best);
  const names = lost.slice(0, 6).map((value) => formatValue(shape, value)).join(" or ");
  return {
    value: withValueAt(best.context, keys, lost[0]),
    isShownBy: (value) =>
      trials.send(value, lost[0]) !== undefined &&
      countPatterns(trials.sendProbes(value)) >= countPatterns(best.trials),
    explanation: `It never arrived as ${names}${lost.length > 6 ? ` or ${lost.length - 6} more` : ""}, ` +
      "whatever the other members held. Check that enough bits are sent, and that the mask keeps them.",
  };
}

/** A number that only sets a flag on the wire, and arrives as the same value whatever was sent. */
export function findOnlyFlagged(trials: MemberTrials, sweeps: readonly Sweep[]): WrongValue | undefined {
  const [{ context, trials: [{ received }] }] = sweeps;
  const isFlagOnly = (sweep: Sweep): boolean =>
    countPatterns(sweep.trials) === 2 && sweep.trials.every((trial) => trial.received === received);
  if (!sweeps.every(isFlagOnly)) return undefined;
  const number = received === 1 ? 2 : 1;
  return {
    value: withValueAt(context, trials.member.keys, number),
    isShownBy: (value) =>
      trials.send(value, number)?.received === received && countPatterns(trials.sendProbes(value)) > 1,
    explanation: "It changes only a flag on the wire. Send the value too when that flag is set.",
  };
}

/**
 * A float that is lost beside certain values of other members, though its neighbours arrive there. It must arrive in
 * some other struct, or it could be a value that stands for "none".
 */
export function findHole(trials: MemberTrials, sweeps: readonly Sweep[]): WrongValue | undefined {
  const { shape, keys } = trials.member;
  const errorAt = (context: JsonObject, value: number): number =>
    Math.abs(Number(trials.send(context, value)?.received) - value);
  for (const { context } of shape.kind === "float" ? sweeps : []) {
    const number = valueAt(context, keys);
    if (typeof number !== "number" || number === 0) continue;
    const near = Math.abs(number) / 4;
    const isShownBy = (value: JsonObject): boolean =>
      errorAt(value, number) > 2 * near &&
      [number - near, number + near].every((other) => errorAt(value, other) <= near);
    if (!isShownBy(context) || !sweeps.some((other) => errorAt(other.context, number) <= near)) continue;
    const explanation = "Values near it do arrive. If it is left out because it equals another member, copy that " +
      "member when loading.";
    return { value: withValueAt(context, keys, number), isShownBy, explanation };
  }
  return undefined;
}

function shortened(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(6));
}

/** A value that wraps, if that is a bug: the default, or a float whose range seems to be an accident of its scale. */
function findWrapping(shape: NumberShape, range: NumberRange, initial: number): number | undefined {
  const { least, greatest, step, wrapping } = range;
  // A default of 0 often means only that nobody chose one.
  const isBeyond = (edge: number): boolean => edge > least ? initial > greatest + step : initial <= edge;
  if (initial !== 0 && wrapping.some(isBeyond)) return initial;
  if (shape.kind === "integer" || wrapping.length === 0 || endsByDesign(range)) return undefined;
  const edge = wrapping.at(-1)!;
  return greatest - least < 10 ? shortened(edge + Math.sign(edge) * step) : Math.sign(edge) * Math.ceil(Math.abs(edge));
}

/** `sweeps` are those in which the number moves the bits. `initial` is its default. */
export function judgeNumber(
  trials: MemberTrials,
  shape: NumberShape,
  sweeps: readonly Sweep[],
  initial: number,
): Verdict {
  const { keys } = trials.member;
  const wrongAt = (context: JsonObject, number: number, explanation: string): WrongValue => {
    const { received } = trials.send(context, number) ?? {};
    const isShownBy = (value: JsonObject): boolean => {
      const trial = trials.send(value, number);
      // Beside other members it may arrive as something else, but it must be no nearer to what was sent.
      const isAsWrong = trial?.received === received ||
        Math.abs(Number(trial?.received) - number) >= Math.abs(number) / 2 && trial?.received !== number;
      return isAsWrong && countPatterns(trials.sendProbes(value)) > 1;
    };
    return { value: withValueAt(context, keys, number), isShownBy, explanation };
  };
  const constant = sweeps.filter(({ trials: sent }) =>
    countPatterns(sent) > 3 && sent.every(({ received }) => received === sent[0].received)
  );
  const unread = constant.find((sweep) => sweep.trials[0].received !== 1) ?? constant.at(0);
  if (unread) {
    const number = fitted(shape, [1, 2]).find((value) => value !== unread.trials[0].received)!;
    return { arrival: { status: "wrong" }, wrong: wrongAt(unread.context, number, MISREAD) };
  }
  const isExact = ({ trials: sent }: Sweep): boolean =>
    sent.length === trials.probes.length && sent.every((trial) => trial.sent === trial.received);
  const most = Math.max(...sweeps.map((sweep) => countPatterns(sweep.trials)));
  const carrying = sweeps.filter((sweep) => countPatterns(sweep.trials) >= Math.min(most, 3));
  if (carrying.every(isExact)) return { arrival: { status: "exact" } };
  // Structs in which the probes arrive alike have the same range.
  const kinds = Map.groupBy(carrying, (sweep) => sweep.trials.map(({ received }) => received).join());
  const surveys = [...kinds.values()].slice(0, MAX_RANGES_MEASURED).map(([{ context }]) => {
    const channel = (value: number): number | undefined => {
      const trial = trials.send(context, value);
      if (trial?.received === undefined) return undefined;
      return trial.received === trial.sent ? value : Number(trial.received);
    };
    return { context, survey: surveyNumber(shape, channel, [initial, Number(valueAt(context, keys))]) };
  });
  const [widest] = surveys.flatMap(({ context, survey: { range } }) => range ? [{ context, range }] : [])
    .sort(({ range: first }, { range: second }) => second.greatest - second.least - (first.greatest - first.least));
  if (!widest) {
    const [{ context, survey }] = surveys;
    // A number that moves a single flag, as when only its sign is sent, is not meant to arrive.
    if (most < 3 || survey.range) return { arrival: { status: "changed" } };
    return { arrival: { status: "wrong" }, wrong: wrongAt(context, survey.lost, `No range survives. ${MISREAD}`) };
  }
  const { context, range } = widest;
  const [least, greatest] = [range.least, range.greatest].map(shortened);
  const wrapping = findWrapping(shape, range, initial);
  const explanation = `Only ${least} to ${greatest} survives, and a value beyond that wraps around. ` +
    "Send more bits, or clamp it before packing if that range is enough.";
  return {
    range,
    arrival: {
      status: wrapping !== undefined
        ? "wrong"
        : range.isWhole && !range.period && range.error === 0
        ? "exact"
        : "range",
      range: {
        least,
        greatest,
        error: Number(range.error.toPrecision(3)),
        ...range.period && range.isWhole && { isAngle: true },
        ...kinds.size > 1 && { dependsOnOthers: true },
      },
    },
    wrong: wrapping === undefined ? undefined : wrongAt(context, wrapping, explanation),
  };
}
