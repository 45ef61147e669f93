/** The InputCore module: `EKeys`, the names of keys. */
import inputCoreTypes from "./InputCoreTypes.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const INPUT_CORE: EngineModule = { headers: [inputCoreTypes], natives: {} };
