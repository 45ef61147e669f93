import { type ActorModel, type EngineObject, qualifiedName } from "../unreal/mod.ts";
import type { ReplicatedProperty } from "./class_layout.ts";
import { explain, explainAbsence, type Explanation } from "./explanations.ts";
import type { Player } from "./player.ts";
import type { Server } from "./server.ts";
import type { Absence, Cause, CausePeriod, Delivery, PropertyReport } from "./trace.ts";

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

/** An actor, its components, and the subobjects that it or they list or have been sent. */
export function partsOf(model: ActorModel, actor: EngineObject, others: readonly EngineObject[] = []): EngineObject[] {
  const holders = [actor, ...model.components(actor)];
  const listsAny = holders.some((holder) => holder.hasNetState && holder.net.listed.size > 0);
  // The usual actor has a few components and nothing else, and this runs for each one at every tick.
  const isPlain = !listsAny && others.length === 0 && holders.length < 8 &&
    actor.subobjects.every((object) => holders.includes(object));
  const listed = (): EngineObject[] =>
    holders.flatMap((holder) => holder.hasNetState ? [...holder.net.listed.keys()] : []);
  const parts = isPlain ? holders : [...new Set([...holders, ...actor.subobjects, ...listed(), ...others])];
  return parts.filter(({ isDestroyed }) => !isDestroyed);
}

/** Why each property of the reader's classes did or did not reach each client. */
export class PropertyReporter {
  private readonly histories = new Map<string, CausePeriod[]>();

  /** `wantsHistory` picks the actors whose causes are noted at every tick. */
  constructor(private readonly server: Server, private readonly wantsHistory: (actor: EngineObject) => boolean) {}

  noteTick(): void {
    const { server } = this;
    for (const { actor, object, property } of this.properties(this.wantsHistory)) {
      for (const player of server.players) {
        this.note(
          `${qualifiedName(object)} ${property.field.name} ${player.name}`,
          explain(server, player, actor, object, property),
        );
      }
    }
    for (const actor of server.world.actors.filter(this.wantsHistory)) {
      for (const player of server.players) {
        this.note(`${actor.name} ${player.name}`, this.absence(player, actor) ?? HAS_CHANNEL);
      }
    }
  }

  absences(): Absence[] {
    const { server } = this;
    return server.world.actors.flatMap((actor) =>
      server.players.flatMap((player) => {
        const [reason, history] = [this.absence(player, actor)?.reason, this.historyOf(`${actor.name} ${player.name}`)];
        const wasEverAbsent = reason !== undefined || history?.some(({ cause }) => cause !== "sent");
        return wasEverAbsent ? [{ object: actor.name, client: player.name, reason, history }] : [];
      })
    );
  }

  report(clients: readonly string[]): PropertyReport[] {
    const { server } = this;
    const { recorder } = server.network;
    return [...this.properties(() => true)].map(({ actor, object, property }): PropertyReport => {
      const [state, name, { field }] = [server.peekAt(object), qualifiedName(object), property];
      const { file, line } = state.defaults.registrations[property.index]?.at ?? field.declaration.at;
      const deliveries = clients.map((client): Delivery => {
        const player = server.players.find((candidate) => candidate.name === client);
        const explanation = player ? explain(server, player, actor, object, property) : NOT_CONNECTED;
        const history = this.historyOf(`${name} ${field.name} ${client}`);
        return {
          client,
          ...recorder.usage.of(name, field.name, client),
          status: STATUS[explanation.cause],
          ...explanation,
          history,
        };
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

  private absence(player: Player, actor: EngineObject): Explanation | undefined {
    const { channel, kept } = player.statusOf(actor);
    return channel || kept ? undefined : explainAbsence(this.server, player, actor);
  }

  private note(key: string, { cause, reason }: Explanation): void {
    const history = this.histories.get(key) ?? [];
    if (history.at(-1)?.cause === cause && history.at(-1)?.reason === reason) return;
    history.push({ fromMs: this.server.network.nowMs, cause, reason });
    this.histories.set(key, history);
  }

  private historyOf(key: string): CausePeriod[] | undefined {
    const { relative } = this.server.network.recorder;
    return this.histories.get(key)?.map((period) => ({ ...period, fromMs: relative(period.fromMs) }));
  }

  private *properties(
    wanted: (actor: EngineObject) => boolean,
  ): Generator<{ actor: EngineObject; object: EngineObject; property: ReplicatedProperty }> {
    const { server } = this;
    const { model, layouts, code } = server.network;
    code.enter(server.world);
    for (const actor of server.world.actors.filter(wanted)) {
      const sent = server.players.flatMap((player) =>
        player.statusOf(actor).channel?.members.map(({ object }) => object) ?? []
      );
      for (const object of partsOf(model, actor, sent).filter(({ record }) => !record.isEngine && !record.missing)) {
        for (const property of layouts.of(object.record).properties) {
          if (!property.field.owner.isEngine) yield { actor, object, property };
        }
      }
    }
  }
}
