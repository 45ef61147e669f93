/** The network's half of character movement. */
import savedMove from "./SavedMove.h" with { type: "text" };
import predictionData from "./PredictionData.h" with { type: "text" };
import moveData from "./MoveData.h" with { type: "text" };
import networkedMovement from "./NetworkedMovement.h" with { type: "text" };
import clientPrediction from "./ClientPrediction.h" with { type: "text" };
import serverPrediction from "./ServerPrediction.h" with { type: "text" };
import simulatedProxy from "./SimulatedProxy.h" with { type: "text" };
import characterReplication from "./CharacterReplication.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";
import { PACKED_BITS_NATIVES } from "./packed_bits.ts";
import { REPORT_NATIVES } from "./reports.ts";

export const NETWORK: EngineModule = {
  headers: [
    savedMove,
    predictionData,
    moveData,
    networkedMovement,
    clientPrediction,
    serverPrediction,
    simulatedProxy,
    characterReplication,
  ],
  natives: { ...PACKED_BITS_NATIVES, ...REPORT_NATIVES },
  tickHooks: ["UCharacterMovementComponent::__AnswerClients"],
};
