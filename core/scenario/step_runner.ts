import {
  CppError,
  didYouMean,
  type Location,
  pointerTo,
  type RecordType,
  type Snippet,
  type SnippetVariables,
  type Value,
} from "../cpp/mod.ts";
import { displayCodecs, type Machine, type Observation, Simulation } from "../net/mod.ts";
import { type Engine, formatValue } from "../unreal/mod.ts";
import { Meter } from "./budgets.ts";
import { describeActual } from "./expectations.ts";
import { applyInput } from "./input_step.ts";
import { castOf } from "./scenario_cast.ts";
import type { Budget, Scenario, Step } from "./scenario.ts";

/** The result of one `expect`, `logged`, `connected` or `budget` step, or the value of a `read`. */
export interface StepOutcome extends Location {
  readonly passed: boolean;
  readonly machine: string;
  readonly timeMs: number;
  /** What was expected, and on failure what was found and why it matters. */
  readonly message: string;
}

/** Values that a run measured, by the names that `as` gave them. */
export type Figures = Readonly<Record<string, number | string>>;

type CodeStep = Step & { readonly kind: "do" | "expect" | "read" };

/** A budget on a misspelt name would hold for ever. An actor that code spawns is named like `Door_0`, or `Door_` for all. */
function requireKnownActor(
  { budget: { actor }, at }: Step & { kind: "budget" },
  names: ReadonlyMap<string, unknown>,
): void {
  const name = actor?.split(".")[0];
  if (name === undefined || names.has(name) || names.has(`${name}1`) || /_\d*$/.test(name)) return;
  throw new CppError("type", `There is no actor named ${name}.${didYouMean(name, names.keys())}`, at);
}

/** Carries out a scenario's steps. Mistakes in the reader's code are thrown as `CppError`. */
export class ScenarioRun {
  readonly outcomes: StepOutcome[] = [];
  readonly figures: Map<string, number | string> = new Map();
  readonly simulation: Simulation;
  private readonly compiled = new Map<Step, { snippet: Snippet; variables: SnippetVariables }>();

  private meters = new Map<Budget, Meter>();

  /** Checks all the code, the steps' too, before any of it runs. */
  constructor(
    private readonly engine: Engine,
    private readonly scenario: Scenario,
    observation: Observation,
  ) {
    engine.runtime.restart(scenario.at);
    const { names, ...cast } = castOf(engine, scenario);
    const { server, clients: clientCount, network: link, at } = scenario;
    this.simulation = new Simulation(engine, {
      ...cast,
      isListenServer: server === "listen",
      clientCount,
      hasReplay: scenario.replay,
      link,
      engine: scenario.engine,
      droppedPackets: scenario.droppedPackets,
      observation,
      texts: [
        ...new Set([
          ...scenario.steps.flatMap((step) => "code" in step ? [step.code.text] : []),
          ...scenario.actors.map(({ className }) => className),
        ]),
      ],
      at,
    });
    engine.program.checkReached();
    const roles = this.simulation.server.game.namedClasses();
    const classOf = (name: string): RecordType => {
      const named = names.get(name)!;
      return typeof named === "string" ? roles[named] : named;
    };
    for (const step of scenario.steps) {
      if (step.kind === "budget") requireKnownActor(step, names);
      if (!("code" in step) || this.compiled.has(step)) continue;
      const { text, at } = step.code;
      const variables = [...new Set(text.match(/\w+/g))].filter((word) => names.has(word))
        .map((name) => [name, { type: pointerTo(classOf(name)), isConst: true }] as const);
      const snippet = step.kind === "do"
        ? engine.program.statements(`${text}\n;`, at, variables)
        : engine.program.expression(text, at, variables, step.kind === "expect" ? "condition" : undefined);
      this.compiled.set(step, { snippet, variables });
    }
    engine.program.checkReached();
  }

  /** Yields after each tick. */
  *run(): Generator<void> {
    yield* this.simulation.start();
    this.startMeasuring();
    for (const step of this.scenario.steps) {
      this.simulation.limits.renew(step.at);
      if (step.kind === "wait") yield* this.wait(step.ms);
      else this.runStep(step);
      if (step.kind === "do" || step.kind === "join" || step.kind === "leave") this.simulation.observer.noteChanges();
    }
  }

  private *wait(ms: number): Generator<void> {
    for (const _tick of this.simulation.advance(ms)) {
      for (const meter of this.meters.values()) meter.noteTick();
      yield;
    }
  }

  private startMeasuring(): void {
    const budgets = this.scenario.steps.flatMap((step) => step.kind === "budget" ? [step.budget] : []);
    this.meters = new Map([...new Set(budgets)].map((budget) => [budget, new Meter(this.simulation, budget)]));
  }

  private checkBudget(step: Step & { kind: "budget" }): void {
    const { simulation } = this;
    const { budget, at } = step;
    const { property, to } = budget;
    if (to !== undefined) this.machine(to, at);
    if (property !== undefined && !simulation.layouts.hasMember(property)) {
      throw new CppError("type", `No class in this run has a replicated property or an RPC named ${property}.`, at);
    }
    const lines = this.meters.get(budget)!.judge();
    if (step.as) this.figures.set(step.as, lines.at(-1)!.actual);
    for (const { expected, actual, holds } of lines) {
      this.record(
        step,
        "server",
        holds ? `${expected} (${actual})` : expected,
        holds ? undefined : ` It was ${actual}.`,
      );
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

  private record({ at, because }: Step, machine: string, expected: string, problem: string | undefined): void {
    const timeMs = Math.round(this.simulation.nowMs - this.simulation.recorder.startMs);
    const failure = `${because ? `${because} ` : ""}On ${machine} at ${timeMs} ms, expected ${expected}.${problem}`;
    this.outcomes.push({
      ...at,
      machine,
      timeMs,
      passed: problem === undefined,
      message: problem === undefined ? `${machine}: ${expected}` : failure,
    });
  }

  private runStep(step: Step): void {
    const { simulation } = this;
    switch (step.kind) {
      case "do":
      case "expect":
      case "read":
        return this.runCode(step);
      case "network": {
        const links = step.client === undefined
          ? undefined
          : simulation.links.get(this.machine(step.client, step.at).name)!;
        if (links) links.up.settings = links.down.settings = { ...links.down.settings, ...step.change };
        else simulation.link = { ...simulation.link, ...step.change };
        return;
      }
      case "mishap":
        return void simulation.links.get(this.machine(step.client, step.at).name)![step.isToServer ? "up" : "down"]
          .faults.push(step.mishap);
      case "press":
      case "release":
        return applyInput(this.machine(step.on, step.at), step);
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
      case "logged": {
        const { name } = this.machine(step.on, step.at);
        const found = simulation.recorder.lines.some(({ machine, text }) =>
          machine === name && text.includes(step.text)
        );
        return this.record(step, name, `a log line with "${step.text}"`, found ? undefined : " There is none.");
      }
      case "connected":
        for (const [client, wanted] of Object.entries(step.clients)) {
          const problem = simulation.isConnected(client) === wanted
            ? undefined
            : ` It is ${wanted ? "not" : "connected"}.`;
          this.record(step, "server", `${client} to be ${wanted ? "connected" : "disconnected"}`, problem);
        }
    }
  }

  private runCode(step: CodeStep): void {
    const { engine, simulation } = this;
    const machine = this.machine(step.on, step.at);
    const { snippet, variables } = this.compiled.get(step)!;
    const actors = simulation.findActors(machine);
    const values = variables.map(([name]) => actors.get(name)?.slots ?? null);
    engine.enter(machine.world);
    let [subject, problem]: [string, string?] = [step.code.text.trim()];
    try {
      if (step.kind === "do") return void snippet.run(values);
      if (step.kind === "read") subject += ` is ${this.readFigure(step, snippet, values)}`;
      else if (!snippet.run(values)) {
        problem = describeActual(engine, displayCodecs(engine), step.code, variables, values);
      }
    } catch (error) {
      // An actor that this machine lacks is the commonest way for an expectation to be wrong.
      const absent = variables.filter((_, index) => values[index] === null).map(([name]) => name);
      if (
        !(error instanceof CppError) || error.code !== "runtime" || error.at.file !== step.code.at.file ||
        absent.length === 0
      ) throw error;
      const advice = absent.map((name) => this.whyAbsent(name)).join("");
      if (step.kind === "do") throw error.with({ message: error.message + advice });
      problem = ` That machine has no ${absent.join(" or ")}.${advice}`;
    }
    this.record(step, machine.name, subject, problem);
  }

  /** Games often leave `bReplicates` to a Blueprint. */
  private whyAbsent(name: string): string {
    const { engine, simulation, scenario } = this;
    const actor = simulation.findActors(simulation.server).get(name);
    const isListed = scenario.actors.some((listed) => listed.name === name);
    if (scenario.strict || !isListed || !actor || actor.slots[engine.slot("AActor", "bReplicates")]) return "";
    return ` ${name} does not replicate. If a Blueprint sets that, add this to the scenario: ` +
      `defaults: { ${actor.record.name}: { bReplicates: true } }`;
  }

  private readFigure(step: CodeStep, snippet: Snippet, values: readonly Value[]): string {
    const codec = snippet.type && displayCodecs(this.engine).of(snippet.type);
    if (!codec) throw new CppError("type", "A 'read' step needs a value that can be shown, such as a number.", step.at);
    const json = codec.read(snippet.run(values));
    const text = formatValue(codec.shape, json);
    if (step.as) this.figures.set(step.as, typeof json === "number" && codec.shape.kind !== "enum" ? json : text);
    return text;
  }
}
