/** Enhanced Input's actions and bindings. */
import type { EngineModule } from "../module.ts";

export const ENHANCED_INPUT: EngineModule = { headers: [], natives: {} };
