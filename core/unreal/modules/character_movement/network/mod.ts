/** The network's half of character movement. */
import characterReplication from "./CharacterReplication.h" with { type: "text" };
import type { EngineModule } from "../../module.ts";

export const NETWORK: EngineModule = { headers: [characterReplication], natives: {} };
