/**
 * Runs a scenario from its sources to its result, for the page, a lesson's checks and `deno task sim`. The same
 * scenario and seed always give the same result. A mistake in game code or in a step comes back as a diagnostic, and is
 * never thrown.
 */
import {
  type Authored,
  CppError,
  type Diagnostic,
  diagnostic,
  DiagnosticList,
  failureDiagnostics,
  type SourceFile,
} from "../cpp/mod.ts";
import { finished, type RunProgress, within } from "../input/mod.ts";
import {
  type Detail,
  type PacketRecord,
  type Phrase,
  phrase,
  sentences,
  type Summary,
  textOf,
  type Trace,
  worded,
} from "../net/mod.ts";
import { Engine, type EngineOptions, type ModuleName, modulesNamedIn } from "../unreal/mod.ts";
import { arrivalOrders } from "./races/arrival_orders.ts";
import { withDraws } from "./draws.ts";
import type { EngineCache } from "./engine_cache.ts";
import { namedCode } from "./named_code.ts";
import type { Scenario } from "./scenario.ts";
import { type Figures, ScenarioRun, type StepOutcome } from "./step_runner.ts";

export interface ScenarioResult {
  /** A failed expectation is here too, with the code `expectation`. */
  readonly diagnostics: readonly Diagnostic[];
  readonly outcomes: readonly StepOutcome[];
  readonly figures: Figures;
  /** The message of the run-time fault that ended the run, as data, if it names an order of arrival or drawn values. */
  readonly fault?: Phrase;
  /** Every bit of every packet. Absent if the code could not run to the end. */
  readonly bitCount?: number;
  /** Absent if the code could not run to the end, or if `keep` did not ask for one. */
  readonly trace?: Trace;
  /** Present in place of a trace, if `keep` asked for it. */
  readonly summary?: Summary;
  /** With `streamsPackets`: the packets, each made as it is read. The trace's own list is then empty. */
  readonly packets?: Generator<PacketRecord>;
  /** The run has not ended yet. */
  readonly isPartial?: boolean;
}

export interface RunOptions {
  /**
   * With `totals`, packets have no spans and the run is faster. `summary` and `verdict` give no trace, and their memory
   * does not grow with the length of the run, but for a summary's log.
   */
  readonly keep?: "everything" | "totals" | "summary" | "verdict";
  /** For a trace that may be too large to hold as objects. See `ScenarioResult.packets`. */
  readonly streamsPackets?: boolean;
  /** Lowers the limit on the size of the trace or the summary. */
  readonly maxMegabytes?: number;
  /** Called after each tick with the simulated time since the first step, which is 0 during the set-up. */
  readonly onTick?: (elapsedMs: number) => void;
  /** Also pauses a few times before the first tick, with no result so far, so that the run can be dropped sooner. */
  readonly pausesInSetUp?: boolean;
  readonly detail?: Detail;
  /** Reuses the compiled program from one run to the next. Its warnings are not reported. */
  readonly engines?: EngineCache;
  /** Set when the files are a learner's, which must not change what the scenario's own C++ means. */
  readonly authored?: Authored;
}

/** The diagnostics for what ended a run. A fault at run time names the machine that it happened on. */
export function describeFailure(error: unknown, scenario: Scenario, run: ScenarioRun | undefined): Diagnostic[] {
  const machine = run?.runningMachineName;
  return failureDiagnostics(error, scenario.at).map((failure) =>
    machine && failure.code === "runtime" ? { ...failure, message: `On ${machine}: ${failure.message}` } : failure
  );
}

/** Loads only the engine's modules that the scenario's C++ or its classes name. */
export function engineOptions(scenario: Scenario, sources: readonly SourceFile[]): EngineOptions {
  const { actors, classes, processors, strict, assume = {}, defaults = [], skip } = scenario;
  const usesMass = processors.length > 0 || actors.some(({ entity }) => entity);
  const texts = [
    ...sources.map(({ text }) => text),
    ...namedCode(scenario),
    ...Object.values(assume).map(({ text }) => text),
    ...defaults.map(({ className, member, value }) => `${className} ${member} ${value.text}`),
    ...Object.values(classes).map(({ name }) => name),
  ];
  const always: ModuleName[] = usesMass ? ["Engine", "Mass"] : ["Engine"];
  return { modules: modulesNamedIn(texts, always), leniency: strict ? "refuse" : "assume", assume, defaults, skip };
}

/**
 * How many assumptions a run made on its own. A value from the scenario's `assume` gives a note, and is not counted.
 */
export function assumptionCount(diagnostics: readonly Diagnostic[]): number {
  return diagnostics.filter(({ code, severity }) => code === "assumed" && severity === "warning").length;
}

const NOTHING_YET = (): undefined => undefined;

function* streamOneRun(
  scenario: Scenario,
  files: readonly SourceFile[],
  { keep = "everything", streamsPackets, maxMegabytes, onTick, pausesInSetUp, detail, engines, authored }: RunOptions,
): RunProgress<ScenarioResult> {
  const diagnostics = new DiagnosticList();
  let run: ScenarioRun | undefined;
  const verdict = (): ScenarioResult => ({
    diagnostics: diagnostics.toArray(),
    outcomes: [...run?.outcomes ?? []],
    figures: Object.fromEntries(run?.figures ?? []),
  });
  const keeping = keep === "summary" || keep === "verdict" ? keep : "trace";
  const measure = ({ simulation }: ScenarioRun): Pick<ScenarioResult, "bitCount" | "trace" | "summary" | "packets"> => {
    const { recorder, observer } = simulation;
    const bitCount = recorder.bitsSent();
    if (keeping === "verdict") return { bitCount };
    if (keeping === "summary") return { bitCount, summary: simulation.aside(() => observer.summary()) };
    if (!streamsPackets) return { bitCount, trace: simulation.trace() };
    return { bitCount, trace: simulation.aside(() => observer.trace([])), packets: recorder.packets() };
  };
  const peek = (): ScenarioResult | undefined => {
    try {
      return run ? { ...measure(run), ...verdict(), isPartial: true } : undefined;
    } catch (error) {
      // Making a trace runs game code that compares values. If that faults, the run reports it when it ends.
      if (error instanceof CppError) return undefined;
      throw error;
    }
  };

  let measured: ReturnType<typeof measure> = {};
  let engine: Engine | undefined;
  try {
    const sources = [...files, ...scenario.files];
    const options = { ...engineOptions(scenario, sources), authorship: authored && { authored, files } };
    engine = engines?.take(sources, options, scenario.engine.reliableBuffer) ??
      new Engine(sources, diagnostics.add, options);
    run = new ScenarioRun(engine, scenario, {
      keeping,
      maxMegabytes,
      labels: keep === "everything",
      comparesMoves: keep !== "verdict",
      detail,
    });
    if (pausesInSetUp) yield NOTHING_YET;
    for (const _pause of run.run()) {
      if (run.simulation.nowMs > 0) {
        onTick?.(run.simulation.elapsedMs);
        yield peek;
      } else if (pausesInSetUp) yield NOTHING_YET;
    }
    measured = measure(run);
    for (const [key, { at }] of engine.unknownCode.unusedValues()) {
      const message = `No opaque expression that this run could reach is named ${key}, so this value was not used.`;
      diagnostics.add(diagnostic("note", "unused-assumption", message, at));
    }
  } catch (error) {
    describeFailure(error, scenario, run).forEach(diagnostics.add);
    engines?.discard();
  } finally {
    if (!engines) engine?.program.release();
  }
  for (const outcome of run?.outcomes ?? []) {
    if (!outcome.passed) diagnostics.add(diagnostic("error", "expectation", outcome.message, outcome));
  }
  return { ...verdict(), ...measured };
}

function hasFailed({ diagnostics }: ScenarioResult): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** Adds a sentence to each failure that the run's course led to. */
function withNote(result: ScenarioResult, note: Phrase): ScenarioResult {
  const noted = (said: Phrase): Phrase => sentences(said, note);
  const fault = result.diagnostics.find(({ code, severity }) => code === "runtime" && severity === "error");
  return {
    ...result,
    fault: fault && noted(result.fault ?? fault.message),
    diagnostics: result.diagnostics.map((entry) =>
      /^(expectation|runtime)$/.test(entry.code) ? { ...entry, message: textOf(noted(entry.message)) } : entry
    ),
    outcomes: result.outcomes.map((outcome) =>
      outcome.passed ? outcome : { ...outcome, ...worded(noted(outcome.phrase)) }
    ),
  };
}

/** If a step asks for every order of arrival, the result is that of the first that fails, or else of the written one. */
function* streamOrders(
  scenario: Scenario,
  files: readonly SourceFile[],
  options: RunOptions,
): RunProgress<ScenarioResult> {
  const written = yield* streamOneRun(scenario, files, options);
  const [first, ...others] = arrivalOrders(scenario);
  if (!first) return written;
  if (hasFailed(written)) return withNote(written, phrase("order", { order: first.text }));
  const diagnostics = new DiagnosticList();
  written.diagnostics.forEach(diagnostics.add);
  for (const order of others) {
    const run = streamOneRun(order.scenario, files, { ...options, keep: "verdict", detail: undefined });
    const result = yield* within(run, () => ({ ...written, isPartial: true }));
    if (hasFailed(result)) {
      const shown = options.keep === "verdict" ? result : yield* streamOneRun(order.scenario, files, options);
      return withNote(shown, phrase("order", { order: order.text }));
    }
    result.diagnostics.filter(({ code }) => code !== "unused-assumption").forEach(diagnostics.add);
  }
  const said = worded(phrase("everyOrder", { orders: others.length + 1 }));
  const { at } = scenario.steps.find((step) => step.kind === "letThrough" && step.everyOrder)!;
  const outcome = { ...at, machine: "server", timeMs: written.outcomes.at(-1)?.timeMs ?? 0, passed: true, ...said };
  return { ...written, diagnostics: diagnostics.toArray(), outcomes: [...written.outcomes, outcome] };
}

/** Pauses after each tick. `files` are compiled together with the scenario's own. */
export function* streamScenario(
  written: Scenario,
  files: readonly SourceFile[] = [],
  options: RunOptions = {},
): RunProgress<ScenarioResult> {
  const scenario = withDraws(written);
  const result = yield* streamOrders(scenario, files, options);
  return scenario.drawn ? withNote(result, scenario.drawn) : result;
}

export function runScenario(scenario: Scenario, files?: readonly SourceFile[], options?: RunOptions): ScenarioResult {
  return finished(streamScenario(scenario, files, options));
}
