/** The part of Unreal's AI module that games replicate. */
import genericTeamAgentInterface from "./GenericTeamAgentInterface.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const AI_MODULE: EngineModule = { headers: [genericTeamAgentInterface], natives: {} };
