/** The gameplay framework: pawns, controllers, and the game's mode and state. */
import assets from "./Assets.h" with { type: "text" };
import engine from "./Engine.h" with { type: "text" };
import game from "./Game.h" with { type: "text" };
import player from "./Player.h" with { type: "text" };
import pawn from "./Pawn.h" with { type: "text" };
import controller from "./Controller.h" with { type: "text" };
import aiController from "./AIController.h" with { type: "text" };
import playerController from "./PlayerController.h" with { type: "text" };
import playerState from "./PlayerState.h" with { type: "text" };
import gameState from "./GameState.h" with { type: "text" };
import gameModeBase from "./GameModeBase.h" with { type: "text" };
import worldMembers from "./WorldMembers.h" with { type: "text" };
import subsystems from "./Subsystems.h" with { type: "text" };
import gameInstance from "./GameInstance.h" with { type: "text" };
import inputComponent from "./InputComponent.h" with { type: "text" };
import playerInput from "./PlayerInput.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { GAME_NATIVES } from "./natives/game.ts";
import { HANDLER_NATIVES } from "./natives/handlers.ts";
import { SUBSYSTEM_NATIVES } from "./natives/subsystems.ts";

export const FRAMEWORK: EngineModule = {
  headers: [
    assets,
    engine,
    game,
    player,
    pawn,
    controller,
    aiController,
    playerController,
    playerState,
    gameState,
    gameModeBase,
    worldMembers,
    subsystems,
    gameInstance,
    inputComponent,
    playerInput,
  ],
  tickHooks: ["__FGame::TickSubsystems"],
  natives: { ...GAME_NATIVES, ...HANDLER_NATIVES, ...SUBSYSTEM_NATIVES },
};
