import { dirname, isAbsolute, join } from "node:path";
import { inputError } from "../../core/input/mod.ts";
import type { Trace } from "../../core/net/mod.ts";
import { assumptionCount, runScenario, type ScenarioResult } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { COMMAND_LINE, readSource, runCommand } from "./command.ts";
import { userPath } from "./paths.ts";
import { SourceReader } from "./sources.ts";
import { formatTable } from "./tables.ts";

const USAGE = `Usage: deno task sim SCENARIO.yaml [--why ACTOR] [--json]

Runs a scenario on a simulated server and its clients, and checks its expectations.

  --why ACTOR   show, tick by tick, why each of its properties was or was not sent
  --json        print one JSON document, with every packet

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

const MAX_BANDWIDTH_ROWS = 40;

/** Numbered copies of an actor share a row, except for players' controllers, pawns and player states. */
function formatBandwidth({ bandwidth, work }: Trace): string {
  const family = (name: string): string =>
    /^(PC|Pawn|PlayerState)\d/.test(name) ? name : name.replace(/\d+(?=\.|$)/g, "*");
  const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
  const rows = [...Map.groupBy(bandwidth, ({ object, member }) => `${family(object)} ${member}`).values()].map(
    (group) => {
      const [{ object, member }] = group;
      const name = group.every((row) => row.object === object) ? object : family(object);
      return [name, member, total(group.map(({ sends }) => sends)), total(group.map(({ bits }) => bits))] as const;
    },
  ).sort((first, second) => second[3] - first[3]);
  return [
    formatTable(["Actor", "Property or RPC", "Sends", "Bits"], rows.slice(0, MAX_BANDWIDTH_ROWS)),
    ...rows.length > MAX_BANDWIDTH_ROWS
      ? [`And ${rows.length - MAX_BANDWIDTH_ROWS} smaller rows; --json has them all.`]
      : [],
    `The server considered ${work.actorsConsidered} actors, and compared ${work.comparisons} of your properties.`,
  ].join("\n");
}

function formatCauses({ properties }: Trace, actor: string): string {
  const rows = properties.filter(({ object }) => object.split(".")[0] === actor).flatMap((
    { object, property, deliveries },
  ) =>
    deliveries.map((
      { client, history = [] },
    ) => [`${object}.${property}`, client, history.map(({ fromMs, cause }) => `${fromMs}: ${cause}`).join(", ")])
  );
  return rows.length > 0
    ? formatTable(["Property", "To", "From ms: cause"], rows)
    : `At the end, the server has no ${actor} with replicated properties of yours.`;
}

function formatScenarioResult({ outcomes, trace }: ScenarioResult, why: string | undefined): string {
  const held = outcomes.filter(({ passed }) => passed).length;
  const log = trace?.log.map(({ timeMs, machine, text }) => [timeMs, machine, text]) ?? [];
  const checks = outcomes.map(({ passed, line, message }) => [passed ? "ok" : "FAILED", line, message]);
  return [
    ...trace ? [formatTraffic(trace), formatBandwidth(trace)] : [],
    ...trace && why ? [formatCauses(trace, why)] : [],
    ...log.length > 0 ? [formatTable(["ms", "Machine", "Log"], log)] : [],
    ...checks.length > 0
      ? [`${formatTable(["Result", "Line", "Expectation"], checks)}\n${held} of ${outcomes.length} held.`]
      : [],
  ].join("\n\n");
}

runCommand(USAGE, ["why"], ({ positionals, option }) => {
  if (positionals.length !== 1) throw inputError("Name one scenario file. See --help.", COMMAND_LINE);
  const [name] = positionals;
  const reader = new SourceReader();
  const scenario = parseScenario(readSource(userPath(name), name), (source, at) => {
    const beside = isAbsolute(source) ? source : join(dirname(name), source.replaceAll("\\", "/"));
    return reader.read(beside, at);
  });
  const why = option("why");
  const result = runScenario(scenario, [], {
    keep: Deno.args.includes("--json") ? "everything" : "totals",
    detail: { explained: why ? [why] : [] },
  });
  const assumed = assumptionCount(result.diagnostics);
  return {
    json: { outcomes: result.outcomes, ...result.trace },
    text: formatScenarioResult(result, why),
    summary: assumed > 0 ? `${assumed} assumption${assumed === 1 ? " was" : "s were"} made.` : undefined,
    diagnostics: result.diagnostics,
  };
});
