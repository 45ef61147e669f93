/** The parts of Core that gameplay needs and serializers seldom do. */
import delegates from "./Delegates.h" with { type: "text" };
import timerManager from "./TimerManager.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const CORE_UTILITIES: EngineModule = {
  headers: [delegates, timerManager],
  natives: {},
};
