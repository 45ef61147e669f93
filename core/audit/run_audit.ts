/** Audits a project: reads all its code, applies each rule, fuzzes its serializers, and maps its classes. */
import {
  type Diagnostic,
  diagnostic,
  failureDiagnostic,
  functionName,
  type Location,
  type SourceFile,
} from "../cpp/mod.ts";
import { finished } from "../input/mod.ts";
import { serializersAmong } from "../serializer/struct_finder.ts";
import type { AuditDiagnostic, AuditProgress, AuditResult } from "./audit_result.ts";
import { Project } from "./code/project.ts";
import { CallGraph } from "./flow/call_graph.ts";
import { mapClasses } from "./map/class_map.ts";
import { Sizes } from "./map/sizes.ts";
import { analyse, type Rule } from "./rules/analysis.ts";
import { clientMistakes } from "./rules/client_code.ts";
import {
  buildErrors,
  missingSupers,
  neverReplicated,
  unregisteredProperties,
  unusedValidators,
} from "./rules/declarations.ts";
import { reliableInTick } from "./rules/every_frame.ts";
import { unmarkedWrites, writesBeforeDestroy } from "./rules/lost_writes.ts";
import { nullsInNotifies, uncheckedArguments } from "./rules/unchecked_values.ts";
import { Serializers } from "./serializers.ts";
import { isSilenced, SourceLines, withFingerprints } from "./silencing.ts";

const RULES: readonly Rule[] = [
  unregisteredProperties,
  missingSupers,
  neverReplicated,
  unusedValidators,
  buildErrors,
  clientMistakes,
  reliableInTick,
  uncheckedArguments,
  nullsInNotifies,
  writesBeforeDestroy,
  unmarkedWrites,
];

function byPlace(first: Location, second: Location): number {
  return first.file < second.file
    ? -1
    : first.file > second.file
    ? 1
    : first.line - second.line || first.column - second.column;
}

/** One diagnostic for each mistake, though several chains may lead to it: a warning before a note, and then the shortest chain. */
function withoutRepeats(all: readonly AuditDiagnostic[]): AuditDiagnostic[] {
  const rank = ({ severity, chain = [] }: AuditDiagnostic): number => severity === "note" ? Infinity : chain.length;
  const groups = Map.groupBy(
    all,
    ({ code, file, line, member, chain, message }) =>
      JSON.stringify([code, file, line, chain ? member : code === "unbounded-count" ? "" : message]),
  );
  return [...groups.values()].map((group) => group.reduce((best, other) => rank(other) < rank(best) ? other : best))
    .sort(byPlace);
}

/** A note for each function that has a statement which could not be read. */
function unreadNotes({ project, functions }: CallGraph): Diagnostic[] {
  return [...functions].flatMap((entity) => {
    const [error] = entity.definition ? project.codeOf(entity).unread : [];
    if (!error) return [];
    const { message, ...at } = failureDiagnostic(error, entity.definition!.at);
    return [diagnostic("note", "not-audited", `RepLab could not read all of ${functionName(entity)}. ${message}`, at)];
  });
}

function* auditFiles(files: readonly SourceFile[]): Generator<AuditProgress, AuditResult> {
  yield { stage: "reading", done: 0, total: files.length };
  const project = new Project(files);
  const graph = new CallGraph(project);
  for (const done of graph.build()) yield { stage: "functions", done, total: graph.functions.size };
  const analysis = analyse(graph);
  const found = RULES.flatMap((rule) => [...rule(analysis)]);

  const serializers = new Serializers(files);
  const structs = serializersAmong(project.engine.program.declarations);
  for (const [done, struct] of structs.entries()) {
    yield { stage: "serializers", done, total: structs.length };
    found.push(...serializers.findingsIn(struct));
  }
  const classes = mapClasses(analysis, new Sizes(project.engine, (record) => serializers.sizeOf(record)));

  const unread = unreadNotes(graph);
  const lines = new SourceLines(files);
  const all = withoutRepeats([...found, ...project.notes, ...unread]);
  const kept = all.filter((entry) => !isSilenced(entry, lines));
  const isFinding = ({ severity }: Diagnostic): boolean => severity === "warning";
  const findings = withFingerprints(kept.filter(isFinding), lines);
  const silenced = all.filter(isFinding).length - findings.length;
  return {
    classes,
    diagnostics: [...findings, ...kept.filter((entry) => !isFinding(entry))],
    counts: {
      files: files.length,
      functions: graph.functions.size,
      partlyRead: unread.length,
      serializers: structs.length,
      silenced,
    },
  };
}

/** Pauses after each function and each serializer. A mistake in the code is never thrown. */
export function* streamAudit(files: readonly SourceFile[]): Generator<AuditProgress, AuditResult> {
  try {
    // As in a folder, a fault in one file must spoil only that file.
    return yield* auditFiles(files.map((file) => ({ ...file, isFromFolder: true })));
  } catch (error) {
    const failure = failureDiagnostic(error, { file: files[0]?.name ?? "", line: 1, column: 1 });
    return {
      classes: [],
      diagnostics: [failure],
      counts: { files: files.length, functions: 0, partlyRead: 0, serializers: 0, silenced: 0 },
    };
  }
}

export function auditProject(files: readonly SourceFile[]): AuditResult {
  return finished(streamAudit(files));
}
