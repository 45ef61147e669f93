import { CppError, diagnostic, LIMITS, type Location, type RecordType } from "../cpp/mod.ts";
import { ActorModel, type Engine, type EngineObject } from "../unreal/mod.ts";
import { type Triple, ZERO_TRIPLE } from "../wire/mod.ts";
import { ClassLayouts } from "./class_layout.ts";
import { Client } from "./client.ts";
import { Link, type LinkSettings } from "./link.ts";
import type { Machine } from "./machine.ts";
import type { EngineSettings, Network } from "./network.ts";
import { Recorder } from "./recorder.ts";
import { reportProperties, snapshotOf } from "./reports.ts";
import { type FrameworkClasses, Server } from "./server.ts";
import type { Trace } from "./trace.ts";

const TICK_MS = 1000 / 30;
const ENGINE_BYTES_PER_SECOND = 100_000;
/** Each tick has the step budget to itself, and the whole run has this many times as much. */
const BUDGETS_PER_RUN = 10;

export interface ActorSetup {
  readonly name: string;
  readonly record: RecordType;
  readonly owner?: string;
  readonly location: Triple;
  readonly placed: boolean;
}

export interface SimulationSetup {
  readonly isListenServer: boolean;
  readonly clientCount: number;
  readonly classes: FrameworkClasses;
  readonly actors: readonly ActorSetup[];
  readonly link: LinkSettings;
  readonly engine: EngineSettings;
  readonly labels: boolean;
  /** Blamed for what goes wrong outside any line of the reader's. */
  readonly at: Location;
}

/** A server and its clients, a tick at a time. Faults in the reader's code are thrown as `CppError`. */
export class Simulation implements Network {
  readonly model: ActorModel;
  readonly layouts: ClassLayouts;
  readonly recorder: Recorder;
  readonly engine: EngineSettings;
  readonly server: Server;
  /** By name. A client that joins again replaces its earlier self. */
  readonly clients: Map<string, Client> = new Map();
  link: LinkSettings;
  nowMs = 0;
  private ticks = 0;
  private linkCount = 0;
  private stepsUsed = 0;

  /** Checks every class that the run needs. Nothing runs until `start`. */
  constructor(readonly code: Engine, private readonly setup: SimulationSetup) {
    [this.engine, this.link] = [setup.engine, setup.link];
    this.recorder = new Recorder(this, setup.labels);
    this.model = new ActorModel(code);
    this.layouts = new ClassLayouts(code, this.model, setup.engine.pushModel);
    this.server = new Server(this, setup.isListenServer ? "listen server" : "dedicated server", setup.classes);
    for (const record of [...Object.values(setup.classes), ...setup.actors.map(({ record }) => record)]) {
      this.layouts.of(record);
    }
    code.program.reach(code.method("AController", "Possess"));
  }

  /** Spawns everything, then runs without loss or jitter until every client has what it is due. */
  start(): void {
    const { server, setup } = this;
    this.renewBudget(setup.at);
    server.spawn(setup.classes.gameState, { name: "GameState", location: ZERO_TRIPLE });
    if (setup.isListenServer) server.spawnPlayer(0);
    for (let number = 1; number <= setup.clientCount; number++) this.join(`client${number}`);
    const spawned = new Map(server.world.actors.map((actor) => [actor.name, actor]));
    for (const { record, name, location, owner = "", placed } of setup.actors) {
      spawned.set(name, server.spawn(record, { name, location, isPlaced: placed, owner: spawned.get(owner) }));
    }
    server.beginPlay();

    this.link = { ...setup.link, loss: 0, jitterMs: 0 };
    const deadlineMs = 4 * setup.link.latencyMs + 1000;
    do this.tick(); while (
      this.nowMs < deadlineMs && server.players.some(({ connection }) => connection.hasUnacknowledgedBunches)
    );
    // One more round trip, for whatever clients sent as they began play.
    this.advance(2 * (setup.link.latencyMs + TICK_MS));
    this.link = setup.link;
    this.recorder.startMs = this.nowMs;
  }

  machine(name: string): Machine | undefined {
    return name === "server" ? this.server : this.clients.get(name);
  }

  /** The server's view. */
  isConnected(client: string): boolean {
    return this.server.players.some(({ name }) => name === client);
  }

  findActor(machine: Machine, name: string): EngineObject | undefined {
    return machine.world.actors.find((actor) => actor.name === name);
  }

  join(name: string): void {
    const [down, up] = [new Link(this.linkCount++), new Link(this.linkCount++)];
    const client = new Client(this, name, up, down);
    this.clients.set(name, client);
    for (const { record, name, location, placed } of this.setup.actors) {
      if (placed) client.loadPlacedActor(record, { name, location });
    }
    this.server.accept(name, Number(name.slice("client".length)), down, up);
  }

  /** Both ends learn of it at once. */
  leave(name: string): void {
    this.clients.get(name)?.connection.close();
    this.server.players.find((player) => player.name === name)?.connection.close();
  }

  advance(ms: number): void {
    const endMs = this.nowMs + ms;
    while ((this.ticks + 1) * TICK_MS <= endMs + 1e-6) this.tick();
    this.nowMs = endMs;
  }

  renewBudget(at: Location): void {
    const { runtime } = this.code;
    this.stepsUsed += LIMITS.steps - runtime.stepsLeft;
    if (this.stepsUsed > BUDGETS_PER_RUN * LIMITS.steps) {
      throw new CppError(
        "limit",
        `The run went past its step budget of ${BUDGETS_PER_RUN * LIMITS.steps / 1e6} million steps in all.`,
        at,
      );
    }
    runtime.restart(at);
  }

  finish(): Trace {
    const { server, recorder, setup } = this;
    this.renewBudget(setup.at);
    if (recorder.peakBytesPerSecond() > ENGINE_BYTES_PER_SECOND) {
      const message =
        "A connection carried more than the engine's default 100,000 bytes a second. The engine would hold " +
        "updates back; RepLab does not, so they arrive sooner here than in a game.";
      this.code.report(diagnostic("warning", "over-bandwidth", message, setup.at));
    }
    const order = server.world.actors.map(({ name }) => name);
    const clients = [...this.clients.values()];
    const snapshots = clients.map((client) => snapshotOf(client, this.isConnected(client.name), order));
    return recorder.finish(reportProperties(server, [...this.clients.keys()]), [
      snapshotOf(server, true, order),
      ...snapshots,
    ]);
  }

  private tick(): void {
    this.nowMs = ++this.ticks * TICK_MS;
    this.renewBudget(this.setup.at);
    for (const machine of [this.server, ...this.clients.values()]) machine.tick(TICK_MS / 1000);
  }
}
