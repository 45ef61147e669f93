import { causeInEnglish, causeOf, compareMoves, type Correction, errorOf, type Trace } from "../../core/net/mod.ts";
import { formatTable } from "./tables.ts";

const NAMES: Readonly<Record<string, string>> = { maxSpeed: "GetMaxSpeed()", deltaSeconds: "length in ms" };

function formatOne(trace: Trace, correction: Correction, count: number): string {
  const rows = compareMoves(correction).filter(({ differs }) => differs)
    .map(({ name, isMember, client, server }) => [isMember ? name : NAMES[name] ?? name, client, server]);
  const lead = count === 1
    ? `At ${correction.sentMs} ms`
    : `${count} of one kind, the first at ${correction.sentMs} ms`;
  return [
    `${lead}: ${causeInEnglish(causeOf(trace, correction))}`,
    ...rows.length > 0 ? [formatTable(["After the move", correction.client, "server"], rows)] : [],
  ].join("\n");
}

/** For each corrected character: how often, and the first correction of each cause with what differed. */
export function formatCorrections(trace: Trace): string[] {
  const { corrections, predictions } = trace.movement;
  if (corrections.length === 0) return predictions.length > 0 ? ["The server corrected no character."] : [];
  return [...Map.groupBy(corrections, ({ actor, client }) => `${actor} on ${client}`)].map(([subject, all]) => {
    const largest = all.reduce((most, correction) => Math.max(most, errorOf(correction)), 0);
    const applied = all.filter(({ applied }) => applied).length;
    const count = `${all.length} correction${all.length === 1 ? "" : "s"}`;
    return [
      `${subject}: ${count} sent, ${applied} applied, at most ${Math.round(largest * 10) / 10} cm off.`,
      ...[...Map.groupBy(all, (correction) => causeOf(trace, correction).kind).values()]
        .map((alike) => formatOne(trace, alike[0], alike.length)),
    ].join("\n");
  });
}
