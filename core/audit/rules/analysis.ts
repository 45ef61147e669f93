/** All that a rule may ask about the project, and the form of a rule's answer. */
import { type Diagnostic, diagnostic, type Location } from "../../cpp/mod.ts";
import type { AuditDiagnostic } from "../audit_result.ts";
import type { CallGraph } from "../flow/call_graph.ts";
import { Guards } from "../flow/machines.ts";
import { PropertyWrites } from "../flow/properties.ts";
import { chainTo, Reach, type Visit } from "../flow/reach.ts";
import { type MapSources, ownProperties, ownRpcs } from "../map/class_map.ts";
import { ClassSettings } from "../map/class_settings.ts";
import { Registrations } from "../map/registrations.ts";

export interface Analysis extends MapSources {
  readonly graph: CallGraph;
  readonly guards: Guards;
  readonly reach: Reach;
  readonly writes: PropertyWrites;
  /** Whether anything in the project is written for a network. Pawns replicate by default, even in a game for one. */
  readonly isNetworked: boolean;
}

export type Rule = (analysis: Analysis) => Iterable<AuditDiagnostic>;

type Details = Omit<AuditDiagnostic, keyof Diagnostic> & Required<Pick<AuditDiagnostic, "effect" | "fix">>;

export function analyse(graph: CallGraph): Analysis {
  const { project } = graph;
  const guards = new Guards(graph);
  const settings = new ClassSettings(graph);
  const isNetworked = project.records.some((record) =>
    ownProperties(record).length + ownRpcs(project, record).length > 0 ||
    project.methodsOf(record).some((method) =>
      method.definition &&
      project.codeOf(method).events.some((event) =>
        event.kind === "call"
          ? /^(SetReplicates|SetIsReplicated\w*|HasAuthority)$/.test(event.call.name)
          : event.kind === "write" && event.place.kind === "member" && event.place.name === "bReplicates"
      )
    )
  );
  const reach = new Reach(graph, guards);
  return {
    project,
    graph,
    guards,
    reach,
    settings,
    isNetworked,
    writes: new PropertyWrites(graph),
    registrations: new Registrations(graph),
  };
}

export function finding(code: string, message: string, at: Location, details: Details): AuditDiagnostic {
  return { ...diagnostic("warning", code, message, at), ...details };
}

/** A finding that depends on something that the C++ does not tell. `doubt` says what. */
export function asNote(found: AuditDiagnostic, doubt: string): AuditDiagnostic {
  return { ...found, severity: "note", message: `${found.message} ${doubt}` };
}

/** The details that say how `visit` gets to `at`. */
export function reachedBy(visit: Visit, at: Location): Pick<AuditDiagnostic, "chain" | "entry" | "class"> {
  return { chain: chainTo(visit, at), entry: visit.entry.kind, class: visit.entry.function.owner?.name };
}
