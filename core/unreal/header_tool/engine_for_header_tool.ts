/** What the checks and the generated functions need of the `Engine`. Both ask how lenient the run is with unknown code. */
import type { UnknownCode } from "../unknown/unknown_code.ts";
import type { EngineForWorlds } from "../world/engine_for_worlds.ts";

export interface EngineForHeaderTool extends EngineForWorlds {
  readonly unknownCode: UnknownCode;
}
