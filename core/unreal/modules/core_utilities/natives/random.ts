/** The seed of `FMath::Rand`. It comes from the scenario's seed and the machine, so a run can be repeated. */
import { currentWorld, type NativeTable } from "../../native.ts";

export const RANDOM_NATIVES: NativeTable = {
  __MachineSeed: (engine) => () => currentWorld(engine).driver.randomSeed,
};
