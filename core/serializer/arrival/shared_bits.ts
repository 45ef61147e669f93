/**
 * Finds two members that are packed into the same bit. Setting either alone then writes the same bits, and both arrive
 * set. A member that the receiver works out moves no bits, and a clamp works one way, so neither is taken for this.
 */
import type { Json, JsonObject } from "../../unreal/without_world.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";
import { MemberTrials } from "./member_trials.ts";
import { type Member, valueAt, withValueAt } from "./members.ts";
import { fitted } from "./number_range.ts";
import type { WrongValue } from "./wrong_values.ts";

const POWERS_OF_TWO = Array.from({ length: 31 }, (_, power) => 2 ** power);

function zeroOf({ shape }: Member): Json {
  return shape.kind === "bool" ? false : 0;
}

/** Gives the first such member, which arrives set though it was sent clear. Yields `pause` now and then. */
export function* findSharedBit<Pause>(
  bench: SerializerBench,
  members: readonly Member[],
  pause: Pause,
): Generator<Pause, { member: Member; wrong: WrongValue } | undefined> {
  const packed = members.filter(({ shape, isJudged }) => isJudged && ["bool", "enum", "integer"].includes(shape.kind));
  if (packed.length < 2) return undefined;
  const clear = packed.reduce<JsonObject>((value, member) => withValueAt(value, member.keys, zeroOf(member)), {});
  // Some members are sent only under a flag.
  const flagged = packed.filter(({ shape }) => shape.kind === "bool").map(({ keys }) => withValueAt(clear, keys, true));
  const arrivedAs = new Map<string, { member: Member; value: Json }>();
  for (const [index, context] of [clear, ...flagged.slice(0, 4)].entries()) {
    for (const member of packed.filter((one) => valueAt(context, one.keys) === zeroOf(one))) {
      yield pause;
      const trials = new MemberTrials(bench, member);
      const { shape } = member;
      const blank = trials.send(context, zeroOf(member));
      if (blank?.received !== zeroOf(member)) continue;
      for (const value of shape.kind === "integer" ? fitted(shape, POWERS_OF_TWO) : trials.probes) {
        const trial = trials.send(context, value);
        if (trial?.received !== value || trial.bits === blank.bits) continue;
        const other = arrivedAs.get(`${index} ${trial.bits}`);
        if (!other) arrivedAs.set(`${index} ${trial.bits}`, { member, value });
        else if (other.member !== member) {
          const wrong: WrongValue = {
            value: withValueAt(context, other.member.keys, other.value),
            isShownBy: (simpler) =>
              valueAt(simpler, other.member.keys) === other.value &&
              trials.send(simpler, zeroOf(member))?.received === value,
            explanation: `It shares a bit with ${other.member.path}. Check the shifts and masks that pack the two.`,
          };
          return { member, wrong };
        }
      }
    }
  }
  return undefined;
}
