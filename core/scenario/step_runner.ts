/**
 * Sets up a scenario's simulation, and carries out its steps in order. Time passes only in a `wait`. A check that fails
 * is recorded and the run goes on, while a fault in game code or a mistake in a step ends it with a `CppError`.
 */
import { CppError, didYouMean, type Location, type RecordType } from "../cpp/mod.ts";
import {
  type Machine,
  type Observation,
  type Phrase,
  phrase,
  type Recorder,
  type RpcEvent,
  sentences,
  Simulation,
  textOf,
  type Trace,
  worded,
} from "../net/mod.ts";
import type { Engine } from "../unreal/mod.ts";
import { Meter } from "./budgets.ts";
import { type CodeStep, CodeSteps, expectedActors } from "./code_steps.ts";
import { CallCounts, countedBy, isCount } from "./counts/call_counts.ts";
import { Secrets } from "./counts/secrets.ts";
import { frameRatesOf } from "./frame_rates.ts";
import { applyInput } from "./input/input_step.ts";
import { applyHoldBack } from "./races/hold_back_steps.ts";
import { namedCode } from "./named_code.ts";
import { castOf } from "./scenario_cast.ts";
import type { Budget, Scenario, Step } from "./scenario.ts";

/** The result of a step that checks something, or the value of a `read`. */
export interface StepOutcome extends Location {
  readonly passed: boolean;
  readonly machine: string;
  readonly timeMs: number;
  /** What was expected, and on failure what was found and why it matters. */
  readonly message: string;
  /** The message as data, for a page to translate. */
  readonly phrase: Phrase;
}

/** Values that a run measured, by the names that `as` gave them. */
export type Figures = Readonly<Record<string, number | string>>;

/**
 * Refuses a count on an unknown actor, since one on a misspelt name would always hold. A name like `Door_0` or `Door_`
 * is let through: it stands for actors that game code spawns.
 */
function requireKnownActor(actor: string | undefined, names: ReadonlyMap<string, unknown>, at: Location): void {
  const name = actor?.split(".")[0];
  if (name === undefined || names.has(name) || names.has(`${name}1`) || /_\d*$/.test(name)) return;
  throw new CppError("type", `There is no actor named ${name}.${didYouMean(name, names.keys())}`, at);
}

function budgetsIn(steps: readonly Step[]): Budget[] {
  return steps.flatMap((step) => step.kind === "budget" ? [step.budget] : []);
}

export class ScenarioRun {
  readonly outcomes: StepOutcome[] = [];
  readonly figures: Map<string, number | string> = new Map();
  readonly simulation: Simulation;
  private readonly recorder: Recorder;
  readonly codeSteps: CodeSteps;
  private readonly budgets: Budget[];
  private meters = new Map<Budget, Meter>();
  private readonly counts: CallCounts;
  private readonly secrets: Secrets;

  /** Checks all the code, the steps' too, before any of it runs. */
  constructor(private readonly engine: Engine, private readonly scenario: Scenario, observation: Observation) {
    engine.runtime.restart(scenario.at);
    this.budgets = budgetsIn(scenario.steps);
    const { names, ...cast } = castOf(engine, scenario);
    const { server, clients: clientCount, network: link, at } = scenario;
    this.simulation = new Simulation(engine, {
      ...cast,
      isListenServer: server === "listen",
      clientCount,
      hasReplay: scenario.replay,
      link,
      frameRates: frameRatesOf(scenario),
      engine: scenario.engine,
      droppedPackets: scenario.droppedPackets,
      observation: {
        ...observation,
        labelsWire: scenario.steps.some((step) => step.kind === "neverSent" && step.secret.value !== undefined),
        expected: [...observation.expected ?? [], ...expectedActors(scenario, names)],
      },
      texts: namedCode(scenario),
      at,
    });
    this.recorder = this.simulation.recorder;
    this.counts = new CallCounts(this.simulation);
    this.secrets = new Secrets(this.simulation);
    engine.program.checkReached();
    const roles = this.simulation.namedClasses();
    const classOf = (name: string): RecordType | undefined => {
      const named = names.get(name);
      return typeof named === "string" ? roles[named] : named;
    };
    this.codeSteps = new CodeSteps(engine, this.simulation, scenario, classOf);
    for (const step of scenario.steps) {
      if (step.kind === "budget") requireKnownActor(step.budget.actor, names, step.at);
      if (isCount(step) && countedBy(step).includes(".")) requireKnownActor(countedBy(step), names, step.at);
      if (isCount(step)) this.counts.prepare(step);
      if (step.kind === "neverSent") requireKnownActor(step.secret.actor, names, step.at);
      if (step.kind === "neverSent") this.secrets.prepare(step.secret);
      if (step.kind === "logged") this.recorder.awaitLine(step.on, step.text);
      if (step.kind === "holdBack") requireKnownActor(step.name, names, step.at);
      if ("code" in step) this.codeSteps.compile(step);
    }
    engine.program.checkReached();
  }

  /** Yields after each tick, and during the set-up. */
  *run(): Generator<void> {
    yield* this.start();
    yield* this.runSteps(this.scenario.steps.slice(0, this.scenario.stepsToRun));
  }

  /** Lets the world settle, and stops before the first step. */
  *start(): Generator<void> {
    yield* this.simulation.start();
    this.startMeasuring();
  }

  /**
   * Checks and runs steps that the scenario does not list, for a caller that decides them as it goes. A budget
   * among them needs a `measure` before it.
   */
  *improvise(steps: readonly Step[]): Generator<void> {
    this.engine.runtime.restart(this.scenario.at);
    for (const step of steps) if ("code" in step) this.codeSteps.compile(step);
    this.engine.program.checkReached();
    this.budgets.push(...budgetsIn(steps));
    yield* this.runSteps(steps);
  }

  /** What has happened to the RPC since measuring last started. `rpc` is as in a `ran` step. */
  eventsOf(rpc: string): RpcEvent[] {
    return this.counts.eventsOf(rpc);
  }

  /** For a live run, which will have no trace and no further checks. `clockMs` counts from the start of the set-up. */
  forgetBefore(clockMs: number): void {
    this.meters.clear();
    this.recorder.forgetBefore(clockMs);
  }

  trace(): Trace {
    return this.simulation.trace();
  }

  /** The machine that a fault in game code has just happened on. */
  get runningMachineName(): string | undefined {
    return this.simulation.runningMachine?.name;
  }

  /** For steps whose C++, if they have any, has been checked. */
  *runSteps(steps: readonly Step[]): Generator<void> {
    for (const step of steps) {
      this.simulation.beginStep(step.at);
      if (step.kind === "wait") yield* this.wait(step.ms);
      else this.runStep(step);
      if (step.kind === "do" || step.kind === "join" || step.kind === "leave") this.simulation.noteChanges();
    }
  }

  private *wait(ms: number): Generator<void> {
    for (const _tick of this.simulation.advance(ms)) {
      for (const meter of this.meters.values()) meter.noteTick();
      yield;
    }
  }

  private startMeasuring(): void {
    this.counts.restart();
    this.meters = new Map([...new Set(this.budgets)].map((budget) => [budget, new Meter(this.simulation, budget)]));
  }

  private checkBudget(step: Step & { kind: "budget" }): void {
    const { simulation } = this;
    const { budget, at } = step;
    const { property, to } = budget;
    if (to !== undefined) this.machine(to, at);
    if (property !== undefined && !simulation.hasReplicatedMember(property)) {
      throw new CppError("type", `No class in this run has a replicated property or an RPC named ${property}.`, at);
    }
    if (budget.maxJumpCm !== undefined && to === "server" && this.scenario.server !== "listen") {
      throw new CppError("type", "A dedicated server draws nothing. Measure 'maxJumpCm' on a client.", at);
    }
    const lines = this.meters.get(budget)!.judge();
    const figure = lines.at(-1)?.actual ?? "";
    if (step.as) this.figures.set(step.as, typeof figure === "number" ? figure : textOf(figure));
    for (const { expected, actual, holds, atMs } of lines) {
      const found = atMs === undefined ? phrase("was", { actual }) : phrase("wasAt", { actual, ms: atMs });
      if (holds) this.record(step, "server", phrase("measured", { expected, actual }), undefined);
      else this.record(step, "server", expected, found);
    }
  }

  private machine(name: string, at: Location): Machine {
    const machine = this.simulation.machine(name);
    if (!machine) {
      throw new CppError(
        "type",
        `There is no ${name} at this point. Raise 'clients', or add a join step before this.`,
        at,
      );
    }
    return machine;
  }

  /** Adds an outcome, which has passed if there is no `problem`. */
  private record({ at, because }: Step, machine: string, expected: Phrase, problem: Phrase | undefined): void {
    const timeMs = Math.round(this.simulation.elapsedMs);
    const passed = problem === undefined;
    const said = passed
      ? phrase("met", { machine, expected })
      : sentences(because, phrase("unmet", { machine, ms: timeMs, expected }), problem);
    this.outcomes.push({ ...at, machine, timeMs, passed, ...worded(said) });
  }

  private runStep(step: Exclude<Step, { kind: "wait" }>): void {
    const { simulation } = this;
    switch (step.kind) {
      case "do":
      case "expect":
      case "read":
      case "sameAsServer":
        return this.runCode(step);
      case "network": {
        const client = step.client === undefined ? undefined : this.machine(step.client, step.at).name;
        return simulation.changeLink(step.change, client);
      }
      case "mishap":
        return simulation.addFault(this.machine(step.client, step.at).name, step.isToServer, step.mishap);
      case "press":
      case "release":
        return applyInput(this.machine(step.on, step.at), step);
      case "holdBack":
      case "letThrough":
        return applyHoldBack(simulation, step);
      case "measure":
        return this.startMeasuring();
      case "budget":
        return this.checkBudget(step);
      case "join":
        if (step.rejoins) simulation.leave(step.client);
        if (simulation.isConnected(step.client)) {
          throw new CppError("type", `${step.client} is already connected.`, step.at);
        }
        return simulation.join(step.client);
      case "leave":
        return simulation.leave(this.machine(step.client, step.at).name);
      case "logged":
        return this.checkLog(step);
      case "ran":
      case "sent":
      case "called": {
        const { name } = this.machine(step.on, step.at);
        const { expected, problem } = this.counts.judge(step);
        return this.record(step, name, expected, problem);
      }
      case "neverSent":
        return this.checkSecret(step);
      case "connected":
        return this.checkConnections(step);
      default:
        // A kind of step that has no case here does not compile.
        return step satisfies never;
    }
  }

  private runCode(step: CodeStep): void {
    const machine = this.machine(step.on, step.at);
    const result = this.codeSteps.run(step, machine);
    if (!result) return;
    if (step.as && result.figure !== undefined) this.figures.set(step.as, result.figure);
    this.record(step, machine.name, result.subject, result.problem);
  }

  private checkSecret(step: Step & { kind: "neverSent" }): void {
    const { simulation } = this;
    const { secret, at } = step;
    const { property } = secret;
    this.machine(secret.to, at);
    // A right answer may keep the member, and stop replicating it.
    const isMember = property === undefined || simulation.hasReplicatedMember(property) ||
      simulation.serverActors.some((actor) =>
        [actor, ...actor.subobjects].some(({ record }) => record.field(property))
      );
    if (!isMember) throw new CppError("type", `No class in this run has a property or an RPC named ${property}.`, at);
    const { expected, problem } = this.secrets.judge(secret);
    this.record(step, "server", expected, problem);
  }

  private checkLog(step: Step & { kind: "logged" }): void {
    const { name } = this.machine(step.on, step.at);
    const problem = this.recorder.hasLogged(name, step.text) ? undefined : phrase("noLogLine");
    this.record(step, name, phrase("logLine", { text: step.text }), problem);
  }

  private checkConnections(step: Step & { kind: "connected" }): void {
    for (const [client, wanted] of Object.entries(step.clients)) {
      const holds = this.simulation.isConnected(client) === wanted;
      const problem = holds ? undefined : phrase(wanted ? "isNotConnected" : "isConnected");
      this.record(step, "server", phrase(wanted ? "toBeConnected" : "toBeDisconnected", { client }), problem);
    }
  }
}
