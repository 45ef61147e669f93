/** Numbers read from text as C does, and written as English does. */
import { classOf, type Slots, type Value } from "../../../cpp/mod.ts";
import { type NativeTable } from "../native.ts";

/** In the order of `ERoundingMode`. */
const ROUNDING_MODES = ["halfEven", "halfExpand", "halfTrunc", "expand", "trunc", "floor", "ceil"] as const;

const clamp = (value: Value, least: number, most: number): number => Math.min(Math.max(value as number, least), most);

function formatNumber(value: number | bigint, options: Slots): string {
  const option = (name: string): Value => options[classOf(options).field(name)!.slot];
  const minimumFractionDigits = clamp(option("MinimumFractionalDigits"), 0, 20);
  return new Intl.NumberFormat("en-US", {
    signDisplay: option("AlwaysSign") ? "always" : "auto",
    useGrouping: option("UseGrouping") === true,
    roundingMode: ROUNDING_MODES[option("RoundingMode") as number],
    minimumIntegerDigits: clamp(option("MinimumIntegralDigits"), 1, 21),
    minimumFractionDigits,
    maximumFractionDigits: clamp(option("MaximumFractionalDigits"), minimumFractionDigits, 20),
  }).format(value);
}

/** What formatting a number costs, in steps. */
const FORMAT_COST = 2000;

export const NUMBER_TEXT_NATIVES: NativeTable = {
  "FCString::Atoi64": () => ([, text]) => {
    const number = BigInt(/^\s*([+-]?\d{1,30})/.exec(text as string)?.[1] ?? 0);
    return number === BigInt.asIntN(64, number) ? number : number < 0n ? -(2n ** 63n) : 2n ** 63n - 1n;
  },
  "FCString::Atod": () => ([, text]) => parseFloat(text as string) || 0,
  "FCString::IsNumeric": () => ([, text]) => /^[+-]?\d*(\.\d*)?$/.test(text as string),
  __FormatNumber: (engine) => ([, value, options]) => {
    engine.runtime.charge(FORMAT_COST);
    return engine.newString(formatNumber(value as number | bigint, options as Slots));
  },
};
