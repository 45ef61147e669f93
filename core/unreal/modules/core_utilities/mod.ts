/** The parts of Core that gameplay needs and serializers seldom do. */
import delegates from "./Delegates.h" with { type: "text" };
import timerManager from "./TimerManager.h" with { type: "text" };
import matrix from "./math/Matrix.h" with { type: "text" };
import rotationMembers from "./math/RotationMembers.h" with { type: "text" };
import unrealMathMembers from "./math/UnrealMathMembers.h" with { type: "text" };
import vectorMembers from "./math/VectorMembers.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const CORE_UTILITIES: EngineModule = {
  headers: [delegates, timerManager, unrealMathMembers, vectorMembers, rotationMembers, matrix],
  natives: {},
};
