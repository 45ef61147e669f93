/** An audit as text for the terminal. */
import type {
  AuditCounts,
  AuditDiagnostic,
  BitSize,
  ClassEntry,
  PropertyEntry,
  RpcEntry,
} from "../../core/audit/mod.ts";
import { shownPath } from "../cli/paths.ts";
import { formatTable } from "../cli/tables.ts";

function formatBits(size: BitSize | undefined): string {
  if (!size) return "?";
  const { least, most, isSampled } = size;
  if ("perElement" in size) return `${least} + ${formatBits(size.perElement)} each`;
  if (most === undefined) return `${least} or more`;
  return `${least === most ? least : `${least} to ${most}`}${isSampled ? " (fuzzed)" : ""}`;
}

function propertyRow({ name, type, bits, condition, notify, notifiesAlways, isPushBased }: PropertyEntry): string[] {
  const notified = notify && notify + (notifiesAlways ? " (always)" : "");
  return [name, type, formatBits(bits), condition + (isPushBased ? ", push" : ""), notified ?? ""];
}

function rpcRow({ name, direction, isReliable, hasValidation, parameters }: RpcEntry): string[] {
  const list = parameters.map((parameter) => `${parameter.name}: ${formatBits(parameter.bits)}`).join(", ");
  return [name, direction, isReliable ? "reliable" : "unreliable", hasValidation ? "yes" : "no", list];
}

function formatClass({ name, base, file, line, replicates, relevancy, properties, rpcs }: ClassEntry): string {
  const body = [
    ...replicates === "blueprint" ? ["Its C++ does not turn replication on."] : [],
    ...relevancy,
    ...properties.length > 0
      ? [formatTable(["Property", "Type", "Bits", "Condition", "Notify"], properties.map(propertyRow))]
      : [],
    ...rpcs.length > 0 ? [formatTable(["RPC", "Direction", "Delivery", "Validated", "Bits"], rpcs.map(rpcRow))] : [],
  ];
  return `${name} : ${base}  (${shownPath(file)}:${line})\n${body.join("\n").replace(/^/gm, "  ")}`;
}

export function formatMap(classes: readonly ClassEntry[]): string {
  return classes.length > 0
    ? classes.map(formatClass).join("\n\n")
    : "No class here replicates, or has a replicated property or an RPC.";
}

/** The lines that go under a finding. */
export function detailsOf({ severity, effect, chain = [], fix, lesson }: AuditDiagnostic): string[] {
  if (severity !== "warning") return [];
  const calls = chain.map((link) => `${link.function} (${shownPath(link.file)}:${link.line})`).join("\n       ");
  const parts = { Effect: effect, Calls: calls, Fix: fix, Lesson: lesson };
  return Object.entries(parts).flatMap(([label, text]) => text ? `${label}: ${text}`.split("\n") : []);
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatSummary(
  diagnostics: readonly AuditDiagnostic[],
  counts: AuditCounts & { readonly inBaseline: number },
): string {
  const { files, functions, serializers, silenced, inBaseline } = counts;
  const findings = diagnostics.filter(({ severity }) => severity === "warning").length;
  const unread = diagnostics.filter(({ code }) => code === "not-audited" || code === "skipped-declaration").length;
  return [
    `${counted(findings, "finding")} in ${counted(files, "file")}, with ${counted(functions, "function")} and ${
      counted(serializers, "serializer")
    }.`,
    inBaseline > 0 && `${inBaseline} more in the baseline.`,
    silenced > 0 && `${silenced} silenced by comments.`,
    diagnostics.length > findings &&
    `${counted(diagnostics.length - findings, "note")}, ${unread} on code that could not be analysed.`,
  ].filter(Boolean).join(" ");
}
