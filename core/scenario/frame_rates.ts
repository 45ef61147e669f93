/**
 * Gives each machine of a scenario its frame rate, as `NetServerMaxTickRate` and `t.MaxFPS` do in Unreal. A client's own
 * entry wins over `clients`. A replay is recorded by the server, so it has the server's rate.
 */
import { DEFAULT_FRAME_RATE, type FrameRates, REPLAY } from "../net/mod.ts";
import type { Scenario } from "./scenario.ts";

/** It lists every machine that the scenario ever has, and no other. */
export function frameRatesOf({ frameRate = {}, clients, replay, steps }: Scenario): FrameRates {
  const server = frameRate.server ?? DEFAULT_FRAME_RATE;
  const names = [
    ...Array.from({ length: clients }, (_, index) => `client${index + 1}`),
    ...steps.flatMap((step) => step.kind === "join" ? [step.client] : []),
  ];
  return {
    server,
    ...Object.fromEntries(names.map((name) => [name, frameRate[name] ?? frameRate.clients ?? DEFAULT_FRAME_RATE])),
    ...replay ? { [REPLAY]: server } : {},
  };
}
