import { causeInEnglish, compareMoves, type CorrectionTotal, type Summary } from "../../core/net/mod.ts";
import { formatTable } from "./tables.ts";

const NAMES: Readonly<Record<string, string>> = { maxSpeed: "GetMaxSpeed()", deltaSeconds: "length in ms" };

function formatOne({ cause, first: correction, count }: CorrectionTotal["causes"][number]): string {
  const rows = compareMoves(correction).filter(({ differs }) => differs)
    .map(({ name, isMember, client, server }) => [isMember ? name : NAMES[name] ?? name, client, server]);
  const lead = count === 1
    ? `At ${correction.sentMs} ms`
    : `${count} of one kind, the first at ${correction.sentMs} ms`;
  return [
    `${lead}: ${causeInEnglish(cause)}`,
    ...rows.length > 0 ? [formatTable(["After the move", correction.client, "server"], rows)] : [],
  ].join("\n");
}

/** For each corrected character: how often, and the first correction of each cause with what differed. */
export function formatCorrections({ characters }: Summary): string[] {
  const corrected = characters.filter(({ sent }) => sent > 0);
  if (corrected.length === 0) return characters.length > 0 ? ["The server corrected no character."] : [];
  return corrected.map(({ actor, client, sent, applied, largestErrorCm, causes }) => {
    const count = `${sent} correction${sent === 1 ? "" : "s"}`;
    return [
      `${actor} on ${client}: ${count} sent, ${applied} applied, at most ${
        Math.round(largestErrorCm * 10) / 10
      } cm off.`,
      ...causes.map(formatOne),
    ].join("\n");
  });
}
