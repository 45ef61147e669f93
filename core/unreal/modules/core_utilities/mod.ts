/**
 * The CoreUtilities module: timers, delegates and the members of Core's types that the Engine module uses. Every
 * scenario has it, and serializers seldom do.
 */
import macros from "./Macros.h" with { type: "text" };
import scopeExit from "./ScopeExit.h" with { type: "text" };
import timerManager from "./TimerManager.h" with { type: "text" };
import arrayMembers from "./containers/ArrayMembers.h" with { type: "text" };
import arrayView from "./containers/ArrayView.h" with { type: "text" };
import iterators from "./containers/Iterators.h" with { type: "text" };
import mapMembers from "./containers/MapMembers.h" with { type: "text" };
import delegate from "./delegates/Delegate.h" with { type: "text" };
import delegateCombinations from "./delegates/DelegateCombinations.h" with { type: "text" };
import dynamicDelegate from "./delegates/DynamicDelegate.h" with { type: "text" };
import matrix from "./math/Matrix.h" with { type: "text" };
import random from "./math/Random.h" with { type: "text" };
import rotationMembers from "./math/RotationMembers.h" with { type: "text" };
import smallValueMembers from "./math/SmallValueMembers.h" with { type: "text" };
import vectorMembers from "./math/VectorMembers.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { COLOUR_NATIVES } from "./natives/colours.ts";
import { DELEGATE_NATIVES } from "./natives/delegates.ts";
import { RANDOM_NATIVES } from "./natives/random.ts";

export const CORE_UTILITIES: EngineModule = {
  headers: [
    macros,
    scopeExit,
    timerManager,
    arrayMembers,
    arrayView,
    iterators,
    mapMembers,
    delegate,
    delegateCombinations,
    dynamicDelegate,
    matrix,
    random,
    rotationMembers,
    smallValueMembers,
    vectorMembers,
  ],
  natives: { ...COLOUR_NATIVES, ...DELEGATE_NATIVES, ...RANDOM_NATIVES },
};
