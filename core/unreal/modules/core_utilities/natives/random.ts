import { currentWorld, type NativeTable } from "../../native.ts";

export const RANDOM_NATIVES: NativeTable = {
  __MachineSeed: (engine) => () => currentWorld(engine).driver.randomSeed,
};
