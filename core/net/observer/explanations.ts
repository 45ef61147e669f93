/**
 * Says why a property or an actor did or did not reach a client. It works the cause out afterwards from the server's
 * state, so a new reason not to send needs a branch here too. The first cause that applies is given.
 */
import type { EngineObject } from "../../unreal/mod.ts";
import { withheldBecause } from "../layout/conditions.ts";
import type { ReplicatedProperty } from "../layout/rep_layout.ts";
import type { ClientConnection } from "../server/client_connection.ts";
import { isInitiallyDormant } from "../server/network_objects.ts";
import type { Server } from "../server/server.ts";
import type { Cause } from "../trace/trace.ts";

export interface Explanation {
  readonly cause: Cause;
  /** A sentence for the user. */
  readonly reason: string;
}

export function explainAbsence(server: Server, client: ClientConnection, actor: EngineObject): Explanation {
  if (!server.model.replicates(actor)) {
    return { cause: "not relevant", reason: `${actor.name} does not replicate: bReplicates is false.` };
  }
  if (client.statusOf(actor).isDormant || isInitiallyDormant(server.model, actor)) {
    return { cause: "dormant", reason: `${actor.name} is dormant, so nothing is sent until it is flushed.` };
  }
  if (server.model.isTornOff(actor)) {
    return { cause: "not relevant", reason: `${actor.name} has been torn off, so nothing more is sent.` };
  }
  const irrelevance = server.policy.observedIrrelevance(client, actor);
  return irrelevance
    ? { cause: "not relevant", reason: `${actor.name} is not sent here, as ${irrelevance}.` }
    : explainWait(client, actor);
}

function explainWait(client: ClientConnection, actor: EngineObject): Explanation {
  if (client.statusOf(actor).isStarved) {
    return { cause: "saturated", reason: "The connection was full before this actor's turn came." };
  }
  return { cause: "not due", reason: "It waits for the actor's next update." };
}

/** Why a property was or was not sent to one player in the tick that has just ended. `object` is `actor` or a part of it. */
export function explain(
  server: Server,
  client: ClientConnection,
  actor: EngineObject,
  object: EngineObject,
  property: ReplicatedProperty,
): Explanation {
  const { channel } = client.statusOf(actor);
  if (!channel) return explainAbsence(server, client, actor);
  const state = server.objects.peek(object);
  const replicator = channel.replicators.get(object);
  const record = replicator?.records[property.index];
  if (record?.fault === "dropped") {
    return { cause: "lost", reason: "Its last update was lost, and goes again once the server finds out." };
  }
  if (record?.lastSentMs === server.clock.nowMs) {
    return { cause: "sent", reason: "Its latest value has been sent." };
  }

  const subobject = channel.subobjects.find((candidate) => candidate.object === object);
  if (object !== actor && (!subobject || subobject.withheld)) {
    return {
      cause: "condition",
      reason: `${subobject?.withheld ?? `${object.name} is not set to replicate, or not listed as a subobject`}.`,
    };
  }
  const condition = state.conditionOf(property);
  if (!condition) return { cause: "not registered", reason: "It is not registered in GetLifetimeReplicatedProps." };
  const withheld = state.isSwitchedOff(property) ? "its switch is off" : withheldBecause(condition, channel.flags);
  const isUncompared = state.hasUncomparedChanges(property);
  const isUnsent = replicator?.hasUnsentChanges(property) ?? true;
  const wasSent = record?.lastSentMs !== undefined;
  if (withheld && (isUncompared || isUnsent || !wasSent)) {
    return { cause: "condition", reason: `${condition}: ${withheld}.` };
  }
  if (isUncompared && state.awaitsMark(property)) {
    return { cause: "not marked", reason: "It has changed, but was not marked dirty for the push model." };
  }
  if (isUncompared || isUnsent) {
    return server.model.isOnlyRelevantToOwner(actor) && server.policy.observedIrrelevance(client, actor)
      ? explainAbsence(server, client, actor)
      : explainWait(client, actor);
  }
  if (record?.fault === "missed") {
    return { cause: "dormant", reason: `It was changed before ${actor.name} was flushed, so that change is not sent.` };
  }
  if (property.deltaSerializer) {
    return { cause: "unchanged", reason: "Nothing in it has been marked dirty since it was last sent." };
  }
  if (withheld) {
    return { cause: "unchanged", reason: `It has the latest value, but will get no more. ${condition}: ${withheld}.` };
  }
  return {
    cause: "unchanged",
    reason: wasSent ? "Its latest value has been sent." : "It has always had its default value, so nothing was sent.",
  };
}
