/** The parts of Core that gameplay needs and serializers seldom do. */
import delegate from "./delegates/Delegate.h" with { type: "text" };
import delegateCombinations from "./delegates/DelegateCombinations.h" with { type: "text" };
import dynamicDelegate from "./delegates/DynamicDelegate.h" with { type: "text" };
import scopeExit from "./ScopeExit.h" with { type: "text" };
import timerManager from "./TimerManager.h" with { type: "text" };
import matrix from "./math/Matrix.h" with { type: "text" };
import rotationMembers from "./math/RotationMembers.h" with { type: "text" };
import unrealMathMembers from "./math/UnrealMathMembers.h" with { type: "text" };
import vectorMembers from "./math/VectorMembers.h" with { type: "text" };
import { DELEGATE_NATIVES } from "./natives/delegates.ts";
import type { EngineModule } from "../module.ts";

export const CORE_UTILITIES: EngineModule = {
  headers: [
    delegate,
    dynamicDelegate,
    delegateCombinations,
    scopeExit,
    timerManager,
    unrealMathMembers,
    vectorMembers,
    rotationMembers,
    matrix,
  ],
  natives: { ...DELEGATE_NATIVES },
};
