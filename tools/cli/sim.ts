import { dirname, isAbsolute, join } from "node:path";
import { inputError } from "../../core/input/mod.ts";
import { type Reason, type ReasonPeriod, sentenceWithLine, type Summary } from "../../core/net/mod.ts";
import { assumptionCount, runScenario, type ScenarioResult } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { COMMAND_LINE, readSource, runCommand } from "./command.ts";
import { formatCorrections } from "./correction_report.ts";
import { userPath } from "./paths.ts";
import { SourceReader } from "./sources.ts";
import { formatTable } from "./tables.ts";
import { progress } from "./terminal.ts";

const USAGE = `Usage: deno task sim SCENARIO.yaml [--why ACTOR] [--json]

Runs a scenario on a simulated server and its clients, and checks its expectations.

  --why ACTOR   show why each client had or lacked it, and each of its values, all through the run
  --json        print one JSON document, with every packet

Exit status: 0 every expectation holds, 1 one failed or the code faulted, 2 it could not run,
3 RepLab itself failed.`;

type Explained = NonNullable<Summary["explained"]>;

function formatTraffic({ routes, totalBits, durationMs }: Summary): string {
  const rows = routes.map(({ from, to, packets, lost, bits }) => [`${from} to ${to}`, packets, lost, bits]);
  return `${
    formatTable(["Direction", "Packets", "Lost", "Bits"], rows)
  }\n${totalBits} bits in all, over the set-up and ${durationMs} ms.`;
}

const MAX_BANDWIDTH_ROWS = 40;

/** Numbered copies of an actor share a row, except for players' controllers, pawns and player states. */
function formatBandwidth({ bandwidth, work }: Summary): string {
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

function formatCauses({ properties }: Explained, actor: string): string {
  const rows = properties.filter(({ object }) => object.split(".")[0] === actor).flatMap((
    { object, property, deliveries },
  ) =>
    deliveries.map((
      { client, history = [] },
    ) => [`${object}.${property}`, client, history.map(({ fromMs, cause }) => `${fromMs}: ${cause}`).join(", ")])
  );
  return rows.length > 0
    ? formatTable(["Property", "To", "From ms: cause"], rows)
    : `The server has had no ${actor} with replicated properties of yours.`;
}

/** Of a longer history, only the last periods are printed. */
const MAX_PERIODS = 20;

/** The periods from the first step on. One that is replaced at the time that it starts is left out. */
function formatPeriods(title: string, periods: readonly ReasonPeriod[]): string {
  const rows = periods.filter(({ fromMs }, index) => (periods[index + 1]?.fromMs ?? Infinity) > Math.max(fromMs, 0));
  const lines = rows.slice(-MAX_PERIODS).map(({ fromMs, why }) =>
    `${`${Math.max(fromMs, 0)} ms`.padStart(10)}  ${sentenceWithLine(why)}`
  );
  const omitted = rows.length - lines.length;
  return [title, ...omitted > 0 ? [`  ${omitted} earlier reasons are in --json.`] : [], ...lines].join("\n");
}

/** The members that differ at the end and are not marked `Replicated`, which have no history. */
function formatLocalMembers({ machines: [server, ...clients], classes }: Explained, actor: string): string[] {
  return server.objects.filter(({ name }) => name.split(".")[0] === actor).flatMap(({ name, className, members }) =>
    clients.flatMap((client) => {
      const theirs = client.objects.find((copy) => copy.name === name)?.members ?? members;
      return members.filter(({ isReplicated, value, digest }, index) =>
        !isReplicated && (value !== theirs[index].value || digest !== theirs[index].digest)
      ).map((member) => {
        const at = classes.find((it) => it.name === className)?.members.find((it) => it.name === member.name);
        const why: Reason = { kind: "notReplicated", at };
        return `${name}.${member.name} on ${client.name}:\nat the end  ${sentenceWithLine(why)}`;
      });
    })
  );
}

function formatReasons(trace: Explained, actor: string): string[] {
  const isOwn = ({ object }: { readonly object: string }): boolean => object.split(".")[0] === actor;
  return [
    ...trace.presences.filter(isOwn).map(({ object, client, reasons }) =>
      formatPeriods(`${object} on ${client}:`, reasons)
    ),
    ...trace.properties.filter(isOwn).flatMap(({ object, property, deliveries }) =>
      deliveries.map(({ client, why, reasons = [{ fromMs: 0, why }] }) =>
        formatPeriods(`${object}.${property} on ${client}:`, reasons)
      )
    ),
    ...formatLocalMembers(trace, actor),
  ];
}

function formatScenarioResult({ outcomes, summary }: ScenarioResult, why: string | undefined): string {
  const held = outcomes.filter(({ passed }) => passed).length;
  const log = summary?.log.map(({ timeMs, machine, text }) => [timeMs, machine, text]) ?? [];
  const checks = outcomes.map(({ passed, line, message }) => [passed ? "ok" : "FAILED", line, message]);
  return [
    ...summary ? [formatTraffic(summary), formatBandwidth(summary), ...formatCorrections(summary)] : [],
    ...summary?.explained && why
      ? [formatCauses(summary.explained, why), ...formatReasons(summary.explained, why)]
      : [],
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
  const totalMs = scenario.steps.reduce((sum, step) => sum + (step.kind === "wait" ? step.ms : 0), 0);
  const describe = (ms: number): string =>
    ms === 0 ? "Setting up..." : `Simulated ${(ms / 1000).toFixed(1)} of ${(totalMs / 1000).toFixed(1)} s...`;
  const result = runScenario(scenario, [], {
    keep: Deno.args.includes("--json") ? "everything" : "summary",
    streamsPackets: true,
    onTick: (elapsedMs) => progress.show(() => describe(elapsedMs)),
    detail: { explained: why ? [why] : [] },
  });
  const assumed = assumptionCount(result.diagnostics);
  return {
    json: {
      outcomes: result.outcomes.map(({ phrase: _phrase, ...outcome }) => outcome),
      ...result.trace,
      packets: result.packets,
    },
    text: formatScenarioResult(result, why),
    summary: assumed > 0 ? `${assumed} assumption${assumed === 1 ? " was" : "s were"} made.` : undefined,
    diagnostics: result.diagnostics,
  };
});
