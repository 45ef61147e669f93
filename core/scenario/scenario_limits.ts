/**
 * The limits on a scenario's clients and length, which are checked before anything runs. An experiment is checked
 * again, so a share link cannot pass them either. `docs/limits.md` lists them.
 */
import { diagnostic, type Location } from "../cpp/mod.ts";
import { InputError } from "../input/mod.ts";
import { orderCount } from "./races/arrival_orders.ts";
import type { Scenario } from "./scenario.ts";

const MAX_CLIENTS = 64;
const MAX_ORDERS = 120;
const MAX_RUN_MS = 10 * 60_000;
/** The largest trace that a page is given. It is copied from the worker, and held as objects on both sides. */
export const MAX_SHOWN_MEGABYTES = 100;

export function overLimit(limit: string, at: Location): InputError {
  return new InputError([diagnostic("error", "limit", `This scenario is over the limit of ${limit}.`, at)]);
}

/** Throws an `InputError`. */
export function requireWithinLimits({ clients, steps, at }: Scenario): void {
  const isNew = (client: string): boolean => Number(client.slice("client".length)) > clients;
  const joiners = new Set(steps.flatMap((step) => step.kind === "join" && isNew(step.client) ? [step.client] : []));
  const durationMs = steps.reduce((sum, entry) => sum + (entry.kind === "wait" ? entry.ms : 0), 0);
  if (clients + joiners.size > MAX_CLIENTS) throw overLimit(`${MAX_CLIENTS} clients`, at);
  if (orderCount(steps) > MAX_ORDERS) throw overLimit(`${MAX_ORDERS} orders of arrival`, at);
  if (durationMs > MAX_RUN_MS) throw overLimit("ten simulated minutes", at);
}
