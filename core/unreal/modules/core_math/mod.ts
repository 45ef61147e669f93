/** The CoreMath module: boxes, interpolation, random streams and the rest of `FMath`, which the Engine module does without. */
import unrealMathMembers from "./UnrealMathMembers.h" with { type: "text" };
import interpolation from "./Interpolation.h" with { type: "text" };
import box from "./Box.h" with { type: "text" };
import randomStream from "./RandomStream.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { SHOT_NATIVES } from "./shots.ts";

export const CORE_MATH: EngineModule = {
  headers: [unrealMathMembers, interpolation, box, randomStream],
  natives: SHOT_NATIVES,
};
