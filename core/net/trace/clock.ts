/**
 * The simulated time of a run, which all machines share. It stands for the real time that Unreal's net driver reads.
 * Only `Simulation` advances it, and nothing reads the host's clock, so a run is repeatable.
 */
export interface Clock {
  /** From the start of the set-up. */
  readonly nowMs: number;
  /** How many ticks have begun. */
  readonly ticks: number;
  /** True until every client has its first actors. Meanwhile connections ignore their rate limit. */
  readonly isSettingUp: boolean;
}
