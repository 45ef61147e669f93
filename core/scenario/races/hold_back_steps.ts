/** The `holdBack` and `letThrough` steps. A hold that made nothing late gives a warning, since it tested no race. */
import { CppError } from "../../cpp/mod.ts";
import type { Simulation } from "../../net/mod.ts";
import type { Step } from "../scenario.ts";

export function applyHoldBack(simulation: Simulation, step: Step & { kind: "holdBack" | "letThrough" }): void {
  const { name, client, at } = step;
  const { server, engine } = simulation;
  const heldBack = server.heldBackFrom(client);
  if (step.kind === "holdBack") {
    server.log("log", `Scenario: ${name} is held back from ${client}`, at);
    return heldBack.hold(name);
  }
  if (!heldBack.has(name)) throw new CppError("type", `${name} is not held back from ${client} at this point.`, at);
  server.log("log", `Scenario: ${name} is let through to ${client}`, at);
  if (heldBack.letThrough(name)) return;
  const message = `Holding ${name} back from ${client} made nothing late, as the server had nothing of it to send.`;
  const advice = name.includes(".") ? " The values that an actor arrives with cannot be held: hold the actor." : "";
  engine.runtime.warn("held-nothing", message + advice, at);
}
