/**
 * Judges an array as a whole, with elements that each arrive intact: which lengths survive, and whether the order does.
 * Sorting, dropping duplicates and cutting at a limit are choices, and get no finding.
 */
import type { Json, JsonObject } from "../../unreal/without_world.ts";
import type { MemberTrials } from "./member_trials.ts";
import { isSame, valueAt, withValueAt } from "./members.ts";
import type { Verdict } from "./wrong_values.ts";

/** Each is one past a length that a count is likely to stop at. */
const LENGTHS = [3, 5, 9, 17, 33, 65, 129, 257];

/** `contexts` are structs that the receiver ended up with. Gives nothing if there is nothing to say. */
export function judgeArray(trials: MemberTrials, contexts: readonly JsonObject[]): Verdict | undefined {
  const { keys } = trials.member;
  const elementsIn = (context: JsonObject): Json[] => valueAt(context, keys) as Json[] | undefined ?? [];
  const context = contexts.find((candidate) => elementsIn(candidate).length > 0);
  if (!context) return undefined;
  const arrive = (list: Json[], value = context): Json[] | undefined =>
    trials.send(value, list)?.received as Json[] | undefined;
  const [first, second] = [...new Map(contexts.flatMap(elementsIn).map((one) => [JSON.stringify(one), one])).values()]
    .slice(0, 8).filter((element) => isSame(arrive([element]), [element]));
  if (first === undefined) return undefined;
  const wrongAt = (list: Json[], explanation: string): Verdict => ({
    arrival: { status: "wrong" },
    wrong: {
      value: withValueAt(context, keys, list),
      isShownBy: (value) => isSame(arrive(list, value), arrive(list)) && isSame(arrive([first], value), [first]),
      explanation,
    },
  });
  const isSwapped = (one: Json, other: Json): boolean => isSame(arrive([one, other]), [other, one]);
  if (second !== undefined && isSwapped(first, second) && isSwapped(second, first)) {
    return wrongAt([first, second], "Loading reverses the order of the elements.");
  }
  const listOf = (length: number): Json[] => Array<Json>(length).fill(first);
  const lengthAfter = (length: number): number | undefined => arrive(listOf(length))?.length;
  if (lengthAfter(2) === 1) return undefined;
  let greatest = 1;
  let beyond = LENGTHS.find((length) => lengthAfter(length) !== length);
  if (beyond === undefined) return undefined;
  while (beyond - greatest > 1) {
    const middle: number = (greatest + beyond) >> 1;
    if (lengthAfter(middle) === middle) greatest = middle;
    else beyond = middle;
  }
  const arrived = lengthAfter(beyond);
  if (arrived === undefined) return undefined;
  // A guard that refuses the next length shows that this one was meant to arrive.
  if (arrived < greatest && lengthAfter(beyond + 1) === undefined) {
    return wrongAt(listOf(beyond), `The count wraps around: ${beyond} is allowed, and its bits hold only ${greatest}.`);
  }
  return { arrival: { status: "range", range: { least: 0, greatest, error: 0 } } };
}
