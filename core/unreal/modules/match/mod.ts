/** The Match module: `AGameMode` and `AGameState`, which add a match to their base classes. */
import matchState from "./MatchState.h" with { type: "text" };
import gameMode from "./GameMode.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const MATCH: EngineModule = {
  headers: [matchState, gameMode],
  natives: {},
};
