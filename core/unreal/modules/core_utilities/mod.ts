/** The parts of Core that gameplay needs and serializers seldom do. */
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
import box from "./math/Box.h" with { type: "text" };
import interpolation from "./math/Interpolation.h" with { type: "text" };
import matrix from "./math/Matrix.h" with { type: "text" };
import random from "./math/Random.h" with { type: "text" };
import randomStream from "./math/RandomStream.h" with { type: "text" };
import rotationMembers from "./math/RotationMembers.h" with { type: "text" };
import smallValueMembers from "./math/SmallValueMembers.h" with { type: "text" };
import unrealMathMembers from "./math/UnrealMathMembers.h" with { type: "text" };
import vectorMembers from "./math/VectorMembers.h" with { type: "text" };
import cString from "./text/CString.h" with { type: "text" };
import enumNames from "./text/EnumNames.h" with { type: "text" };
import stringMembers from "./text/StringMembers.h" with { type: "text" };
import textFormatting from "./text/TextFormatting.h" with { type: "text" };
import textMembers from "./text/TextMembers.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { DELEGATE_NATIVES } from "./natives/delegates.ts";
import { ENUM_NATIVES } from "./natives/enums.ts";
import { NUMBER_TEXT_NATIVES } from "./natives/number_text.ts";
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
    box,
    interpolation,
    matrix,
    random,
    randomStream,
    rotationMembers,
    smallValueMembers,
    unrealMathMembers,
    vectorMembers,
    cString,
    enumNames,
    stringMembers,
    textFormatting,
    textMembers,
  ],
  natives: { ...DELEGATE_NATIVES, ...ENUM_NATIVES, ...NUMBER_TEXT_NATIVES, ...RANDOM_NATIVES },
};
