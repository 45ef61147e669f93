/**
 * Builds a server, its clients and their links, and runs each at its own frame rate. When frames fall together, the
 * server's comes first, as in Unreal's Play In Editor. The same setup always gives the same packets.
 */
import { CppError, type Location } from "../cpp/mod.ts";
import { ActorModel, type Engine, type EngineObject, type NamedClasses, reachGame } from "../unreal/mod.ts";
import { Client } from "./client/client.ts";
import { OptionalMembers } from "./layout/optional_members.ts";
import { RepLayouts } from "./layout/rep_layout.ts";
import { CopyLimit } from "./machine/copy_limit.ts";
import type { Machine, MachineSetup } from "./machine/machine.ts";
import { RunLimits } from "./machine/run_limits.ts";
import { Observer } from "./observer/observer.ts";
import { DefaultPolicy } from "./server/default_policy.ts";
import { Server } from "./server/server.ts";
import type { SimulationSetup } from "./simulation_setup.ts";
import type { Clock } from "./trace/clock.ts";
import { DEFAULT_FRAME_RATE, FrameSchedule } from "./trace/frame_schedule.ts";
import { type PacketFinder, packetFinder } from "./trace/packet_names.ts";
import { Recorder } from "./trace/recorder.ts";
import type { Trace } from "./trace/trace.ts";
import { Link, type LinkSettings } from "./transport/link.ts";

export const REPLAY = "replay";
const LONGEST_SETTLING_MS = 60_000;

/** A fault in game code is thrown as a `CppError`. */
export class Simulation {
  readonly model: ActorModel;
  readonly layouts: RepLayouts;
  readonly recorder: Recorder;
  readonly limits: RunLimits;

  readonly server: Server;
  /** By name. A client that joins again replaces its earlier self. */
  readonly clients: Map<string, Client> = new Map();
  /** Each client's links, by its name: `down` from the server, and `up` to it. */
  readonly links: Map<string, { readonly down: Link; readonly up: Link }> = new Map();
  readonly observer: Observer;
  /** The settings of every link that has none of its own. A step may replace them. */
  link: LinkSettings;
  private readonly clock: { -readonly [Key in keyof Clock]: Clock[Key] };
  private readonly machineSetup: MachineSetup;
  private readonly dropFinders: readonly PacketFinder[];
  private linkCount = 0;

  /** Checks every class that the run needs. Nothing runs until `start`. */
  constructor(readonly engine: Engine, private readonly setup: SimulationSetup) {
    const schedule = new FrameSchedule(setup.frameRates ?? { server: DEFAULT_FRAME_RATE });
    this.clock = { schedule, nowMs: 0, ticks: 0, isSettingUp: true };
    this.link = setup.link;
    this.dropFinders = setup.droppedPackets.map(packetFinder);
    engine.reliableBuffer = setup.engine.reliableBuffer;
    this.limits = new RunLimits(engine, () => this.machines.map(({ world }) => world));
    this.recorder = new Recorder(this.clock, setup.observation.keeping);
    this.model = new ActorModel(engine);
    const optional = new OptionalMembers([...engine.files.map(({ text }) => text), ...setup.texts]);
    this.layouts = new RepLayouts(engine, optional, setup.engine.autoRegister === true);
    this.machineSetup = {
      engine,
      model: this.model,
      layouts: this.layouts,
      classes: setup.classes,
      settings: setup.engine,
      clock: this.clock,
      recorder: this.recorder,
      limits: this.limits,
      copyLimit: new CopyLimit(setup.at),
      measuresPing: optional.includes(engine.record("APlayerState").field("CompressedPing")!.declaration.annotation),
      moveTraffic: { hasBegun: false },
      seed: () => this.link.seed,
      groundHeight: () => this.groundHeight(),
    };
    const netMode = setup.isListenServer ? "listen server" : "dedicated server";
    this.server = new Server(this.machineSetup, netMode, setup.policy ?? DefaultPolicy);
    this.observer = new Observer(this.server, this.clients, setup.observation, setup.at);
    const records = [...Object.values(setup.classes), ...setup.processors, ...setup.actors.map(({ record }) => record)];
    for (const record of records) this.layouts.of(record);
    reachGame(engine);
    if (setup.processors.length > 0) engine.program.reach(engine.method("UMassProcessor", "__Run"));
  }

  /**
   * Spawns everything, then runs without loss or jitter until every client has what it is due. It yields after each
   * tick, and before the first as each machine is set up.
   */
  *start(): Generator<void> {
    const { server, setup, clock } = this;
    const { schedule } = clock;
    this.limits.renew(setup.at);
    server.game.startMachine(setup.isListenServer);
    const level = this.loadLevel(server);
    server.game.initGame(level);
    if (setup.isListenServer) server.game.login(0);
    server.game.startPlay();
    yield;
    for (let number = 1; number <= setup.clientCount; number++) yield this.join(`client${number}`);
    if (setup.hasReplay) this.join(REPLAY);
    yield this.spawnActors();

    this.link = { ...setup.link, loss: 0, jitterMs: 0 };
    while (
      server.frameCount === 0 ||
      (clock.nowMs < LONGEST_SETTLING_MS && server.clientConnections.some(({ awaitsActors }) => awaitsActors))
    ) yield this.tick();
    clock.isSettingUp = false;
    // One round trip for the actors, and one for whatever clients sent as they began play.
    yield* this.advance(4 * (setup.link.latencyMs + schedule.longestFrameMs) + schedule.longestFrameMs);
    // The machines' frames then fall at the same times after the first step, however long the set-up took.
    while (!schedule.isShared(clock.ticks)) yield this.tick();
    this.link = setup.link;
    this.recorder.firstStepMs = clock.nowMs = schedule.timeOf(clock.ticks);
  }

  get nowMs(): number {
    return this.clock.nowMs;
  }

  get machines(): Machine[] {
    return [this.server, ...this.clients.values()];
  }

  machine(name: string): Machine | undefined {
    return name === "server" ? this.server : this.clients.get(name);
  }

  /** Whether the server has an open connection to `client`. The client may not know yet that it has closed. */
  isConnected(client: string): boolean {
    return this.server.connectionTo(client) !== undefined;
  }

  findActors(machine: Machine): Map<string, EngineObject> {
    return new Map(machine.world.actors.map((actor) => [actor.name, actor]));
  }

  /** The time since the first step, from which the trace counts. */
  get elapsedMs(): number {
    return this.nowMs - this.recorder.startMs;
  }

  /** The machine whose game code is running, or ran last. */
  get runningMachine(): Machine | undefined {
    return this.machines.find(({ world }) => world === this.engine.world);
  }

  get serverActors(): readonly EngineObject[] {
    return this.server.world.actors;
  }

  /** The server's copy of a connected client's pawn. */
  pawnOf(client: string): EngineObject | undefined {
    return this.server.connectionTo(client)?.pawn;
  }

  /** The framework's classes, once the game mode has had its say. */
  namedClasses(): NamedClasses {
    return this.server.game.namedClasses();
  }

  /** Whether a class of this run has a replicated property or an RPC of this name. */
  hasReplicatedMember(name: string): boolean {
    return this.layouts.hasMember(name);
  }

  /** Gives a scenario's next step a fresh budget. */
  beginStep(at: Location): void {
    this.limits.renew(at);
  }

  /** Records what a step has changed between two ticks. */
  noteChanges(): void {
    this.observer.noteChanges(false);
  }

  /** With `client`, which must have joined, that client's link gets settings of its own from here on. */
  changeLink(change: Partial<LinkSettings>, client?: string): void {
    if (client === undefined) {
      this.link = { ...this.link, ...change };
      return;
    }
    const { up, down } = this.links.get(client)!;
    up.settings = down.settings = { ...down.settings, ...change };
  }

  /** Drops the next packet with bunches in one direction of a client's link, or flips the bit that `fault` gives. */
  addFault(client: string, isToServer: boolean, fault: "drop" | number): void {
    const { up, down } = this.links.get(client)!;
    (isToServer ? up : down).faults.push(fault);
  }

  join(name: string): void {
    const earlier = this.links.get(name);
    const down = this.newLink("server", name, earlier?.down);
    const up = this.newLink(name, "server", earlier?.up);
    if (name === REPLAY) down.settings = up.settings = { latencyMs: 0, jitterMs: 0, loss: 0 };
    const client = new Client(this.machineSetup, name, up, down);
    this.clients.set(name, client);
    this.links.set(name, { down, up });
    client.game.startMachine(name !== REPLAY);
    for (const actor of this.loadLevel(client)) client.world.initialize(actor);
    client.game.startPlay();
    this.addProcessors(client);
    const refusal = this.server.accept(
      name,
      name === REPLAY ? undefined : Number(name.slice("client".length)),
      down,
      up,
    );
    if (refusal !== undefined) client.turnAway(refusal);
  }

  /** Closes a client's connection at both ends at once. */
  leave(name: string): void {
    const client = this.clients.get(name);
    if (client && this.isConnected(name)) client.hasLeft = true;
    client?.connection.close();
    this.server.connectionTo(name)?.connection.close();
  }

  /** Yields after each tick. */
  *advance(ms: number): Generator<void> {
    const endMs = this.clock.nowMs + ms;
    while (this.clock.schedule.timeOf(this.clock.ticks + 1) <= endMs + 1e-6) yield this.tick();
    this.clock.nowMs = endMs;
  }

  /** The run so far. */
  trace(): Trace {
    return this.aside(() => this.observer.trace());
  }

  /** Looks at the run with a step budget of its own, which takes nothing from the run's. */
  aside<Seen>(look: () => Seen): Seen {
    const { runtime } = this.engine;
    const { stepsLeft } = runtime;
    runtime.restart(this.setup.at);
    const seen = look();
    runtime.stepsLeft = stepsLeft;
    return seen;
  }

  /** The Z of the ground, on which a character of the scenario's pawn class, or else a stock one, stands at Z = 0. */
  private groundHeight(): number {
    const { engine, model, server, setup: { classes: { pawn } } } = this;
    const record = pawn?.derivesFrom(engine.record("ACharacter")) ? pawn : engine.record("ACharacter");
    const running = engine.world;
    const character = server.defaultObject(record);
    if (running) engine.enter(running);
    return -model.capsuleHalfHeight(character);
  }

  private newLink(from: string, to: string, earlier: Link | undefined): Link {
    const isDropped = (ordinal: number, contents: () => readonly string[]): boolean => {
      if (this.dropFinders.length === 0) return false;
      const packet = { from, to, ordinal, contents: contents(), sentMs: this.recorder.relative(this.nowMs) };
      // Each finder counts packets, so all of them must see this one.
      return this.dropFinders.filter((isWanted) => isWanted(packet)).length > 0;
    };
    return new Link(this.linkCount++, () => this.link, isDropped, earlier?.sentCount);
  }

  /** Constructs the placed actors. */
  private loadLevel({ world, name: machine }: Machine): EngineObject[] {
    const { setup, server, machineSetup: { copyLimit } } = this;
    let expectedBytes = 0;
    copyLimit.removeAll(machine);
    return setup.actors.filter(({ placed }) => placed).flatMap(({ record, name, location }) => {
      this.limits.renew(setup.at);
      const actor = world.load(record, name, location);
      if (actor && world === server.world) copyLimit.addOriginal(actor, setup.clientCount);
      if (!actor?.isPlaced) return actor ?? [];
      if (world !== server.world) copyLimit.add(machine, actor);
      else copyLimit.requireRoomFor(expectedBytes += setup.clientCount * copyLimit.bytesOf(actor), actor);
      return actor;
    });
  }

  /**
   * Spawns the scenario's actors, after the players have logged in. All exist before any that is spawned here begins
   * play.
   */
  private spawnActors(): void {
    const { server, server: { world }, setup, model, machineSetup: { copyLimit } } = this;
    let expectedBytes = 0;
    const expectCopies = (actor: EngineObject): void =>
      copyLimit.requireRoomFor(expectedBytes += server.audienceOf(actor) * copyLimit.bytesOf(actor), actor);
    /** Those whose own `BeginPlay` may yet change who gets them. */
    const undecided: EngineObject[] = [];
    const named = this.findActors(this.server);
    for (const actor of world.actors) if (!actor.isPlaced) expectCopies(actor);
    const { hasBegunPlay } = world;
    world.hasBegunPlay = false;
    for (const { record, name, location, owner: ownerName = "", placed, entity } of setup.actors) {
      this.limits.renew(setup.at);
      const owner = named.get(ownerName);
      if (ownerName && !owner) {
        throw new CppError(
          "type",
          `${name} cannot be owned by ${ownerName}, which the game has not spawned by then.`,
          setup.at,
        );
      }
      const actor = placed ? named.get(name) : world.spawn(record, { name, location, owner });
      if (!actor) continue;
      if (placed) world.moveToEnd(actor);
      if (placed && owner) world.callVirtual(actor, model.methods.setOwner, owner.pointer);
      if (entity) world.addEntity(actor);
      named.set(name, actor);
      if (placed) continue;
      copyLimit.addOriginal(actor, setup.clientCount);
      if (model.overrides(actor, model.methods.beginPlay)) undecided.push(actor);
      else expectCopies(actor);
    }
    this.addProcessors(this.server);
    if (hasBegunPlay) world.startPlay();
    undecided.forEach(expectCopies);
  }

  private addProcessors({ world }: Machine): void {
    for (const record of this.setup.processors) world.addProcessor(record);
  }

  private tick(): void {
    const { setup, observer } = this;
    this.clock.nowMs = this.clock.schedule.timeOf(++this.clock.ticks);
    this.limits.renew(setup.at);
    this.limits.addTick();
    if (this.machineSetup.moveTraffic.hasBegun) {
      for (const client of this.clients.values()) if (client.hasFrame) this.limits.addMove();
    }
    observer.beforeTick();
    if (this.server.hasFrame) {
      this.server.runFrame();
      observer.afterServerFrame();
    }
    for (const client of this.clients.values()) {
      if (!client.hasFrame) continue;
      this.limits.renew(setup.at);
      client.runFrame();
    }
    observer.afterTick();
  }
}
