/**
 * The CoreLibrary module: algorithms, dates, console variables, Blueprint's maths and some of the C++ library. No other
 * module needs it.
 */
import algo from "./Algo.h" with { type: "text" };
import dateTime from "./DateTime.h" with { type: "text" };
import holders from "./Holders.h" with { type: "text" };
import consoleManager from "./IConsoleManager.h" with { type: "text" };
import interval from "./Interval.h" with { type: "text" };
import kismetMathLibrary from "./KismetMathLibrary.h" with { type: "text" };
import standardLibrary from "./StandardLibrary.h" with { type: "text" };
import typeTraits from "./TypeTraits.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { LIBRARY_NATIVES } from "./natives/library.ts";

export const CORE_LIBRARY: EngineModule = {
  headers: [algo, dateTime, holders, consoleManager, interval, kismetMathLibrary, standardLibrary, typeTraits],
  natives: { ...LIBRARY_NATIVES },
};
