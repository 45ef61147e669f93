/**
 * The simulated time of a run, which all machines share. It stands for the real time that Unreal's net driver reads.
 * Only `Simulation` advances it, and nothing reads the host's clock, so a run is repeatable.
 */
import type { FrameSchedule } from "./frame_schedule.ts";

export interface Clock {
  readonly schedule: FrameSchedule;
  /** From the start of the set-up. */
  readonly nowMs: number;
  /** How many ticks have begun. Each machine counts its own frames. */
  readonly ticks: number;
  /** True until every client has its first actors. Meanwhile connections ignore their rate limit. */
  readonly isSettingUp: boolean;
}
