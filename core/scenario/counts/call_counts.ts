/**
 * Counts calls for the steps `ran`, `sent` and `called`. The counts come from the run itself, so game code cannot edit
 * them.
 */
import { CppError, type Declaration, didYouMean, type FunctionEntity, isMethod, type Slots } from "../../cpp/mod.ts";
import { type Phrase, phrase, type RpcEvent, sentences, type Simulation } from "../../net/mod.ts";
import { engineObject, qualifiedName } from "../../unreal/mod.ts";
import type { Step } from "../scenario.ts";

export type CountStep = Step & { readonly kind: "ran" | "sent" | "called" };

export function isCount(step: Step): step is CountStep {
  return step.kind === "ran" || step.kind === "sent" || step.kind === "called";
}

/** What a step counts, as it is written. */
export function countedBy(step: CountStep): string {
  return step.kind === "called" ? step.function : step.rpc;
}

/** Splits `Door.Open` into `Door.` and `Open`. */
function split(path: string): [owner: string, name: string] {
  const start = path.lastIndexOf(".") + 1;
  return [path.slice(0, start), path.slice(start)];
}

/** Each function that has a body, as `Name` and as `Class::Name`. */
function definedNames(declarations: readonly Declaration[], owner?: string): string[] {
  return declarations.flatMap((entry) => {
    if (entry.kind === "namespace") return definedNames(entry.members);
    if (entry.kind === "record") return definedNames(entry.members ?? [], entry.name.last.text);
    if (entry.kind !== "function" || !entry.body) return [];
    const { qualifiers, last: { text } } = entry.name;
    const className = qualifiers.at(-1)?.text ?? owner;
    return className ? [text, `${className}::${text}`] : [text];
  });
}

function inWords(runs: number): Phrase {
  return runs === 1 ? phrase("once") : phrase("times", { runs });
}

function expectationOf(step: CountStep): Phrase {
  const { kind, times, atLeast, atMost } = step;
  const rpc = countedBy(step);
  const range = atLeast !== undefined && atMost !== undefined
    ? phrase("between", { least: atLeast, most: atMost })
    : atMost !== undefined
    ? phrase("atMost", { times: inWords(atMost) })
    : phrase("atLeast", { times: inWords(atLeast ?? 1) });
  const wanted = { rpc, times: times === undefined ? range : inWords(times) };
  if (kind === "sent") return phrase("toBeSent", wanted);
  if (times === 0) return phrase("notToRun", { rpc });
  return (times ?? atLeast ?? atMost) === undefined ? phrase("toRun", { rpc }) : phrase("toRunTimes", wanted);
}

/** What the recorder has forgotten of the events that one `rpc` stands for. */
interface Forgotten {
  readonly isCounted: (event: RpcEvent) => boolean;
  /** By outcome and machine. */
  readonly counts: Map<string, number>;
  lastStopped?: { readonly event: RpcEvent; readonly number: number };
}

export class CallCounts {
  /** How many RPC events there were when counting last started. */
  private earlierRpcEvents = 0;
  private readonly calls = new Map<CountStep, number>();
  private readonly forgotten = new Map<string, Forgotten>();

  constructor(private readonly simulation: Simulation) {
    simulation.engine.runtime.watchCall = undefined;
    simulation.recorder.onForgottenEvent = (event, number): void => this.noteForgotten(event, number);
  }

  /** Must be called before the calls that `step` is to count. Throws if it names no function. */
  prepare(step: CountStep): void {
    if (step.kind !== "called") {
      if (!this.forgotten.has(step.rpc)) {
        this.forgotten.set(step.rpc, { isCounted: this.testFor(step.rpc), counts: new Map() });
      }
      return;
    }
    const { engine: { program, runtime } } = this.simulation;
    const [, name] = split(step.function);
    const names = definedNames(program.declarations);
    if (!names.includes(name)) {
      const advice = names.includes(`${name}_Implementation`) ? " Count an RPC with 'ran'." : didYouMean(name, names);
      throw new CppError("type", `The game's code defines no function named ${name}.${advice}`, step.at);
    }
    this.calls.set(step, 0);
    runtime.watchCall = (entity, self): void => this.noteCall(entity, self as Slots);
  }

  restart(): void {
    this.earlierRpcEvents = this.simulation.recorder.nextEventNumber;
    for (const [rpc, { isCounted }] of this.forgotten) this.forgotten.set(rpc, { isCounted, counts: new Map() });
    for (const step of this.calls.keys()) this.calls.set(step, 0);
  }

  /** What has happened to an RPC since counting last started, as far as the recorder still has it. */
  eventsOf(rpc: string): RpcEvent[] {
    return this.simulation.recorder.rpcEventsFrom(this.earlierRpcEvents).filter(this.testFor(rpc));
  }

  /** There is a `problem` if the count is wrong. */
  judge(step: CountStep): { expected: Phrase; problem?: Phrase } {
    const { kind, on, times, atLeast, atMost, at } = step;
    const [, name] = split(countedBy(step));
    if (kind !== "called" && name !== "*" && !this.simulation.hasReplicatedMember(name)) {
      throw new CppError("type", `No class in this run has an RPC named ${name}.`, at);
    }
    const events = step.kind === "called" ? [] : this.eventsOf(step.rpc);
    const { counts, lastStopped } = (step.kind === "called" ? undefined : this.forgotten.get(step.rpc)) ?? {};
    const count = this.calls.get(step) ?? (counts?.get(`${kind} ${on}`) ?? 0) +
        events.filter(({ machine, outcome }) => machine === on && outcome === kind).length;
    const least = times ?? atLeast ?? (atMost === undefined ? 1 : 0);
    const expected = expectationOf(step);
    if (count >= least && count <= (times ?? atMost ?? Infinity)) return { expected };
    const kept = events.findLast(({ why }) => why);
    const stopped = lastStopped && lastStopped.event.timeMs > (kept?.timeMs ?? -Infinity) ? lastStopped.event : kept;
    const cause = stopped?.why && count < least
      ? phrase("stopped", { machine: stopped.machine, why: { reason: stopped.why } })
      : undefined;
    const found = phrase(kind === "sent" ? "wasSent" : "ran", { times: inWords(count) });
    return { expected, problem: sentences(found, cause) };
  }

  /** `*` stands for any RPC of the game's own. */
  private testFor(rpc: string): (event: RpcEvent) => boolean {
    const { rpcs } = this.simulation.engine;
    const [owner, wanted] = split(rpc);
    const isGames = (name: string): boolean =>
      [...rpcs.values()].some((it) => it.name === name && !it.stub.owner?.isEngine);
    return ({ object, name }) => (wanted === "*" ? isGames(name) : name === wanted) && `${object}.`.startsWith(owner);
  }

  private noteForgotten(event: RpcEvent, number: number): void {
    if (number < this.earlierRpcEvents) return;
    for (const forgotten of this.forgotten.values()) {
      if (!forgotten.isCounted(event)) continue;
      const key = `${event.outcome} ${event.machine}`;
      forgotten.counts.set(key, (forgotten.counts.get(key) ?? 0) + 1);
      if (event.why && number > (forgotten.lastStopped?.number ?? -1)) forgotten.lastStopped = { event, number };
    }
  }

  private noteCall(entity: FunctionEntity, self: Slots): void {
    const { simulation } = this;
    for (const [step, count] of this.calls) {
      if (!countedBy(step).endsWith(entity.name) || simulation.runningMachine?.name !== step.on) continue;
      const [owner, name] = split(countedBy(step));
      if (name !== entity.name && name !== `${entity.owner?.plainName}::${entity.name}`) continue;
      const isOnObject = isMethod(entity) && simulation.engine.isObjectClass(entity.owner!);
      if (owner && !(isOnObject && `${qualifiedName(engineObject(self))}.`.startsWith(owner))) continue;
      this.calls.set(step, count + 1);
    }
  }
}
