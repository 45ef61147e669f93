/**
 * Follows a value from the server's copy to a client's, and gives the reason of the first stage that holds it: the
 * policy, the channel, the replicator, the link, or the receiver. Each stage states its own reason, and no rule for
 * sending is repeated here.
 */
import type { Field, Location } from "../../cpp/mod.ts";
import { type EngineObject, NO_REPLICATION_ID, objectConstructor, qualifiedName } from "../../unreal/mod.ts";
import type { Client } from "../client/client.ts";
import type { ReplicatedProperty } from "../layout/rep_layout.ts";
import type { ActorChannel } from "../server/actor_channel.ts";
import type { ClientConnection } from "../server/client_connection.ts";
import type { ObjectReplicator } from "../server/object_replicator.ts";
import { relevanceClause } from "../server/replication_policy.ts";
import type { Server } from "../server/server.ts";
import type { UpdateBunch } from "../server/update_bunch.ts";
import type { Reason } from "../trace/reasons.ts";
import { sourceOf } from "../trace/recorder.ts";
import { journeyOf } from "./journeys.ts";
import { differingPaths, isSameOrder, itemIdIn, type Parts } from "./value_parts.ts";
import type { ValueLog, ValueWatch } from "./value_watch.ts";

/** One property of the server's `object`, which is `actor` or a part of it. */
export interface Subject {
  readonly actor: EngineObject;
  readonly object: EngineObject;
  readonly property: ReplicatedProperty;
}

/** How a client's value compares with the server's. Only watched actors have one. */
interface Comparison {
  readonly original: ValueLog;
  readonly copy: ValueLog;
  readonly paths: readonly string[];
  /** What the server believes that the client has. Absent if nothing differs. */
  readonly written?: Parts;
}

const SENT: Reason = { kind: "sent" };
const HAS_ACTOR: Reason = { kind: "hasActor" };

function isLoss({ kind }: Reason): boolean {
  return kind !== "inFlight" && kind !== "leaving";
}

/** Whether it ends by itself. */
function isWait({ kind }: Reason): boolean {
  return kind === "notDue" || kind === "saturated" || kind === "paused";
}

function placed(reason: Reason, at: Location | undefined): Reason {
  const { file, line } = sourceOf(at);
  return file === undefined ? reason : { ...reason, at: { file, line: line! } };
}

export class Explainer {
  constructor(
    private readonly server: Server,
    private readonly clients: ReadonlyMap<string, Client>,
    private readonly watch: ValueWatch,
  ) {}

  /** Why a client has, or lacks, the server's `object`, which is `actor` or a part of it. */
  presence(connection: ClientConnection, actor: EngineObject, object: EngineObject): Reason {
    const hasCopy = this.copyOf(connection, object) !== undefined;
    if (!hasCopy) return this.absence(connection, actor, object);
    const { channel, relevance } = connection.statusOf(actor);
    if (object !== actor) {
      return channel?.refusalOf(object) ?? (channel ? { kind: "hasPart", values: { actor: actor.name } } : undefined) ??
        this.hold(connection, actor);
    }
    const hold = this.hold(connection, actor);
    if (!channel || !isWait(hold)) return hold;
    if (!relevance) return HAS_ACTOR;
    const values = { actor: actor.name, rule: relevanceClause(relevance) };
    return this.atConstructor({ kind: relevance.isRelevant ? "relevant" : "lingers", values }, actor);
  }

  /** Why the server is not sending `actor` to this client at this moment. */
  hold(connection: ClientConnection, actor: EngineObject): Reason {
    const reason = this.server.holdOn(connection, actor);
    return reason.kind === "heldBack" ? reason : this.atConstructor(reason, actor);
  }

  /** Why a client's value of a property is, or is not, the server's. */
  value(connection: ClientConnection, subject: Subject): Reason {
    const { actor, object, property } = subject;
    const copy = this.copyOf(connection, object);
    if (!copy) return this.absence(connection, actor, object);
    const status = connection.statusOf(actor);
    const channel = status.channel ?? status.closedChannel;
    const replicator = (status.dormantReplicators ?? channel)?.get(object);
    const comparison = this.compare(subject, copy, replicator);
    const differs = comparison && comparison.paths.length > 0;
    const isHeldBack = connection.heldBack.has(actor.name);
    if (isHeldBack && differs) return this.hold(connection, actor);
    const journey = channel && replicator && !isHeldBack &&
      this.journey(channel, replicator, property, differs !== false);
    if (!journey && differs && comparison.paths.every((path) => this.isOwnWrite(comparison, path))) {
      return this.difference(connection, subject, comparison, replicator);
    }

    const state = this.server.objects.peek(object);
    const isBehind = state.hasUncomparedChanges(property) || (replicator?.hasUnsentChanges(property) ?? true);
    const record = replicator?.recordOf(property);
    const refusal = this.refusal(connection, subject);
    if (isBehind) {
      const hold = this.hold(connection, actor);
      if (!status.channel && !isWait(hold)) return hold;
      if (refusal) return refusal;
      const name = state.nameOf(property);
      if (connection.heldBack.has(name)) return { kind: "heldBack", values: { name } };
      // An earlier change that was marked takes the present value with it.
      if (state.awaitsMark(property) && replicator?.hasUnsentChanges(property) === false) {
        const hasLeft = differs && differingPaths(comparison.original.parts, comparison.written!).length === 0;
        return journey && hasLeft ? journey : placed({ kind: "notMarked" }, comparison && this.lastWrite(comparison));
      }
      return journey && isLoss(journey) && isWait(hold) ? journey : hold;
    }
    if (journey) return journey;
    if (differs) return this.difference(connection, subject, comparison, replicator);
    if (comparison && !isSameOrder(comparison.original.parts, comparison.copy.parts)) return { kind: "itemOrder" };
    if (!comparison && record?.missed?.size) return this.beforeFlush(actor, [...record.missed.values()][0]);
    if (!status.channel) return this.hold(connection, actor);
    if (record?.lastSentMs === this.server.clock.nowMs) return SENT;
    if (refusal) return record?.lastSentMs === undefined ? refusal : { kind: "lastValue", values: { why: refusal } };
    if (property.deltaSerializer) return { kind: "nothingMarked" };
    return record?.lastSentMs === undefined ? { kind: "isDefault" } : SENT;
  }

  /** Adds the id of every packet that a reason could name now, or later without its being sent again. */
  addPacketsInUse(ids: Set<number>): void {
    const add = (update: UpdateBunch | undefined): void => {
      for (const id of update?.packets ?? []) ids.add(id);
      if (update?.replaced !== undefined) ids.add(update.replaced);
    };
    for (const connection of this.server.clientConnections) {
      for (const actor of this.server.world.actors) {
        const { channel: open, closedChannel, dormantReplicators } = connection.statusOf(actor);
        const channel = open ?? closedChannel;
        channel?.updates.forEach(add);
        for (const replicator of (dormantReplicators ?? channel)?.all() ?? []) {
          add(replicator.announcedIn);
          replicator.lostUpdates.forEach(add);
        }
      }
    }
  }

  /** A client's own copy of one of the server's objects. */
  copyOf(connection: ClientConnection, object: EngineObject): EngineObject | undefined {
    const client = this.clients.get(connection.name)!;
    const guid = this.server.guidCache.guidOf(object);
    const known = guid === undefined ? undefined : client.guidCache.objectFor(guid);
    if (known || object.isMadeAtRunTime) return known;
    if (object.isPlaced) return client.world.findPlaced(object.name);
    const outer = object.outer && this.copyOf(connection, object.outer);
    return outer?.subobjects.find(({ name, isDestroyed }) => name === object.name && !isDestroyed);
  }

  private absence(connection: ClientConnection, actor: EngineObject, object: EngineObject): Reason {
    const { recorder } = this.server;
    const { channel, dormantReplicators } = connection.statusOf(actor);
    const destroyedHere: Reason = { kind: "destroyedHere", values: { actor: qualifiedName(object) } };
    if (channel && connection.heldBack.has(actor.name)) return this.hold(connection, actor);
    if (!channel) {
      return dormantReplicators?.get(object)?.isKnown ? destroyedHere : this.hold(connection, actor);
    }
    if (object !== actor && !this.copyOf(connection, actor)) return this.absence(connection, actor, actor);
    const refusal = channel.refusalOf(object);
    if (refusal) return refusal;
    const replicator = channel.get(object);
    const carrier = object === actor
      ? channel.refusedOpening ?? channel.updates.find(({ opens }) => opens)
      : replicator?.announcedIn;
    const journey = carrier && journeyOf(recorder, carrier, channel.index, actor.name);
    if (journey) return journey;
    if (!replicator?.isKnown) return this.hold(connection, actor);
    return this.isHeld(connection, channel) ? { kind: "held" } : destroyedHere;
  }

  /** Why the channel or the replicator passes the property over. */
  private refusal(connection: ClientConnection, { actor, object, property }: Subject): Reason | undefined {
    const state = this.server.objects.peek(object);
    const { channel, dormantReplicators } = connection.statusOf(actor);
    const refusal = channel?.refusalOf(object);
    if (refusal) return refusal;
    const replicator = (channel ?? dormantReplicators)?.get(object);
    const own = state.refusalOf(property, connection.flagsFor(actor, !replicator?.isKnown));
    return own && placed(own, state.defaults.registrations[property.index]?.at ?? property.field.declaration.at);
  }

  /** What keeps the updates that carried a property from the client. A loss comes before a delay. */
  private journey(
    channel: ActorChannel,
    replicator: ObjectReplicator,
    property: ReplicatedProperty,
    mayDiffer: boolean,
  ): Reason | undefined {
    const record = replicator.recordOf(property);
    if (!record) return undefined;
    const of = (update: UpdateBunch): Reason | [] =>
      journeyOf(this.server.recorder, update, channel.index, channel.actor.name) ?? [];
    const carriers = channel.updates.filter((update) => update.isNeededFor(replicator, property));
    const journeys = (record.lostIn ? [record.lostIn, ...carriers] : carriers).flatMap(of);
    return (mayDiffer ? journeys.find(isLoss) : undefined) ?? journeys.findLast((journey) => !isLoss(journey));
  }

  private compare(
    { object, property: { field } }: Subject,
    copy: EngineObject,
    replicator: ObjectReplicator | undefined,
  ): Comparison | undefined {
    const { watch } = this;
    if (!watch.watches(object)) return undefined;
    const logs = { original: watch.logOf(object, field), copy: watch.logOf(copy, field) };
    const paths = differingPaths(logs.original.parts, logs.copy.parts);
    return { ...logs, paths, written: paths.length > 0 ? watch.partsWritten(replicator, object, field) : undefined };
  }

  /** Whether the client changed a part of which the server has nothing new. */
  private isOwnWrite({ original, copy, written }: Comparison, path: string): boolean {
    return copy.writes.has(path) && original.parts.get(path) === written!.get(path);
  }

  /** The server's statement that changed what the client lacks. */
  private lastWrite({ original: { writes }, paths }: Comparison): Location | undefined {
    return (paths.length > 0 ? paths : [...writes.keys()]).map((path) => writes.get(path)).find((at) => at);
  }

  private beforeFlush(actor: EngineObject, flush: Location): Reason {
    return placed({ kind: "beforeFlush", values: { actor: actor.name } }, flush);
  }

  /** Why values differ although the server has nothing to send, and all that it sent has arrived. */
  private difference(
    connection: ClientConnection,
    { actor, object, property }: Subject,
    comparison: Comparison,
    replicator: ObjectReplicator | undefined,
  ): Reason {
    const { field, deltaSerializer } = property;
    const { original, copy, written, paths: [part] } = comparison;
    const { server: { recorder }, watch: { reader } } = this;
    const values = { part };
    const value = original.parts.get(part);
    const target = reader.targetOf(value);
    const id = itemIdIn(part);
    const flush = id === undefined ? undefined : replicator?.recordOf(property)?.missed?.get(id);
    if (flush) return this.beforeFlush(actor, flush);
    if (target?.isDestroyed) return { kind: "targetDestroyed", values: { part, target: qualifiedName(target) } };
    if (!reader.isSent(field, part)) return placed({ kind: "partNotSent", values }, field.declaration.at);
    if (this.isOwnWrite(comparison, part)) return placed({ kind: "changedHere", values }, copy.writes.get(part));
    if (id === NO_REPLICATION_ID && value === undefined) return { kind: "ownItem", values };
    if (value !== written!.get(part)) {
      return placed({ kind: deltaSerializer ? "itemNotMarked" : "comparedEqual", values }, original.writes.get(part));
    }
    const { channel } = connection.statusOf(actor);
    if (channel && this.isHeld(connection, channel)) return { kind: "held" };
    const packet = recorder.lastCorrupted(connection.name, `${qualifiedName(object)}.${field.name}`);
    if (packet !== undefined) return { kind: "corrupted", packet };
    if (target && !this.copyOf(connection, target)) return this.unresolved(connection, part, target, field);
    if (id !== undefined && value === undefined && !original.parts.has(part.slice(0, part.indexOf("]") + 1))) {
      return { kind: "staleItem", values };
    }
    const readValue = copy.parts.get(part);
    const wasSent = replicator?.recordOf(property)?.lastSentMs !== undefined;
    return wasSent && !target && value !== undefined && readValue !== undefined
      ? placed({ kind: "altered", values: { part, sentValue: value, readValue } }, field.declaration.at)
      : { kind: "unexplained", values };
  }

  /** Why a pointer is null on a client that lacks its target. */
  private unresolved(connection: ClientConnection, part: string, target: EngineObject, field: Field): Reason {
    const actor = this.server.model.actorOf(target);
    const why = actor && this.absence(connection, actor, target);
    const values = { part, target: qualifiedName(target) };
    if (!why || why.kind === "doesNotReplicate" || why.kind === "notListed") {
      const reason: Reason = { kind: "targetDoesNotReplicate", values };
      return why?.at ? { ...reason, at: why.at } : placed(reason, field.declaration.at);
    }
    return { kind: "targetAbsent", values: { ...values, why }, at: why.at, packet: why.packet };
  }

  /** Whether an update that went reliably waits on the client for an earlier bunch. */
  private isHeld({ name }: ClientConnection, { index, isPaused }: ActorChannel): boolean {
    return isPaused && this.clients.get(name)!.connection.channel(index).waitingCount > 0;
  }

  /** An actor's constructor is where its relevancy, dormancy and rates are set. */
  private atConstructor(reason: Reason, { record }: EngineObject): Reason {
    if (record.isEngine || record.missing) return reason;
    return placed(reason, objectConstructor(this.server.engine, record).definition?.at ?? record.declaration.at);
  }
}
