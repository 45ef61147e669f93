/** The functions of `FMath` that Unreal takes from the C library. */
import type { NativeFactory, NativeTable } from "../../native.ts";

/** A `float` overload computes in double and rounds once, which can differ from a C library in the last digit. */
function real(compute: (first: number, second: number) => number): NativeFactory {
  return (_, { result }) => {
    const round = result?.type.kind === "float" && result.type.bits === 32 ? Math.fround : Number;
    return (frame) => round(compute(frame[1] as number, frame[2] as number));
  };
}

const clampToUnit = (value: number): number => Math.min(Math.max(value, -1), 1);

export const MATHS_NATIVES: NativeTable = {
  "FMath::Sqrt": real(Math.sqrt),
  "FMath::Sin": real(Math.sin),
  "FMath::Cos": real(Math.cos),
  "FMath::Tan": real(Math.tan),
  "FMath::Atan": real(Math.atan),
  "FMath::Atan2": real(Math.atan2),
  "FMath::Asin": real((value) => Math.asin(clampToUnit(value))),
  "FMath::Acos": real((value) => Math.acos(clampToUnit(value))),
  "FMath::Pow": real(Math.pow),
  "FMath::Exp": real(Math.exp),
  "FMath::Loge": real(Math.log),
  "FMath::Log2": real(Math.log2),
  "FMath::Fmod": real((dividend, divisor) => Math.abs(divisor) <= 1e-8 ? 0 : dividend % divisor),
  "FMath::FloorToFloat": real(Math.floor),
  "FMath::CeilToFloat": real(Math.ceil),
  "FMath::TruncToFloat": real(Math.trunc),
  "FMath::IsNaN": () => (frame) => Number.isNaN(frame[1]),
  "FMath::IsFinite": () => (frame) => Number.isFinite(frame[1]),
};
