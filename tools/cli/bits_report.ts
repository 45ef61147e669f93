import type { Diagnostic } from "../../core/cpp/mod.ts";
import type {
  FuzzReport,
  MemberArrival,
  MemberComparison,
  PlainCost,
  SerializerResult,
} from "../../core/serializer/mod.ts";
import type { Span } from "../../core/wire/mod.ts";
import { formatTable } from "./tables.ts";

function formatSpans(spans: readonly Span[]): string[] {
  if (spans.length === 0) return [];
  const notes = [...new Set(spans.flatMap(({ note }) => note ?? []))];
  const rows = spans.map(({ start, length, label, value, file, line, note }) => [
    start,
    length,
    note ? `${label} [${notes.indexOf(note) + 1}]` : label,
    value,
    file ? `${file}:${line}` : "",
  ]);
  return [
    [
      formatTable(["Start", "Bits", "Field", "Value", "Source"], rows),
      ...notes.map((note, index) => `[${index + 1}] ${note}`),
    ].join("\n"),
  ];
}

function formatMembers(members: readonly MemberComparison[]): string {
  const remark = ({ status, error }: MemberComparison): string =>
    status === "same" ? "" : status === "rounded" ? `rounded, off by ${error}` : "differs";
  return formatTable(
    ["Member", "Sent", "Received", ""],
    members.map((member) => [member.path, member.sent, member.received, remark(member)]),
  );
}

function formatPlain(plain: PlainCost): string {
  if ("unknownBecause" in plain) return `No comparison with the engine's default: ${plain.unknownBecause}`;
  return `As a property, with handles: ${plain.withSerializer} bits. With no serializer: ${plain.changedMembers} for the members ` +
    `that differ from the receiver's, and ${plain.everyMember} for all of them.`;
}

const ARRIVALS: Readonly<Record<MemberArrival["status"], string>> = {
  exact: "exactly",
  range: "",
  wrong: "wrong",
  changed: "changed at times, not judged",
  unsent: "not seen on the wire",
  untested: "not tested",
};

function formatArrival({ status, range }: MemberArrival): string {
  if (!range || status === "exact") return ARRIVALS[status];
  return [
    ARRIVALS[status],
    range.isAngle ? "any angle survives" : `${range.least} to ${range.greatest} survives`,
    range.error > 0 && `rounded by up to ${range.error}`,
    range.dependsOnOthers && "depending on other members",
  ].filter(Boolean).join(", ");
}

function formatFuzz(report: FuzzReport, diagnostics: readonly Diagnostic[]): string {
  const { runs, completed, bits, roundingErrors, members, failures } = report;
  const sizes = bits ? ` Bits: least ${bits.least}, mean ${bits.mean}, greatest ${bits.greatest}.` : "";
  const others = new Set(diagnostics.filter(({ severity }) => severity !== "note").map(({ code }) => code));
  for (const { diagnostic } of failures) others.delete(diagnostic.code);
  const verdict = completed === 0
    ? "No value made the trip, so nothing was compared."
    : others.size > 0
    ? "The fuzzed values showed nothing more."
    : "No value failed. Compared: the bits written and read, each member sent and received, fresh and used " +
      "receivers, and the sender before and after.";
  return [
    `Fuzzed ${runs} values, of which ${completed} made the trip.${sizes}`,
    ...members.length > 0
      ? [formatTable(["Member", "Arrives"], members.map((member) => [member.path, formatArrival(member)]))]
      : [],
    ...roundingErrors.map(({ path, greatest, example }) =>
      `Greatest error in ${path}: ${greatest}${
        example ? `, where ${example.sent} arrives as ${example.received}` : ""
      }.`
    ),
    ...failures.map(({ value, into, diagnostic }) =>
      `Smallest failure (${diagnostic.code}): --value '${JSON.stringify(value)}'` +
      (into ? ` --into '${JSON.stringify(into)}'` : "")
    ),
    ...others.size > 0 ? [`See the findings for: ${[...others].join(", ")}.`] : [],
    ...failures.length === 0 ? [verdict] : [],
  ].join("\n");
}

export function formatSerializerResult(struct: string, result: SerializerResult): string {
  const { trip, plain, fuzz } = result;
  const decoding = result.decoding ?? result.partialDecoding;
  const received = result.decoding?.members.map(({ path, received }) => [path, received]);
  return [
    ...trip
      ? [
        `${struct}: ${trip.bitCount} bits\n${trip.hex}`.trimEnd(),
        ...formatSpans(trip.spans),
        formatMembers(trip.members),
      ]
      : [],
    ...decoding
      ? [
        `${struct}: read ${decoding.bitsRead} of ${decoding.bitCount} bits`,
        ...formatSpans(decoding.spans),
        ...received ? [formatTable(["Member", "Received"], received)] : [],
      ]
      : [],
    ...plain ? [formatPlain(plain)] : [],
    ...fuzz ? [formatFuzz(fuzz, result.diagnostics)] : [],
  ].join("\n\n");
}
