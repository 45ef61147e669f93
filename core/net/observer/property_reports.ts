/**
 * Builds the trace's `properties` and `absences`: for each property of a game class and each client, the bits sent and
 * the cause at each tick. A cause is stored only when it differs from the one before.
 */
import { type ActorModel, type EngineObject, qualifiedName } from "../../unreal/mod.ts";
import type { ReplicatedProperty } from "../layout/rep_layout.ts";
import type { ClientConnection } from "../server/client_connection.ts";
import type { Server } from "../server/server.ts";
import { entryOf } from "../trace/entry_of.ts";
import type { Absence, Cause, CausePeriod, Delivery, PropertyReport } from "../trace/trace.ts";
import { explain, explainAbsence, type Explanation } from "./explanations.ts";

const STATUS: Readonly<Record<Cause, Delivery["status"]>> = {
  "sent": "current",
  "unchanged": "current",
  "not due": "pending",
  "saturated": "pending",
  "lost": "pending",
  "condition": "withheld",
  "not registered": "withheld",
  "not marked": "withheld",
  "dormant": "withheld",
  "not relevant": "no actor",
};

const HAS_CHANNEL: Explanation = { cause: "sent", reason: "The server has sent this actor." };
const NOT_CONNECTED: Explanation = { cause: "not relevant", reason: "This client is not connected." };

/** In place of a member's name, for the history of the actor as a whole. */
const ITSELF = "";

type ByClient = Map<string, CausePeriod[]>;

/** An actor, its components, and the subobjects that it or they list or have been sent. */
export function partsOf(model: ActorModel, actor: EngineObject, others: readonly EngineObject[] = []): EngineObject[] {
  const holders = [actor, ...model.components(actor)];
  const registered = holders.flatMap((holder) => holder.hasNetState ? [...holder.net.registeredSubobjects.keys()] : []);
  const parts = [...new Set([...holders, ...actor.subobjects, ...registered, ...others])];
  return parts.filter(({ isDestroyed }) => !isDestroyed);
}

export class PropertyReporter {
  /** By object, and then by member. */
  private readonly histories = new Map<string, Map<string, ByClient>>();

  /** `wantsHistory` picks the actors whose causes are noted at every tick. */
  constructor(private readonly server: Server, private readonly wantsHistory: (actor: EngineObject) => boolean) {}

  noteTick(): void {
    const { server } = this;
    for (const { actor, object, property } of this.properties(this.wantsHistory)) {
      const histories = this.historiesOf(qualifiedName(object), property.field.name);
      for (const connection of server.clientConnections) {
        this.note(histories, connection, explain(server, connection, actor, object, property));
      }
    }
    for (const actor of server.world.actors.filter(this.wantsHistory)) {
      const histories = this.historiesOf(actor.name, ITSELF);
      for (const connection of server.clientConnections) {
        this.note(histories, connection, this.absence(connection, actor) ?? HAS_CHANNEL);
      }
    }
  }

  absences(): Absence[] {
    const { server } = this;
    return server.world.actors.flatMap((actor) =>
      server.clientConnections.flatMap((connection) => {
        const reason = this.absence(connection, actor)?.reason;
        const history = this.historyOf(actor.name, ITSELF, connection.name);
        const wasEverAbsent = reason !== undefined || history?.some(({ cause }) => cause !== "sent");
        return wasEverAbsent ? [{ object: actor.name, client: connection.name, reason, history }] : [];
      })
    );
  }

  report(clients: readonly string[]): PropertyReport[] {
    const { server } = this;
    const { recorder } = server;
    // A crowd's deliveries are mostly alike, and one that is shared is copied to the page only once.
    const shared = new Map<string, Delivery>();
    return [...this.properties(() => true)].map(({ actor, object, property }): PropertyReport => {
      const state = server.objects.peek(object);
      const name = qualifiedName(object);
      const { field } = property;
      const { file, line } = state.defaults.registrations[property.index]?.at ?? field.declaration.at;
      const deliveries = clients.map((client): Delivery => {
        const connection = server.connectionTo(client);
        const { cause, reason } = connection ? explain(server, connection, actor, object, property) : NOT_CONNECTED;
        const history = this.historyOf(name, field.name, client);
        const { bits, sends } = recorder.usage.of(name, field.name, client);
        const delivery = { client, bits, sends, status: STATUS[cause], cause, reason, history };
        return history ? delivery : entryOf(shared, `${client} ${bits} ${sends} ${cause} ${reason}`, () => delivery);
      });
      return {
        object: name,
        property: field.name,
        condition: state.conditionOf(property) ?? "not registered",
        file,
        line,
        deliveries,
      };
    });
  }

  private absence(connection: ClientConnection, actor: EngineObject): Explanation | undefined {
    const { channel, dormantReplicators } = connection.statusOf(actor);
    return channel || dormantReplicators ? undefined : explainAbsence(this.server, connection, actor);
  }

  private historiesOf(object: string, member: string): ByClient {
    return entryOf(
      entryOf(this.histories, object, () => new Map<string, ByClient>()),
      member,
      (): ByClient => new Map(),
    );
  }

  private note(histories: ByClient, { name }: ClientConnection, { cause, reason }: Explanation): void {
    const history = entryOf(histories, name, () => []);
    const last = history.at(-1);
    if (last?.cause !== cause || last.reason !== reason) {
      history.push({ fromMs: this.server.clock.nowMs, cause, reason });
    }
  }

  private historyOf(object: string, member: string, client: string): CausePeriod[] | undefined {
    const { relative } = this.server.recorder;
    return this.histories.get(object)?.get(member)?.get(client)?.map((period) => ({
      ...period,
      fromMs: relative(period.fromMs),
    }));
  }

  private *properties(
    wanted: (actor: EngineObject) => boolean,
  ): Generator<{ actor: EngineObject; object: EngineObject; property: ReplicatedProperty }> {
    const { server } = this;
    const { model, layouts, engine } = server;
    engine.enter(server.world);
    for (const actor of server.world.actors.filter(wanted)) {
      const sent = server.clientConnections.flatMap((connection) =>
        connection.statusOf(actor).channel?.subobjects.map(({ object }) => object) ?? []
      );
      for (const object of partsOf(model, actor, sent).filter(({ record }) => !record.isEngine && !record.missing)) {
        for (const property of layouts.of(object.record).properties) {
          if (!property.field.owner.isEngine) yield { actor, object, property };
        }
      }
    }
  }
}
