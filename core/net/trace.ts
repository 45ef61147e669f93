import type { Span } from "../wire/mod.ts";

/** What happened in a run, as plain data. Times count from the first step, so those of the set-up are negative. */
export interface Trace {
  readonly durationMs: number;
  /** Every bit of every packet, in both directions, set-up included. */
  readonly totalBits: number;
  readonly packets: readonly PacketRecord[];
  readonly log: readonly LogLine[];
  readonly rpcs: readonly RpcEvent[];
  readonly properties: readonly PropertyReport[];
  readonly bandwidth: readonly BandwidthRow[];
  /** The server's effort. Only properties that the reader's classes declare count as comparisons. */
  readonly work: { readonly comparisons: number; readonly actorsConsidered: number };
  /** What each machine believes at the end, the server first. */
  readonly machines: readonly MachineSnapshot[];
}

export interface PacketRecord {
  /** Its index in `Trace.packets`. */
  readonly id: number;
  readonly from: string;
  readonly to: string;
  readonly sentMs: number;
  /** Absent if the packet was lost. */
  readonly arrivalMs?: number;
  readonly bitCount: number;
  readonly hex: string;
  /** What it carries, such as `Rifle.Ammo`, `PC1.ServerFire()` or `open Rifle`. Empty if it only acknowledges. */
  readonly contents: readonly string[];
  /** Absent in a run without labels. A span's `path` leads from its bunch to its object and its property or RPC. */
  readonly spans?: readonly Span[];
}

export interface LogLine {
  readonly timeMs: number;
  readonly machine: string;
  /** As the engine would print it, with its category and verbosity. */
  readonly text: string;
  readonly level: "error" | "warning" | "log";
  readonly file?: string;
  readonly line?: number;
}

/** One thing that happened to one RPC on one machine. */
export interface RpcEvent {
  readonly timeMs: number;
  readonly machine: string;
  readonly object: string;
  readonly name: string;
  readonly outcome: "sent" | "ran" | "dropped" | "failed validation" | "closed connection";
  /** A sentence that says where it went or why. */
  readonly detail: string;
  /** How many RPCs were running on this machine when it happened. */
  readonly depth: number;
  readonly file?: string;
  readonly line?: number;
}

/** The bits of one property or RPC to one machine, handles included and framing left out. */
export interface BandwidthRow {
  readonly object: string;
  /** An RPC's name ends in `()`. */
  readonly member: string;
  readonly to: string;
  readonly bits: number;
  readonly sends: number;
}

/** Why a property was or was not sent to a connection in a tick. */
export type Cause =
  | "sent"
  | "unchanged"
  | "condition"
  | "not registered"
  | "not relevant"
  | "dormant"
  | "not marked"
  | "not due"
  | "saturated"
  | "lost";

/** What one client has been sent of one property. */
export interface Delivery {
  readonly client: string;
  /** Handle and value, over the whole run. */
  readonly bits: number;
  readonly sends: number;
  /** `current` means the client was sent the server's present value, or started with it. */
  readonly status: "current" | "pending" | "withheld" | "no actor";
  /** A sentence that explains the status. */
  readonly reason: string;
  readonly cause: Cause;
  /** The cause at every tick: each holds until the next. A large run has it only for the actors that were asked for. */
  readonly history?: readonly { readonly fromMs: number; readonly cause: Cause }[];
}

export interface PropertyReport {
  readonly object: string;
  readonly property: string;
  /** Such as `COND_OwnerOnly`, or "not registered". */
  readonly condition: string;
  /** Where it was registered, or else declared. */
  readonly file: string;
  readonly line: number;
  readonly deliveries: readonly Delivery[];
}

export interface MachineSnapshot {
  readonly name: string;
  readonly netMode: "dedicated server" | "listen server" | "client";
  /** False for a client that has left or was disconnected. Its objects are those it had at that moment. */
  readonly connected: boolean;
  readonly objects: readonly ObjectSnapshot[];
}

/** An object has the same name on every machine that has a copy. */
export interface ObjectSnapshot {
  readonly name: string;
  readonly className: string;
  /** Absent for a component or a subobject. */
  readonly location?: readonly [number, number, number];
  readonly role: "authority" | "autonomous proxy" | "simulated proxy" | "none";
  /** Those that the reader's classes declare. Empty for an object of an engine class. */
  readonly members: readonly { readonly name: string; readonly value: string; readonly isReplicated: boolean }[];
}
