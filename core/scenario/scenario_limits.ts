import { diagnostic, type Location } from "../cpp/mod.ts";
import { InputError } from "../input/mod.ts";
import type { Scenario } from "./scenario.ts";

const MAX_CLIENTS = 64;
const LONGEST_RUN_MS = 10 * 60_000;

export function overLimit(limit: string, at: Location): InputError {
  return new InputError([diagnostic("error", "limit", `This scenario is over the limit of ${limit}.`, at)]);
}

/** Throws an `InputError`. */
export function requireWithinLimits({ clients, steps, at }: Scenario): void {
  const everyone = new Set(
    steps.flatMap((entry) => entry.kind === "join" && Number(entry.client.slice(6)) > clients ? [entry.client] : []),
  );
  const durationMs = steps.reduce((sum, entry) => sum + (entry.kind === "wait" ? entry.ms : 0), 0);
  if (clients + everyone.size > MAX_CLIENTS) throw overLimit(`${MAX_CLIENTS} clients`, at);
  if (durationMs > LONGEST_RUN_MS) throw overLimit("ten simulated minutes", at);
}
