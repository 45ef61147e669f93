import type { FuzzReport, MemberComparison, PlainCost, SerializerResult } from "../../core/serializer/mod.ts";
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

function formatFuzz({ runs, completed, bits, roundingErrors, failure }: FuzzReport): string {
  const sizes = bits ? ` Bits: least ${bits.least}, mean ${bits.mean}, greatest ${bits.greatest}.` : "";
  const into = failure?.into ? ` --into '${JSON.stringify(failure.into)}'` : "";
  return [
    `Fuzzed ${runs} values, of which ${completed} made the trip.${sizes}`,
    ...roundingErrors.map(({ path, greatest }) => `${path} is rounded, by up to ${greatest}.`),
    failure
      ? `Smallest failure (${failure.diagnostic.code}): --value '${JSON.stringify(failure.value)}'${into}`
      : "No value failed.",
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
    ...fuzz ? [formatFuzz(fuzz)] : [],
  ].join("\n\n");
}
