/**
 * Looks at the machines between ticks, decides how much detail a run keeps, and joins what it saw with the recorder's
 * data into a trace. It changes no replication state, and runs game code only to make a missing class default object.
 */
import type { Machine } from "../machine/machine.ts";
import type { Server } from "../server/server.ts";
import type { Clock } from "../trace/clock.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { Detail, History, MachineSnapshot, Trace } from "../trace/trace.ts";
import { Historian } from "./history.ts";
import { PropertyReporter } from "./property_reports.ts";
import { Inspector } from "./snapshots.ts";

/** While the server has more actors than this, spans and causes are kept only where `Detail` asks for them. */
const MAX_ACTORS_IN_DETAIL = 80;

export interface Observation {
  /** Without labels a run keeps bits and totals, and no spans or history. */
  readonly labels: boolean;
  readonly detail?: Detail;
}

export class Observer {
  private readonly clock: Clock;
  private readonly recorder: Recorder;
  private readonly inspector: Inspector;
  private readonly reporter: PropertyReporter;
  private readonly historian: Historian | undefined;
  private moment: History["moment"];
  private isSmall = true;

  /** `clients` is the live list of the run, by name. */
  constructor(
    private readonly server: Server,
    private readonly clients: ReadonlyMap<string, Machine>,
    private readonly wanted: Observation,
  ) {
    const { engine, model, clock, recorder } = server;
    this.clock = clock;
    this.recorder = recorder;
    const explained = new Set(wanted.detail?.explained);
    this.inspector = new Inspector(engine, model);
    this.historian = wanted.labels ? new Historian(clock, new Inspector(engine, model)) : undefined;
    this.reporter = new PropertyReporter(server, ({ name }) => this.watchesAll || explained.has(name));
    recorder.labelling = wanted.labels;
  }

  private get machines(): Machine[] {
    return [this.server, ...this.clients.values()];
  }

  private get watchesAll(): boolean {
    return this.wanted.labels && this.isSmall && this.recorder.hasRoomForSpans;
  }

  beforeTick(): void {
    const { recorder, server, clock: { ticks } } = this;
    this.isSmall &&= server.world.actorCount <= MAX_ACTORS_IN_DETAIL;
    // A step writes its RPCs after one tick, and they leave in the next.
    const ticksToGo = (this.wanted.detail?.tick ?? -1) - ticks;
    recorder.labelling = this.watchesAll || ticksToGo === 0 || ticksToGo === 1;
  }

  afterServerTick(): void {
    this.recorder.noteWork();
    if (this.watchesAll || this.wanted.detail?.explained?.length) this.reporter.noteTick();
  }

  afterTick(): void {
    const { ticks } = this.clock;
    this.noteChanges();
    if (ticks === this.wanted.detail?.tick) this.moment = { tick: ticks, machines: this.snapshots() };
  }

  noteChanges(): void {
    this.historian?.note(this.machines, this.isConnected);
  }

  /** The run so far. The run may go on afterwards, unaffected. */
  trace(): Trace {
    const { recorder, clients, server: { layouts } } = this;
    const trace = {
      ...recorder.finish(),
      properties: this.reporter.report([...clients.keys()]),
      absences: this.reporter.absences(),
      machines: this.snapshots(),
      classes: layouts.records.filter(({ isEngine, missing }) => !isEngine && !missing).map((record) =>
        this.inspector.sourceOf(record)
      ),
    };
    return this.historian
      ? { ...trace, history: { ...this.historian.finish(recorder.relative), moment: this.moment } }
      : trace;
  }

  private readonly isConnected = (machine: Machine): boolean =>
    machine === this.server || this.server.connectionTo(machine.name) !== undefined;

  private snapshots(): MachineSnapshot[] {
    const { server, machines } = this;
    const order = server.world.actors.map(({ name }) => name);
    return machines.map((machine) => this.inspector.snapshot(machine, this.isConnected(machine), order));
  }
}
