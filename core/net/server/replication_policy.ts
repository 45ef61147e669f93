/**
 * The seam at which the server asks which actors go to which client, and in what order. In Unreal it is
 * `UReplicationDriver`, which a Replication Graph implements. A policy chooses, and the server does the sending.
 */
import type { EngineObject, Relevance, World } from "../../unreal/mod.ts";
import type { Clock } from "../trace/clock.ts";
import type { Clause } from "../trace/reasons.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { ClientConnection } from "./client_connection.ts";
import type { NetworkObjects } from "./network_objects.ts";

export interface ReplicationPolicy {
  addConnection(client: ClientConnection): void;
  removeConnection(client: ClientConnection): void;
  /** Once in each of the server's frames: picks the actors to consider, and calls `PreReplication` on each. */
  gather(clients: readonly ClientConnection[]): void;
  /**
   * After `gather`, once for each client: the actors to send, the most urgent first. The server stops taking them when
   * the connection is full, and clears `isStarved` on each that it takes. The policy closes the channels of actors that
   * are no longer relevant, and records its verdict on each in `ActorStatuses.relevance` and `isPassedOver`.
   */
  prioritize(client: ClientConnection): Iterable<EngineObject>;
  /** Whether `actor` is relevant to `client` now. Multicasts go by this. */
  relevance(client: ClientConnection, actor: EngineObject): Relevance;
  /** The same, unless finding out would run game code. The observer asks, to tell whether a verdict is out of date. */
  peekRelevance(client: ClientConnection, actor: EngineObject): Relevance | undefined;
}

/** What a policy is given of the server. */
export interface PolicyMachine {
  readonly world: World;
  readonly objects: NetworkObjects;
  readonly clock: Clock;
  readonly frameMs: number;
  readonly frameCount: number;
  /** What has been read of an actor's members holds for as long as this number stays the same. */
  readonly stateVersion: number;
  readonly recorder: Pick<Recorder, "work">;
}

export type PolicyClass = new (server: PolicyMachine) => ReplicationPolicy;

export function relevanceClause(relevance: Relevance): Clause {
  if (relevance.rule === "policy") return { kind: "policy", values: { text: relevance.text } };
  if (relevance.rule === "override") {
    const kind = relevance.isRelevant ? "overrideSaidYes" : "overrideSaidNo";
    return { kind, values: { class: relevance.className, actor: relevance.actor.name } };
  }
  if (!("leader" in relevance)) return { kind: relevance.rule };
  const rule = relevanceClause(relevance.ofLeader);
  // An override's clause names its actor already.
  if (relevance.ofLeader.rule === "override") return rule;
  return { kind: relevance.rule, values: { leader: relevance.leader.name, rule } };
}
