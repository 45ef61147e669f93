/** Reports `FMath`'s tests of a line against a box or a sphere, with which games rewind hits, as shots for the map. */
import type { Slots } from "../../../cpp/mod.ts";
import { add, readTriple, subtract, times } from "../../world/transforms.ts";
import type { NativeTable } from "../native.ts";

export const SHOT_NATIVES: NativeTable = {
  __NoteShot: (engine) => ([, from, to, width, middle, size, rounding, fraction]) => {
    const [start, end, center, extent] = [from, to, middle, size].map((vector) => readTriple(vector as Slots));
    const time = fraction as number;
    if (![...start, ...end, ...center, ...extent].every(Number.isFinite)) return;
    engine.world?.driver.noteShot?.({
      start,
      end,
      radius: width as number || undefined,
      hit: time >= 0 ? { location: add(start, times(subtract(end, start), time)) } : undefined,
      boxes: () => [{ center, extent, radius: rounding as number || undefined }],
    });
  },
};
