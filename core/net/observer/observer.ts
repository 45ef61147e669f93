/**
 * Looks at the machines between ticks, decides how much detail a run keeps, and joins what it saw with the recorder's
 * data into a trace. It changes no replication state, and runs game code only to make a missing class default object.
 */
import { CppError, type Location } from "../../cpp/mod.ts";
import { type EngineObject, qualifiedName } from "../../unreal/mod.ts";
import type { Client } from "../client/client.ts";
import type { Machine } from "../machine/machine.ts";
import type { Server } from "../server/server.ts";
import type { Clock } from "../trace/clock.ts";
import type { Reason } from "../trace/reasons.ts";
import type { Keeping, Recorder } from "../trace/recorder.ts";
import type { Summary } from "../trace/summary.ts";
import type { Detail, History, MachineSnapshot, Trace } from "../trace/trace.ts";
import { Explainer } from "./explainer.ts";
import { Historian } from "./history.ts";
import { withTimes } from "./journeys.ts";
import { MovementMembers } from "./movement_members.ts";
import { PropertyReporter } from "./property_reports.ts";
import { Inspector } from "./snapshots.ts";
import { ValueWatch } from "./value_watch.ts";

/** While the server has more actors than this, spans and causes are kept only where `Detail` asks for them. */
const MAX_ACTORS_IN_DETAIL = 80;
/** About what a location of the history, and a reason, take in a trace. */
const BYTES_A_LOCATION = 40;
const BYTES_A_REASON = 200;
const MAX_RECORDED_MEGABYTES = 1000;
const TICKS_BETWEEN_WEIGHINGS = 30;

export interface Observation {
  /** It is `trace` unless given. */
  readonly keeping?: Keeping;
  /** Lowers the limit on the size of the trace or the summary. */
  readonly maxMegabytes?: number;
  /** Without labels a run keeps bits and totals, and no spans or history. */
  readonly labels: boolean;
  /** Every packet gets spans however large the run is, so that a value can be looked for in them. */
  readonly labelsWire?: boolean;
  /** Whether corrections get their members even without labels. */
  readonly comparesMoves?: boolean;
  readonly detail?: Detail;
  /** Actors that `Observer.explain` may be asked about. Their values are watched, and no history is kept for that. */
  readonly expected?: readonly string[];
}

/** Why a client has or lacks the object, or the value, that `subject` names. */
export interface Explanation {
  readonly subject: string;
  readonly why: Reason;
}

export class Observer {
  /** The actors whose values are watched however large the run is. */
  readonly asked: ReadonlySet<string>;
  private readonly clock: Clock;
  private readonly recorder: Recorder;
  private readonly inspector: Inspector;
  private readonly watch: ValueWatch;
  private readonly explainer: Explainer;
  private readonly reporter: PropertyReporter;
  private readonly historian: Historian | undefined;
  private moment: History["moment"];
  private isSmall = true;

  /** `clients` is the live list of the run, by name. */
  constructor(
    private readonly server: Server,
    private readonly clients: ReadonlyMap<string, Client>,
    private readonly wanted: Observation,
    private readonly at: Location,
  ) {
    const { engine, model, clock, recorder } = server;
    this.clock = clock;
    this.recorder = recorder;
    const explained = new Set(wanted.detail?.explained);
    this.inspector = new Inspector(engine, model);
    this.historian = wanted.labels ? new Historian(clock, new Inspector(engine, model)) : undefined;
    this.asked = new Set([...explained, ...wanted.expected ?? []]);
    this.watch = new ValueWatch(server, this);
    this.explainer = new Explainer(server, clients, this.watch);
    this.reporter = new PropertyReporter(server, this.explainer, ({ name }) => this.watchesAll || explained.has(name));
    recorder.labelling = wanted.labels || wanted.labelsWire === true;
    if (wanted.labels || wanted.comparesMoves) recorder.moves.members = new MovementMembers(server);
    engine.runtime.watchStatement = undefined;
  }

  private get machines(): Machine[] {
    return [this.server, ...this.clients.values()];
  }

  get watchesAll(): boolean {
    return this.wanted.labels && this.isSmall && this.recorder.hasRoomForSpans;
  }

  beforeTick(): void {
    const { recorder, server, clock: { ticks, nowMs, schedule } } = this;
    this.isSmall &&= server.world.actorCount <= MAX_ACTORS_IN_DETAIL;
    // A step writes its RPCs after one of a machine's frames, and they leave in its next.
    const wantedTick = this.wanted.detail?.tick ?? -1;
    recorder.labelling = this.watchesAll || this.wanted.labelsWire === true ||
      (ticks <= wantedTick && schedule.timeOf(wantedTick) - nowMs <= schedule.longestFrameMs + 1e-6);
    const watch = this.watchesAll || this.asked.size > 0 ? this.watch : undefined;
    recorder.witness = watch;
    server.engine.runtime.watchStatement = watch?.watchStatement;
    watch?.refresh();
  }

  afterServerFrame(): void {
    this.recorder.noteWork();
  }

  afterTick(): void {
    const { ticks } = this.clock;
    this.noteChanges(this.server.hasFrame);
    if (ticks === this.wanted.detail?.tick) this.moment = { tick: ticks, machines: this.snapshots() };
    this.recorder.tidy(this.packetsInUse, this.server.world.actorCount * this.clients.size);
    if (ticks % TICKS_BETWEEN_WEIGHINGS === 0) this.requireRoom();
  }

  noteChanges(isAfterServerFrame: boolean): void {
    this.historian?.note(this.machines, this.isConnected);
    if (this.watchesAll || this.wanted.detail?.explained?.length) this.reporter.note(isAfterServerFrame);
    this.watch.refresh();
  }

  /**
   * Why `client` lacks one of the `expected` actors, or else why it differs from the server in those of the actor's
   * members, and of its parts', that `isWanted` picks by name.
   */
  explain(client: string, name: string, isWanted: (member: string) => boolean): Explanation[] {
    const { server, explainer, inspector, recorder } = this;
    const actor = server.world.actors.find((candidate) => candidate.name === name);
    const connection = server.connectionTo(client);
    if (!actor) return [];
    if (!connection) return [{ subject: name, why: { kind: "notConnected" } }];
    server.engine.enter(server.world);
    const explainPart = (object: EngineObject): Explanation[] => {
      const copy = explainer.copyOf(connection, object);
      const subject = qualifiedName(object);
      if (!copy) return [{ subject, why: explainer.presence(connection, actor, object) }];
      const theirs = inspector.members(copy);
      const differing = inspector.members(object).filter(({ name, value, digest }, index) =>
        isWanted(name) && (value !== theirs[index].value || digest !== theirs[index].digest)
      );
      return differing.map(({ name }): Explanation => {
        const field = object.record.field(name)!;
        const { file, line } = field.declaration.at;
        const property = server.layouts.of(object.record).properties.find((it) => it.field === field);
        const why: Reason = property
          ? explainer.value(connection, { actor, object, property })
          : { kind: "notReplicated", at: { file, line } };
        return { subject: `${subject}.${name}`, why };
      });
    };
    const parts = explainer.copyOf(connection, actor) ? inspector.visibleParts(actor) : [actor];
    return parts.flatMap(explainPart).map(({ subject, why }) => ({ subject, why: withTimes(recorder, why) }));
  }

  /** Why `client` has, or lacks, one of the server's actors. */
  explainPresence(client: string, name: string): Explanation[] {
    const { server, explainer, recorder } = this;
    const actor = server.world.actors.find((candidate) => candidate.name === name);
    const connection = server.connectionTo(client);
    if (!actor || !connection) return [];
    return [{ subject: name, why: withTimes(recorder, explainer.presence(connection, actor, actor)) }];
  }

  /** The run so far. The run may go on afterwards, unaffected. `packets` stands in for the recorder's, if given. */
  trace(packets = [...this.recorder.packets()]): Trace {
    const { recorder, clients } = this;
    const trace = {
      ...recorder.finish(),
      packets,
      properties: this.reporter.report([...clients.keys()]),
      absences: this.reporter.absences(),
      presences: this.reporter.presences(),
      machines: this.snapshots(),
      classes: this.classes(),
    };
    return this.historian
      ? { ...trace, history: { ...this.historian.finish(recorder.relative), moment: this.moment } }
      : trace;
  }

  /** The totals of the run so far. */
  summary(): Summary {
    const { recorder, reporter, clients } = this;
    const names = this.wanted.detail?.explained ?? [];
    const explained = names.length === 0 ? undefined : {
      properties: reporter.report([...clients.keys()], ({ name }) => names.includes(name)),
      presences: reporter.presences(),
      machines: this.snapshots(),
      classes: this.classes(),
    };
    return { ...recorder.summary(), explained };
  }

  private classes(): Trace["classes"] {
    return this.server.layouts.records.filter(({ isEngine, missing }) => !isEngine && !missing)
      .map((record) => this.inspector.sourceOf(record));
  }

  private readonly packetsInUse = (): Set<number> => {
    const ids = new Set<number>();
    this.explainer.addPacketsInUse(ids);
    this.reporter.addPacketsInUse(ids);
    return ids;
  };

  private requireRoom(): void {
    const { recorder, historian, reporter, wanted: { maxMegabytes = MAX_RECORDED_MEGABYTES, keeping = "trace" } } =
      this;
    const bytes = recorder.recordedBytes + BYTES_A_LOCATION * (historian?.entryCount ?? 0) +
      BYTES_A_REASON * reporter.periodCount;
    if (bytes <= maxMegabytes * 1e6) return;
    const seconds = Math.floor(recorder.relative(this.clock.nowMs) / 1000);
    const [subject, advice] = keeping === "trace"
      ? ["trace", "or run it with the sim command and without --json, which keeps only totals"]
      : ["log and reasons", "or log less"];
    const limit = `${maxMegabytes.toLocaleString("en")} MB after ${seconds} simulated seconds`;
    throw new CppError(
      "limit",
      `This run's ${subject} went past the limit of ${limit}. Shorten it, ${advice}.`,
      this.at,
    );
  }

  private readonly isConnected = (machine: Machine): boolean =>
    machine === this.server || this.server.connectionTo(machine.name) !== undefined;

  /** What each machine believes now, the server first. */
  snapshots(): MachineSnapshot[] {
    const { server, machines } = this;
    const order = server.world.actors.map(({ name }) => name);
    return machines.map((machine) => this.inspector.snapshot(machine, this.isConnected(machine), order));
  }
}
