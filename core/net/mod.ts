/**
 * A server and its clients as separate worlds, between which only bits travel. `Simulation` runs them, and a `Trace`
 * says what happened. The sub-folders import one way: trace, transport, layout, machine, server, client, observer.
 */
export { type LinkSettings, seededRandom } from "./transport/link.ts";
export type { EngineSettings, Machine } from "./machine/machine.ts";
export type { Explanation, Observation } from "./observer/observer.ts";
export { withheldBecause } from "./layout/conditions.ts";
export { plainStructBits } from "./layout/plain_struct.ts";
export { displayCodecs } from "./observer/snapshots.ts";
export { DefaultPolicy } from "./server/default_policy.ts";
export type { PolicyClass, PolicyMachine, ReplicationPolicy } from "./server/replication_policy.ts";
export * from "./simulation.ts";
export type * from "./simulation_setup.ts";
export * from "./trace/disagreements.ts";
export * from "./trace/frame_schedule.ts";
export type * from "./trace/movement.ts";
export * from "./trace/phrases.ts";
export * from "./trace/reasons.ts";
export type { Recorder } from "./trace/recorder.ts";
export type * from "./trace/summary.ts";
export type * from "./trace/trace.ts";
export * from "./trace/trace_reading.ts";
