/**
 * Builds the trace's `properties`, `absences` and `presences`: for each property of a game class and each client, the
 * bits sent and the reason at each moment. A reason is stored only when it differs from the one before.
 */
import { type EngineObject, qualifiedName } from "../../unreal/mod.ts";
import type { ClientConnection } from "../server/client_connection.ts";
import type { Server } from "../server/server.ts";
import { causeOf, STATUS } from "../trace/causes.ts";
import { entryOf } from "../trace/entry_of.ts";
import { type Reason, sentenceOf } from "../trace/reasons.ts";
import type { Absence, Cause, CausePeriod, Delivery, Presence, PropertyReport, ReasonPeriod } from "../trace/trace.ts";
import type { Explainer, Subject } from "./explainer.ts";
import { addPacketsNamed, withTimes } from "./journeys.ts";
import { partsOf } from "./snapshots.ts";

const HAS_CHANNEL: Reason = { kind: "hasActor" };
const NOT_CONNECTED: Reason = { kind: "notConnected" };

function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return false;
  const [one, other] = [first, second] as Record<string, unknown>[];
  // With `for...in` here, V8 optimises this function and drops the result again, without end.
  for (const key of Object.keys(one)) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/** What one client has been told of one property or object. Times are the clock's. */
class Timeline {
  /** After every tick and every step. */
  readonly reasons: ReasonPeriod[] = [];
  /** After every tick. */
  readonly causes: (ReasonPeriod & { readonly cause: Cause })[] = [];

  noteReason(fromMs: number, why: Reason): void {
    if (!isSame(this.reasons.at(-1)?.why, why)) this.reasons.push({ fromMs, why });
  }

  noteCause(fromMs: number, why: Reason, cause: Cause): void {
    const last = this.causes.at(-1);
    if (last?.cause !== cause || !isSame(last.why, why)) this.causes.push({ fromMs, why, cause });
  }
}

/** One of the server's objects that has been watched. It is kept after the object is destroyed. */
interface Story {
  readonly actor: EngineObject;
  readonly subjects: readonly Subject[];
  /** By client: the object's own timeline, and then one for each subject. */
  readonly timelines: Map<string, Timeline[]>;
}

export class PropertyReporter {
  private readonly stories = new Map<EngineObject, Story>();
  private readonly unfinished = new Set<EngineObject>();

  /** `wantsHistory` picks the actors whose reasons are noted all along. */
  constructor(
    private readonly server: Server,
    private readonly explainer: Explainer,
    private readonly wantsHistory: (actor: EngineObject) => boolean,
  ) {}

  /** Reasons are noted at any time. Causes say what the server did, so they change only in its frames. */
  note(isAfterServerFrame: boolean): void {
    const { server, explainer, stories, unfinished } = this;
    const { nowMs } = server.clock;
    server.engine.enter(server.world);
    for (const actor of server.world.actors.filter(this.wantsHistory)) {
      for (const object of this.partsOf(actor)) {
        const { subjects, timelines } = entryOf(stories, object, () => {
          unfinished.add(object);
          return { actor, subjects: this.subjectsOf(actor, object), timelines: new Map() };
        });
        for (const connection of server.clientConnections) {
          const lines = entryOf(timelines, connection.name, () => [object, ...subjects].map(() => new Timeline()));
          lines[0].noteReason(nowMs, explainer.presence(connection, actor, object));
          if (isAfterServerFrame && object === actor) {
            const absence = this.absence(connection, actor);
            lines[0].noteCause(nowMs, absence ?? HAS_CHANNEL, absence ? causeOf(absence) : "sent");
          }
          subjects.forEach((subject, index) => {
            const why = explainer.value(connection, subject);
            lines[index + 1].noteReason(nowMs, why);
            if (isAfterServerFrame) lines[index + 1].noteCause(nowMs, why, this.causeOf(connection, subject, why));
          });
        }
      }
    }
    for (const object of unfinished) if (object.isDestroyed) this.finishStory(object);
  }

  /** Adds the ids of the packets that the reasons so far name. */
  addPacketsInUse(ids: Set<number>): void {
    for (const { reasons, causes } of this.timelines()) {
      for (const { why } of [...reasons, ...causes]) addPacketsNamed(ids, why);
    }
  }

  /** How many reasons and causes it holds. */
  get periodCount(): number {
    return this.timelines().reduce((sum, { reasons, causes }) => sum + reasons.length + causes.length, 0);
  }

  /** Why clients lack, or lacked, the actors that the server has now. */
  absences(): Absence[] {
    const { server } = this;
    return server.world.actors.flatMap((actor) =>
      server.clientConnections.flatMap((connection): Absence[] => {
        const absence = this.absence(connection, actor);
        const history = this.historyOf(this.stories.get(actor)?.timelines.get(connection.name)?.[0]);
        if (!absence && !history?.some(({ cause }) => cause !== "sent")) return [];
        return [{ object: actor.name, client: connection.name, reason: absence && sentenceOf(absence), history }];
      })
    );
  }

  presences(): Presence[] {
    return [...this.stories].filter(([, { actor }]) => this.wantsHistory(actor)).flatMap(([object, { timelines }]) =>
      [...timelines].map(([client, [own]]) => ({ object: qualifiedName(object), client, reasons: this.reasonsOf(own) }))
    );
  }

  /** The properties of the objects that the server has, and then those of watched objects that it has destroyed. */
  report(clients: readonly string[], isWanted = (_: EngineObject): boolean => true): PropertyReport[] {
    const { server } = this;
    server.engine.enter(server.world);
    const live = server.world.actors.filter(isWanted).flatMap((actor) =>
      this.partsOf(actor).flatMap((object) => this.subjectsOf(actor, object))
    );
    const gone = [...this.stories].flatMap(([object, { subjects }]) => object.isDestroyed ? subjects : []);
    // A crowd's deliveries are mostly alike, and one that is shared is copied to the page only once.
    const shared = new Map<string, Delivery[]>();
    return [...live, ...gone].map((subject): PropertyReport => {
      const { object, property } = subject;
      const state = server.objects.peek(object);
      const { file, line } = state.defaults.registrations[property.index]?.at ?? property.field.declaration.at;
      return {
        object: state.name,
        property: property.field.name,
        condition: state.conditionOf(property) ?? "not registered",
        file,
        line,
        deliveries: clients.map((client) => this.deliveryOf(subject, state.name, client, shared)),
      };
    });
  }

  private timelines(): Timeline[] {
    return [...this.stories.values()].flatMap(({ timelines }) => [...timelines.values()].flat());
  }

  private deliveryOf(subject: Subject, name: string, client: string, shared: Map<string, Delivery[]>): Delivery {
    const { server, explainer } = this;
    const { actor, object, property } = subject;
    const connection = server.connectionTo(client);
    const found: Reason = object.isDestroyed
      ? { kind: "destroyed", values: { actor: name } }
      : connection
      ? explainer.value(connection, subject)
      : NOT_CONNECTED;
    const why = withTimes(server.recorder, found);
    const cause = connection ? this.causeOf(connection, subject, why) : causeOf(why);
    const { bits, sends } = server.recorder.usage.of(name, property.field.name, client);
    const story = this.stories.get(object);
    const timeline = story?.timelines.get(client)?.[story.subjects.findIndex((it) => it.property === property) + 1];
    const key = `${client} ${bits} ${sends} ${cause} ${why.kind} ${why.values?.actor} ${why.packet}`;
    const alike = timeline ? [] : entryOf(shared, key, (): Delivery[] => []);
    const known = alike.find((other) => isSame(other.why, why));
    if (known) return known;
    const reasons = timeline && this.wantsHistory(actor) ? this.reasonsOf(timeline) : undefined;
    const history = this.historyOf(timeline);
    const delivery = {
      client,
      bits,
      sends,
      status: STATUS[cause],
      cause,
      reason: sentenceOf(why),
      why,
      history,
      reasons,
    };
    alike.push(delivery);
    return delivery;
  }

  private finishStory(object: EngineObject): void {
    const { nowMs } = this.server.clock;
    const why: Reason = { kind: "destroyed", values: { actor: qualifiedName(object) } };
    for (const timeline of [...this.stories.get(object)!.timelines.values()].flat()) {
      timeline.noteReason(nowMs, why);
      timeline.noteCause(nowMs, why, causeOf(why));
    }
    this.unfinished.delete(object);
  }

  /** A value that has left and arrived within this tick counts as sent in it. */
  private causeOf(connection: ClientConnection, { actor, object, property }: Subject, why: Reason): Cause {
    const cause = causeOf(why);
    if (cause !== "unchanged") return cause;
    const record = connection.channelOf(actor)?.get(object)?.recordOf(property);
    return record?.lastSentMs === this.server.clock.nowMs ? "sent" : cause;
  }

  /** Why the server has not sent an actor, unless it has. */
  private absence(connection: ClientConnection, actor: EngineObject): Reason | undefined {
    const { channel, dormantReplicators } = connection.statusOf(actor);
    return channel || dormantReplicators ? undefined : this.server.holdOn(connection, actor);
  }

  private reasonsOf({ reasons }: Timeline): ReasonPeriod[] {
    const { recorder } = this.server;
    return reasons.map(({ fromMs, why }) => ({ fromMs: recorder.relative(fromMs), why: withTimes(recorder, why) }));
  }

  private historyOf(timeline: Timeline | undefined): CausePeriod[] | undefined {
    const { recorder } = this.server;
    return timeline?.causes.map(({ fromMs, cause, why }) => ({
      fromMs: recorder.relative(fromMs),
      cause,
      reason: sentenceOf(withTimes(recorder, why)),
    }));
  }

  /** An actor, and those of its parts that are of a game's class. */
  private partsOf(actor: EngineObject): EngineObject[] {
    const { model, clientConnections } = this.server;
    const sent = clientConnections.flatMap((connection) =>
      connection.channelOf(actor)?.subobjects.map(({ object }) => object) ?? []
    );
    return partsOf(model, actor, sent).filter((part) => part === actor || !part.record.isEngine);
  }

  private subjectsOf(actor: EngineObject, object: EngineObject): Subject[] {
    if (object.record.isEngine || object.record.missing) return [];
    return this.server.layouts.of(object.record).properties.filter(({ field }) => !field.owner.isEngine)
      .map((property) => ({ actor, object, property }));
  }
}
