import type { ActorModel, Engine, FrameworkClasses } from "../../unreal/mod.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { LinkSettings } from "../transport/link.ts";
import type { RunLimits } from "./run_limits.ts";

export interface EngineSettings {
  readonly pushModel: boolean;
  /** `Net.AutoRegisterReplicatedProperties`. */
  readonly autoRegister?: boolean;
  /** `RELIABLE_BUFFER`. */
  readonly reliableBuffer: number;
  readonly handshakeBits: number;
  /** What one connection may send. */
  readonly bytesPerSecond: number;
}

/** What all machines have in common: the build of the game, the clock and the settings. No game state is here. */
export interface Network {
  readonly engine: Engine;
  readonly model: ActorModel;
  /** Those that the scenario chose. */
  readonly classes: FrameworkClasses;
  readonly layouts: RepLayouts;
  readonly settings: EngineSettings;
  readonly link: LinkSettings;
  /** Until every client has its first actors, links are as wide as acks allow. */
  readonly isSettingUp: boolean;
  readonly groundHeight: number;
  readonly nowMs: number;
  readonly recorder: Recorder;
  readonly limits: RunLimits;
}
