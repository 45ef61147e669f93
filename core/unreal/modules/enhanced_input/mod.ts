/** Enhanced Input: actions, mapping contexts, and the component that binds them. */
import inputAction from "./InputAction.h" with { type: "text" };
import enhancedInputComponent from "./EnhancedInputComponent.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const ENHANCED_INPUT: EngineModule = { headers: [inputAction, enhancedInputComponent], natives: {} };
