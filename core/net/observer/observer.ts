import type { Machine } from "../machine/machine.ts";
import type { Simulation } from "../simulation.ts";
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

/** Decides how closely a run is watched, and puts its trace together. */
export class Observer {
  private readonly inspector: Inspector;
  private readonly reporter: PropertyReporter;
  private readonly historian: Historian | undefined;
  private moment: History["moment"];
  private isSmall = true;

  constructor(private readonly simulation: Simulation, private readonly wanted: Observation) {
    const explained = new Set(wanted.detail?.explained);
    this.inspector = new Inspector(simulation);
    this.historian = wanted.labels ? new Historian(simulation, new Inspector(simulation)) : undefined;
    this.reporter = new PropertyReporter(simulation.server, ({ name }) => this.watchesAll || explained.has(name));
    simulation.recorder.labelling = wanted.labels;
  }

  private get watchesAll(): boolean {
    return this.wanted.labels && this.isSmall && this.simulation.recorder.hasRoomForSpans;
  }

  beforeTick(): void {
    const { recorder, server, ticks } = this.simulation;
    this.isSmall &&= server.world.actorCount <= MAX_ACTORS_IN_DETAIL;
    // A step writes its RPCs after one tick, and they leave in the next.
    const ticksToGo = (this.wanted.detail?.tick ?? -1) - ticks;
    recorder.labelling = this.watchesAll || ticksToGo === 0 || ticksToGo === 1;
  }

  afterServerTick(): void {
    this.simulation.recorder.noteWork();
    if (this.watchesAll || this.wanted.detail?.explained?.length) this.reporter.noteTick();
  }

  afterTick(): void {
    const { ticks } = this.simulation;
    this.noteChanges();
    if (ticks === this.wanted.detail?.tick) this.moment = { tick: ticks, machines: this.snapshots() };
  }

  noteChanges(): void {
    this.historian?.note(this.simulation.machines, this.isConnected);
  }

  /** The run so far. It may go on afterwards, as if nobody had looked. */
  trace(): Trace {
    const { recorder, clients, layouts } = this.simulation;
    const trace = {
      ...recorder.finish(),
      properties: this.reporter.report([...clients.keys()]),
      absences: this.reporter.absences(),
      machines: this.snapshots(),
      classes: layouts.records.filter(({ isEngine, missing }) => !isEngine && !missing).map((record) =>
        this.inspector.sourceOf(record)
      ),
    };
    return this.historian ? { ...trace, history: { ...this.historian.finish(), moment: this.moment } } : trace;
  }

  private readonly isConnected = (machine: Machine): boolean =>
    machine === this.simulation.server || this.simulation.isConnected(machine.name);

  private snapshots(): MachineSnapshot[] {
    const { server, machines } = this.simulation;
    const order = server.world.actors.map(({ name }) => name);
    return machines.map((machine) => this.inspector.snapshot(machine, this.isConnected(machine), order));
  }
}
