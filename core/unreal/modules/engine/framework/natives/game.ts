import type { Slots } from "../../../../../cpp/mod.ts";
import { engineObject } from "../../../../world/objects.ts";
import { currentWorld, type NativeTable, textOf } from "../../../native.ts";

export const GAME_NATIVES: NativeTable = {
  __NameNext: (engine) => ([, given, name]) =>
    void currentWorld(engine).reservedNames.set(textOf(name), engineObject(given as Slots).describes!),
  __ForgetNames: (engine) => () => void currentWorld(engine).reservedNames.clear(),
  __SwapNames: () => (frame) => {
    const [first, second] = [engineObject(frame[1] as Slots), engineObject(frame[2] as Slots)];
    return void ([first.name, second.name] = [second.name, first.name]);
  },
  __BeginWorld: (engine) => () => {
    const world = currentWorld(engine);
    if (!world.hasBegunPlay) world.startPlay();
    return undefined;
  },
  __Simplified: (engine) => (frame) => void engine.runtime.warn("simplified", frame[1] as string),
  __Unlisted: (engine) => ([, given, name]) =>
    currentWorld(engine).construct(engineObject(given as Slots).describes!, textOf(name)).slots,
};
