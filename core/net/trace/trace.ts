/**
 * The types of a run's result, which the page draws and `sim --json` prints. Unreal's nearest thing is a Network
 * Insights capture. A trace is plain data that can be posted between threads, and its field names are a released
 * format.
 */
import type { Span } from "../../wire/mod.ts";
import type { FrameRates } from "./frame_schedule.ts";
import type { MovementTrace, Pose } from "./movement.ts";
import type { CallStop, Reason } from "./reasons.ts";

/** What happened in a run, as plain data. Times count from the first step, so those of the set-up are negative. */
export interface Trace {
  readonly durationMs: number;
  /**
   * The tick at which the first step began, in which every machine had a frame. A tick is a moment at which any machine
   * has one. Ticks count from the start of the set-up.
   */
  readonly firstTick: number;
  /** It includes clients that join later. */
  readonly frameRates: FrameRates;
  /** Every bit of every packet, in both directions, set-up included. */
  readonly totalBits: number;
  readonly packets: readonly PacketRecord[];
  readonly log: readonly LogLine[];
  readonly rpcs: readonly RpcEvent[];
  /** Those of destroyed objects come last. A large run has them only for the actors that were asked for. */
  readonly properties: readonly PropertyReport[];
  readonly bandwidth: readonly BandwidthRow[];
  /** The same bits over time, with all objects' members of one name added up. */
  readonly traffic: readonly TrafficSample[];
  /** The server's effort. Only properties that game classes declare count as comparisons. */
  readonly work: Work;
  /** The same for each of its frames that had any. */
  readonly workByTick: readonly (Work & { readonly timeMs: number })[];
  /** Why clients lack, or lacked, actors that the server has at the end. */
  readonly absences: readonly Absence[];
  /** Why each client had or lacked each object. A large run has it only for the actors that were asked for. */
  readonly presences: readonly Presence[];
  readonly movement: MovementTrace;
  /** Where the game's classes are written. */
  readonly classes: readonly ClassSource[];
  /** What each machine believes at the end, the server first. */
  readonly machines: readonly MachineSnapshot[];
  /** What each machine believed along the way; `machinesAt` reads it. Absent in a run without labels. */
  readonly history?: History;
}

export interface Work {
  readonly comparisons: number;
  readonly actorsConsidered: number;
}

export interface Absence {
  readonly object: string;
  readonly client: string;
  /** As of the end. Absent if the client has been sent the actor by then. */
  readonly reason?: string;
  /** As in `Delivery`. While the actor has a channel, the cause is `sent`. */
  readonly history?: readonly CausePeriod[];
}

export interface Presence {
  readonly object: string;
  readonly client: string;
  readonly reasons: readonly ReasonPeriod[];
}

/** A reason holds until the next. Several may start at one time, after a tick and then after each step. */
export interface ReasonPeriod {
  readonly fromMs: number;
  readonly why: Reason;
}

/** `file` and `line` are those of its constructor, which sets relevancy, dormancy and rates, or else of the class. */
export interface ClassSource {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly members: readonly { readonly name: string; readonly file: string; readonly line: number }[];
}

/** What a large run leaves out unless it is asked. Asking means running it again, which gives the same run. */
export interface Detail {
  /** The packets sent in this tick get spans, and the history gets every member's value as of its end. */
  readonly tick?: number;
  /** Actors whose causes are wanted tick by tick. */
  readonly explained?: readonly string[];
}

export interface History {
  readonly machines: readonly MachineHistory[];
  /** Set if the run was too large to keep members' values after this time. */
  readonly membersUntilMs?: number;
  /** Set if locations were noted only this often, and not at every tick. */
  readonly locationsEveryMs?: number;
  /** The machines at the end of the tick that `Detail` asked for. */
  readonly moment?: { readonly tick: number; readonly machines: readonly MachineSnapshot[] };
}

/** A client that joins again has one of these for each stay. */
export interface MachineHistory extends Pick<MachineSnapshot, "name" | "netMode" | "hasLeft"> {
  readonly fromMs: number;
  readonly disconnectedMs?: number;
  readonly objects: readonly ObjectHistory[];
}

/** One copy of an object. An actor that becomes relevant again is a new copy of the same name. */
export interface ObjectHistory extends Pick<ObjectSnapshot, "name" | "className"> {
  readonly fromMs: number;
  readonly untilMs?: number;
  /** Time, X, Y and Z, over and over: one entry each time it was seen to have moved. Empty if it has no location. */
  readonly path: readonly number[];
  /** Each holds until the next. Absent if it never had one. */
  readonly poses?: readonly { readonly fromMs: number; readonly pose?: Pose }[];
  /** Each state holds until the next. */
  readonly states: readonly (Pick<ObjectSnapshot, "role" | "members" | "cullDistance"> & { readonly fromMs: number })[];
}

export interface TrafficSample {
  readonly timeMs: number;
  readonly member: string;
  readonly to: string;
  readonly bits: number;
}

export interface PacketRecord {
  /** Its index in `Trace.packets`. */
  readonly id: number;
  readonly from: string;
  readonly to: string;
  /** Counts the packets from `from` to `to`, from 1. It names a packet to drop. */
  readonly ordinal: number;
  readonly tick: number;
  readonly sentMs: number;
  /** Absent if the packet was lost. */
  readonly arrivalMs?: number;
  /** When its sender learnt of its fate, and the id of the packet that told. One that was overtaken counts as lost. */
  readonly ack?: { readonly timeMs: number; readonly delivered: boolean; readonly by: number };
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
  readonly isReliable: boolean;
  readonly outcome: "sent" | "ran" | "dropped" | "failed validation" | "closed connection";
  /** A sentence that says where it went or why. */
  readonly detail: string;
  /** For a call that was stopped: the same sentence, as data. */
  readonly why?: CallStop;
  /** The machine that it went to or was meant for, or that it came from. Absent if it stayed on this one. */
  readonly peer?: string;
  /** For `sent`: the id of the packet in which the call, or its last piece, first left. Absent if it never did. */
  readonly packet?: number;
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
  /** The sentence of `why`, in English. */
  readonly reason: string;
  /** Without `reasons`, it tells only what the server did, and nothing of what the client made of that. */
  readonly why: Reason;
  readonly cause: Cause;
  /** The cause at every tick: each holds until the next. A large run has it only for the actors that were asked for. */
  readonly history?: readonly CausePeriod[];
  /** The reason after every tick and every step. It is there only if it covers the whole run. */
  readonly reasons?: readonly ReasonPeriod[];
}

export interface CausePeriod {
  readonly fromMs: number;
  readonly cause: Cause;
  readonly reason: string;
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
  /** Whether the client left of its own accord. */
  readonly hasLeft: boolean;
  readonly objects: readonly ObjectSnapshot[];
}

/** An object has the same name on every machine that has a copy. */
export interface ObjectSnapshot {
  readonly name: string;
  readonly className: string;
  /** Absent for a component, a subobject, and an actor with no place in the world, such as a controller. */
  readonly location?: readonly [number, number, number];
  /** Absent if the location says it all. */
  readonly pose?: Pose;
  /** On the server, for a replicated actor whose relevancy goes by its distance. */
  readonly cullDistance?: number;
  readonly role: "authority" | "autonomous proxy" | "simulated proxy" | "none";
  /** The members that game classes declare. Empty for an object of an engine class. */
  readonly members: readonly MemberSnapshot[];
}

export interface MemberSnapshot {
  readonly name: string;
  readonly value: string;
  /** A hash of the whole value, where `value` may leave elements out. */
  readonly digest?: number;
  /** The text with every element, if `value` leaves some out and the value has at most 1,000 parts. */
  readonly whole?: string;
  readonly isReplicated: boolean;
}
