/**
 * The steps that hold C++: `do`, `expect`, `read` and `sameAsServer`. Each is compiled before the run starts, and runs
 * in one machine's world. An actor's name is a pointer to that machine's own copy, and is null if it has none.
 */
import { CppError, pointerTo, type RecordType, type Snippet, type SnippetVariables, type Value } from "../cpp/mod.ts";
import {
  displayCodecs,
  type Explanation,
  listed,
  type Machine,
  type Phrase,
  phrase,
  sentenceOf,
  sentences,
  type Simulation,
  textOf,
} from "../net/mod.ts";
import { type Engine, formatValue } from "../unreal/mod.ts";
import { describeActual } from "./expectations.ts";
import type { Scenario, Step } from "./scenario.ts";

export type CodeStep = Step & { readonly kind: "do" | "expect" | "read" | "sameAsServer" };

/** What a step other than `do` came to. */
export interface CodeStepResult {
  /** The step's C++, and for a `read` its value. */
  readonly subject: Phrase;
  /** Set if the step failed. It may be empty. */
  readonly problem?: Phrase;
  /** The value of a `read`. */
  readonly figure?: number | string;
  /** The whole of that value, where `figure` may leave elements out. */
  readonly json?: string;
}

/** A failed `expect` gives at most this many reasons. */
const MAX_REASONS = 4;

function wordsIn({ code }: CodeStep): Set<string> {
  return new Set(code.text.match(/\w+/g));
}

/** Those of `actors` that an `expect` on a client names. If it fails, it says why they differ from the server's. */
export function expectedActors({ steps }: Scenario, actors: ReadonlyMap<string, unknown>): string[] {
  return [...new Set(steps)].flatMap((step) =>
    (step.kind === "expect" || step.kind === "sameAsServer") && step.on !== "server"
      ? [...wordsIn(step)].filter((word) => actors.has(word))
      : []
  );
}

export class CodeSteps {
  readonly compiled: Map<Step, { snippet: Snippet; variables: SnippetVariables }> = new Map();

  /** `classOf` gives the class of each actor that a step may name. */
  constructor(
    private readonly engine: Engine,
    private readonly simulation: Simulation,
    private readonly scenario: Scenario,
    private readonly classOf: (name: string) => RecordType | undefined,
  ) {}

  /** A step that a `repeat` lists many times is compiled once. */
  compile(step: CodeStep): void {
    if (this.compiled.has(step)) return;
    const { program } = this.engine;
    const { text, at } = step.code;
    const variables = [...wordsIn(step)].flatMap((name) => {
      const record = this.classOf(name);
      return record ? [[name, { type: pointerTo(record), isConst: true }] as const] : [];
    });
    const snippet = step.kind === "do"
      ? program.statements(`${text}\n;`, at, variables)
      : program.expression(text, at, variables, step.kind === "expect" ? "condition" : undefined);
    this.compiled.set(step, { snippet, variables });
  }

  /** A `do` step has no result. */
  run(step: CodeStep, machine: Machine): CodeStepResult | undefined {
    if (step.kind !== "sameAsServer") return this.runOn(step, machine);
    const servers = this.runOn(step, this.simulation.server)!;
    const subject = phrase("sameAsServer", { code: step.code.text.trim() });
    if (servers.problem !== undefined) return { subject, problem: sentences(phrase("noServerValue"), servers.problem) };
    const own = this.runOn(step, machine)!;
    if (own.problem !== undefined || own.json === servers.json) return { subject, problem: own.problem };
    const difference = phrase("differs", { own: own.figure!, servers: servers.figure! });
    return { subject, problem: sentences(difference, ...this.reasons(step, machine)) };
  }

  private runOn(step: CodeStep, machine: Machine): CodeStepResult | undefined {
    const { engine, simulation } = this;
    const { snippet, variables } = this.compiled.get(step)!;
    const actors = simulation.findActors(machine);
    const values = variables.map(([name]) => actors.get(name)?.pointer ?? null);
    const subject = step.code.text.trim();
    engine.enter(machine.world);
    try {
      if (step.kind === "read" || step.kind === "sameAsServer") return this.read(step, snippet, values);
      const holds = snippet.run(values);
      if (step.kind === "do") return undefined;
      if (holds) return { subject };
      const actual = describeActual(engine, displayCodecs(engine), step.code, variables, values);
      return { subject, problem: sentences(actual, ...this.reasons(step, machine)) };
    } catch (error) {
      // A fault in the step's own code is most often a null pointer to an actor that this machine lacks.
      const absent = variables.filter((_, index) => values[index] === null).map(([name]) => name);
      const isInStep = error instanceof CppError && error.code === "runtime" && error.at.file === step.code.at.file;
      if (!isInStep || absent.length === 0) throw error;
      const advice = absent.flatMap((name) => this.whyAbsent(name));
      if (step.kind === "do") throw error.with({ message: textOf(sentences(error.message, ...advice)) });
      const causes = advice.length > 0 ? advice : this.reasons(step, machine);
      return { subject, problem: sentences(phrase("absent", { actors: listed("or", absent) }), ...causes) };
    }
  }

  private read(step: CodeStep, snippet: Snippet, values: readonly Value[]): CodeStepResult {
    const codec = snippet.type && displayCodecs(this.engine).of(snippet.type);
    if (!codec) {
      throw new CppError("type", `A '${step.kind}' step needs a value that can be shown, such as a number.`, step.at);
    }
    const json = codec.read(snippet.run(values));
    const text = formatValue(codec.shape, json);
    const figure = typeof json === "number" && codec.shape.kind !== "enum" ? json : text;
    return { subject: phrase("is", { code: step.code.text.trim(), value: text }), figure, json: JSON.stringify(json) };
  }

  /**
   * Why a client differs from the server in what a failed `expect` names. If it
   * calls a function and names no member that differs, any of its actors' members may be behind it. If it names no
   * member at all, it is about which actors the client has.
   */
  private reasons(step: CodeStep, { name: client }: Machine): Phrase[] {
    if (step.kind === "read" || client === "server") return [];
    const { observer } = this.simulation;
    const words = wordsIn(step);
    const actors = this.compiled.get(step)!.variables.map(([name]) => name);
    const explain = (isWanted: (member: string) => boolean): Explanation[] =>
      actors.flatMap((actor) => observer.explain(client, actor, isWanted));
    const isAboutSending = ({ why }: Explanation): boolean => why.kind !== "notReplicated";
    // A check that gives its own reason may be about a member that is meant to stay local, such as a health bar.
    let found = explain((member) => words.has(member)).filter((entry) => !step.because || isAboutSending(entry));
    if (found.length === 0 && /->\s*\w+\s*\(/.test(step.code.text)) {
      found = explain(() => true).filter(isAboutSending);
    } else if (found.length === 0 && !step.code.text.includes("->")) {
      found = actors.flatMap((actor) => observer.explainPresence(client, actor));
    }
    return found.slice(0, MAX_REASONS).map(({ subject, why }) => {
      const reason = { reason: why };
      const placed = why.at ? phrase("atLine", { why: reason, place: `${why.at.file}:${why.at.line}` }) : reason;
      return sentenceOf(why).startsWith(`${subject} `) ? placed : phrase("about", { subject, why: placed });
    });
  }

  /** Advice for a listed actor that does not replicate, since games often leave `bReplicates` to a Blueprint. */
  private whyAbsent(name: string): Phrase[] {
    const { simulation, scenario } = this;
    const { model, server } = simulation;
    const actor = simulation.findActors(server).get(name);
    const isListed = scenario.actors.some((entry) => entry.name === name);
    if (scenario.strict || !isListed || !actor || model.replicates(actor)) return [];
    return [
      phrase("needsDefault", { actor: name, setting: `defaults: { ${actor.record.name}: { bReplicates: true } }` }),
    ];
  }
}
