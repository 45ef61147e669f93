import { type Diagnostic, type SourceFile } from "../cpp/mod.ts";
import { hasTrait, type JsonObject } from "../unreal/mod.ts";
import { describeActual } from "./expectations.ts";
import type { Check, CheckResult, SerializerCase } from "./lesson.ts";
import { runScenario } from "./run_scenario.ts";
import { benchFailure } from "./run_serializer.ts";
import type { Scenario } from "./scenario.ts";
import type { SerializerBench } from "./serializer_bench.ts";
import { makeTrip } from "./trips.ts";

type Verdict = Pick<CheckResult, "message" | "bitCount">;

const CHECK_CODE = { file: "<check>", line: 1, column: 1 };

function describeFailure(failure: Diagnostic, files: readonly SourceFile[]): string {
  if (failure.code === "expectation") return failure.message;
  const isTheirs = files.some(({ name }) => name === failure.file) && failure.code !== "input";
  if (isTheirs) return `${failure.message} (${failure.file}, line ${failure.line})`;
  return `This check could not run against your code. ${failure.message}`;
}

function listMembers(members: JsonObject): string {
  return JSON.stringify(members).slice(1, -1).replace(/"(\w+)":/g, "$1 ").replaceAll(",", ", ") || "the defaults";
}

function runCase(
  bench: SerializerBench,
  { value, into, maxBits, expect, because }: SerializerCase,
  files: readonly SourceFile[],
): Verdict {
  const { engine, record } = bench;
  const subject = `Sent: ${listMembers(value)}.${into ? ` The receiver held: ${listMembers(into)}.` : ""}`;
  const fail = (problem: string): string => `${because ? `${because} ` : ""}${problem} ${subject}`;
  try {
    if (!hasTrait(engine, record, "WithNetSerializer")) {
      return { message: `${record.name} lacks WithNetSerializer, so the engine never calls NetSerialize.` };
    }
    const { trip: { bitCount }, saved, loaded, diagnostics: [problem] } = makeTrip(bench, value, into);
    if (problem) return { bitCount, message: `${problem.message} ${subject}` };
    if (maxBits !== undefined && bitCount > maxBits) {
      return { bitCount, message: fail(`It takes ${bitCount} bits, and at most ${maxBits} are allowed.`) };
    }
    if (expect === undefined) return { bitCount, message: "" };
    const declared = { type: record, isConst: true, reference: "lvalue" } as const;
    const [variables, values] = [[["Sent", declared], ["Received", declared]] as const, [saved.value, loaded.value]];
    if (engine.program.expression(expect, CHECK_CODE, variables, "condition").run(values)) {
      return { bitCount, message: "" };
    }
    return {
      bitCount,
      message: fail(
        `Expected ${expect}.${
          describeActual(engine, bench.codecs, { text: expect, at: CHECK_CODE }, variables, values)
        }`,
      ),
    };
  } catch (error) {
    return { message: describeFailure(benchFailure(error, bench, files), files) };
  }
}

function runCases(bench: SerializerBench, cases: readonly SerializerCase[], files: readonly SourceFile[]): Verdict {
  let first: Verdict | undefined;
  for (const entry of cases) {
    const verdict = runCase(bench, entry, files);
    first ??= verdict;
    if (verdict.message) return { ...first, message: verdict.message };
  }
  return first!;
}

function runScenarioCheck(scenario: Scenario, files: readonly SourceFile[]): Verdict {
  const { diagnostics, trace } = runScenario(scenario, files, false);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  // A failed expectation came before any fault that ended the run.
  const failure = errors.find(({ code }) => code === "expectation") ?? errors[0];
  return { bitCount: trace?.totalBits, message: failure ? describeFailure(failure, files) : "" };
}

/** A serializer check needs the lesson's `bench`. */
export function runCheck(check: Check, files: readonly SourceFile[], bench: SerializerBench | undefined): CheckResult {
  const verdict = check.kind === "scenario"
    ? runScenarioCheck(check.scenario, files)
    : runCases(bench!, check.cases, files);
  return { id: check.id, title: check.title, passed: verdict.message === "", ...verdict };
}
