import { dirname, isAbsolute, join } from "node:path";
import { runScenario, type ScenarioResult } from "../../core/course/run_scenario.ts";
import { parseScenario } from "../../core/course/scenario_schema.ts";
import { inputError } from "../../core/course/yaml_file.ts";
import type { Trace } from "../../core/net/mod.ts";
import { COMMAND_LINE, readSource, runCommand } from "./command.ts";
import { userPath } from "./paths.ts";
import { formatTable } from "./tables.ts";

const USAGE = `Usage: deno task sim SCENARIO.yaml [--json]

Runs a scenario on a simulated server and its clients, and checks its expectations.

  --json   print one JSON document, with every packet

Exit status: 0 every expectation holds, 1 one failed or the code faulted, 2 it could not run.`;

function formatTraffic({ packets, totalBits, durationMs }: Trace): string {
  const rows = [...Map.groupBy(packets, ({ from, to }) => `${from} to ${to}`)].map(([route, sent]) => [
    route,
    sent.length,
    sent.filter(({ arrivalMs }) => arrivalMs === undefined).length,
    sent.reduce((sum, { bitCount }) => sum + bitCount, 0),
  ]);
  return `${
    formatTable(["Direction", "Packets", "Lost", "Bits"], rows)
  }\n${totalBits} bits in all, over the set-up and ${durationMs} ms.`;
}

function formatScenarioResult({ outcomes, trace }: ScenarioResult): string {
  const held = outcomes.filter(({ passed }) => passed).length;
  const log = trace?.log.map(({ timeMs, machine, text }) => [timeMs, machine, text]) ?? [];
  const checks = outcomes.map(({ passed, line, message }) => [passed ? "ok" : "FAILED", line, message]);
  return [
    ...trace ? [formatTraffic(trace)] : [],
    ...log.length > 0 ? [formatTable(["ms", "Machine", "Log"], log)] : [],
    ...checks.length > 0
      ? [`${formatTable(["Result", "Line", "Expectation"], checks)}\n${held} of ${outcomes.length} held.`]
      : [],
  ].join("\n\n");
}

runCommand(USAGE, [], ({ positionals }) => {
  if (positionals.length !== 1) throw inputError("Name one scenario file. See --help.", COMMAND_LINE);
  const [name] = positionals;
  const scenario = parseScenario(readSource(userPath(name), name), (source, at) => {
    const beside = isAbsolute(source) ? source : join(dirname(name), source.replaceAll("\\", "/"));
    return readSource(userPath(beside), beside, at);
  });
  const result = runScenario(scenario, [], Deno.args.includes("--json"));
  return {
    json: { outcomes: result.outcomes, ...result.trace },
    text: formatScenarioResult(result),
    diagnostics: result.diagnostics,
  };
});
