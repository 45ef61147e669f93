/** The natives of Game.h, which has the contract of each: naming the framework's actors, and beginning play. */
import type { Slots } from "../../../../../cpp/mod.ts";
import { engineObject } from "../../../../world/objects.ts";
import { currentWorld, type NativeTable, textOf } from "../../../native.ts";

export const GAME_NATIVES: NativeTable = {
  __NameNext: (engine) => ([, given, name]) => {
    currentWorld(engine).reservedNames.set(textOf(name), engineObject(given as Slots).describes!);
  },
  __ForgetNames: (engine) => () => {
    currentWorld(engine).reservedNames.clear();
  },
  __SwapNames: () => (frame) => {
    const first = engineObject(frame[1] as Slots);
    const second = engineObject(frame[2] as Slots);
    const { name } = first;
    first.name = second.name;
    second.name = name;
  },
  __BeginWorld: (engine) => () => {
    const world = currentWorld(engine);
    if (!world.hasBegunPlay) world.startPlay();
  },
  __Simplified: (engine) => (frame) => {
    engine.runtime.warn("simplified", frame[1] as string);
  },
  __Unlisted: (engine) => ([, given, name]) =>
    currentWorld(engine).construct(engineObject(given as Slots).describes!, textOf(name)).slots,
};
