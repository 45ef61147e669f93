/** A server and its clients as separate worlds, between which only bits travel. */
export { type LinkSettings, seededRandom } from "./link.ts";
export type { Machine } from "./machine.ts";
export type { EngineSettings } from "./network.ts";
export type { Observation } from "./observer.ts";
export { plainStructBits } from "./plain_struct.ts";
export { displayCodecs } from "./snapshots.ts";
export * from "./simulation.ts";
export type * from "./trace.ts";
export * from "./trace_reading.ts";
