/**
 * The seam at which the server asks which actors go to which client, and in what order. In Unreal it is
 * `UReplicationDriver`, which a Replication Graph implements. A policy chooses, and the server does the sending.
 */
import type { Engine, EngineObject, World } from "../../unreal/mod.ts";
import type { Clock } from "../trace/clock.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { ActorStatus, ClientConnection } from "./client_connection.ts";
import type { NetworkObjects } from "./network_objects.ts";

export interface ReplicationPolicy {
  addConnection(client: ClientConnection): void;
  removeConnection(client: ClientConnection): void;
  /** Once a tick: picks the actors to consider, and calls `PreReplication` on each. */
  gather(clients: readonly ClientConnection[]): void;
  /**
   * After `gather`, once for each client: the actors to send, the most urgent first. The server stops taking them when
   * the connection is full, and clears `isStarved` on each that it takes. The policy closes the channels of actors that
   * are no longer relevant.
   */
  prioritize(client: ClientConnection): Iterable<ActorStatus>;
  /** Why `actor` is not relevant to `client` now, as a clause, or `undefined` if it is. Multicasts go by this. */
  irrelevance(client: ClientConnection, actor: EngineObject): string | undefined;
  /** The same for the observer, so it must run no game code and change nothing. */
  observedIrrelevance(client: ClientConnection, actor: EngineObject): string | undefined;
}

/** What a policy is given of the server. */
export interface PolicyMachine {
  readonly engine: Engine;
  readonly world: World;
  readonly objects: NetworkObjects;
  readonly clock: Clock;
  readonly recorder: Pick<Recorder, "work">;
}

export type PolicyClass = new (server: PolicyMachine) => ReplicationPolicy;
