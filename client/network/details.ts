import { effect, type Signal, signal } from "@preact/signals";
import type {
  Delivery,
  MachineSnapshot,
  PacketRecord,
  PropertyReport,
  ReasonPeriod,
  Trace,
} from "../../core/net/trace/trace.ts";
import { machinesAt, type Moment, tickAt } from "../../core/net/trace/trace_reading.ts";
import type { NetworkRun } from "./network_run.ts";

/** The wait before a fetch, so that dragging the cursor does not fetch every tick that it passes. */
const ASK_AFTER_MS = 250;
const MAX_KEPT_TICKS = 8;

export interface WantedDetail {
  readonly ticks: readonly number[];
  readonly actor?: string;
}

interface TickDetail {
  readonly packets: readonly PacketRecord[];
  readonly machines?: readonly MachineSnapshot[];
}

interface Known {
  readonly trace?: Trace;
  readonly ticks: ReadonlyMap<number, TickDetail>;
  readonly actors: ReadonlyMap<string, Pick<Trace, "properties" | "presences">>;
}

const NOTHING_KNOWN: Known = { ticks: new Map(), actors: new Map() };

/** A component or a subobject is named after its actor, as in `Pawn1.Inventory`. */
export function actorOf(object: string): string {
  return object.split(".")[0];
}

/**
 * Fetches what a large run's trace leaves out, by running it again. Each tick or actor is asked for once, even if the
 * rerun fails.
 */
export class Details {
  private readonly fetched: Signal<Known> = signal(NOTHING_KNOWN);

  constructor(private readonly run: NetworkRun) {}

  private get known(): Known {
    return this.fetched.value.trace === this.run.trace.value ? this.fetched.value : NOTHING_KNOWN;
  }

  /** Keeps fetching what `wanted` names. Returns the function that stops it. */
  start(wanted: () => WantedDetail | undefined): () => void {
    return effect(() => {
      const trace = this.run.trace.value;
      const { ticks = [], actor } = wanted() ?? {};
      const tick = ticks.find((candidate) => !this.hasTick(candidate));
      const unexplained = actor !== undefined && this.lacksReasons(actor) ? actor : undefined;
      if (!trace || !this.run.isSettled.value || (tick === undefined && unexplained === undefined)) return undefined;
      const timer = setTimeout(() => this.fetch(trace, tick, unexplained), ASK_AFTER_MS);
      return (): void => clearTimeout(timer);
    });
  }

  hasTick(tick: number): boolean {
    return this.known.ticks.has(tick);
  }

  private hasActor(actor: string): boolean {
    return this.known.actors.has(actor);
  }

  labelled(packet: PacketRecord): PacketRecord {
    return this.known.ticks.get(packet.tick)?.packets.find(({ id }) => id === packet.id) ?? packet;
  }

  momentAt(trace: Trace, timeMs: number): Moment {
    const moment = machinesAt(trace, timeMs);
    const machines = moment.hasMembers ? undefined : this.known.ticks.get(tickAt(trace, timeMs))?.machines;
    return machines ? { machines, hasMembers: true } : moment;
  }

  reportOf(trace: Trace, object: string, property: string): PropertyReport | undefined {
    const { properties } = this.known.actors.get(actorOf(object)) ?? trace;
    return properties.find((report) => report.object === object && report.property === property);
  }

  deliveryOf({ object, property, deliveries }: PropertyReport, client: string): Delivery | undefined {
    const fuller = this.known.actors.get(actorOf(object))?.properties.find((report) =>
      report.object === object && report.property === property
    );
    return (fuller?.deliveries ?? deliveries).find((candidate) => candidate.client === client);
  }

  /** Why `client` had or lacked `object` all through the run. */
  presenceOf(trace: Trace, object: string, client: string): readonly ReasonPeriod[] | undefined {
    const { presences } = this.known.actors.get(actorOf(object)) ?? trace;
    return presences.find((entry) => entry.object === object && entry.client === client)?.reasons;
  }

  /** Whether the reasons of `actor` have yet to be fetched. A large run does not keep them. */
  lacksReasons(actor: string): boolean {
    return this.run.trace.value?.presences.length === 0 && !this.hasActor(actor);
  }

  private async fetch(trace: Trace, tick: number | undefined, actor: string | undefined): Promise<void> {
    const answer = await this.run.rerun(this.run.experiment.value, { tick, explained: actor ? [actor] : undefined });
    if (answer === undefined || trace !== this.run.trace.value) return;
    const { packets = [], properties = [], presences = [], history } = answer.trace ?? {};
    const ticks = new Map([...this.known.ticks].slice(-MAX_KEPT_TICKS));
    const actors = new Map(this.known.actors);
    if (tick !== undefined) {
      ticks.set(tick, { packets: packets.filter((sent) => sent.tick === tick), machines: history?.moment?.machines });
    }
    if (actor !== undefined) {
      const isOwn = ({ object }: { readonly object: string }): boolean => actorOf(object) === actor;
      actors.set(actor, { properties: properties.filter(isOwn), presences: presences.filter(isOwn) });
    }
    this.fetched.value = { trace, ticks, actors };
  }
}
