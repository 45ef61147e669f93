/** The map of a project's replication: each class's properties and RPCs, and what decides who gets it. */
import {
  declaredName,
  type Field,
  type FunctionEntity,
  type Location,
  type RecordType,
  typeName,
} from "../../cpp/mod.ts";
import { isMarkedReplicated } from "../../unreal/mod.ts";
import type { ClassEntry, PropertyEntry, RpcEntry } from "../audit_result.ts";
import { isA, kindOf } from "../code/class_kinds.ts";
import { hasSpecifier, type Project } from "../code/project.ts";
import { rpcKindOf } from "../flow/call_graph.ts";
import type { ClassSettings } from "./class_settings.ts";
import type { Registrations } from "./registrations.ts";
import type { Sizes } from "./sizes.ts";

export interface MapSources {
  readonly project: Project;
  readonly settings: ClassSettings;
  readonly registrations: Registrations;
}

const CENTIMETRES_PER_METRE = 100;

export function ownProperties(record: RecordType): Field[] {
  return isA(record, "UObject") ? record.ownFields.filter(isMarkedReplicated) : [];
}

export function ownRpcs(project: Project, record: RecordType): FunctionEntity[] {
  return project.methodsOf(record).filter(rpcKindOf);
}

function placeOf({ file, line, column }: Location): Location {
  return { file, line, column };
}

function audienceOf({ project, settings }: MapSources, record: RecordType): string {
  const defaults = settings.defaultsOf(record);
  const override = record.lineage().find((it) => project.methodNamed(it, "IsNetRelevantFor"));
  if (override) return `${override.name}::IsNetRelevantFor decides who gets it.`;
  if (defaults.get("bAlwaysRelevant")) return "Every client gets it (bAlwaysRelevant).";
  if (defaults.get("bNetUseOwnerRelevancy")) return "Whoever gets its owner gets it (bNetUseOwnerRelevancy).";
  if (defaults.get("bOnlyRelevantToOwner")) return "Only its owner gets it (bOnlyRelevantToOwner).";
  const squared = defaults.get("NetCullDistanceSquared");
  const range = typeof squared === "number"
    ? `${Math.round(Math.sqrt(squared) / CENTIMETRES_PER_METRE)} m`
    : "its cull distance";
  return `Its owner gets it, and so do clients within ${range}.`;
}

function relevancyOf(sources: MapSources, record: RecordType): string[] {
  const { settings, registrations } = sources;
  if (settings.replicates(record) === "no") return ["No client gets it."];
  const missing = record.lineage().find((ancestor) => ancestor.missing);
  const dormancy = settings.firstDormancyOf(record);
  const inherited = [...registrations.listOf(record) ?? []].filter(([{ owner }]) => owner !== record);
  return [
    isA(record, "AActor") ? audienceOf(sources, record) : "It goes with its actor.",
    ...dormancy ? [`It starts dormant (${dormancy}).`] : [],
    ...settings.laterValuesOf(record, "NetDormancy").length > 0 ? ["Its dormancy is set in play."] : [],
    ...inherited.map(([{ owner, name }, { condition }]) => `It registers ${owner.name}::${name} with ${condition}.`),
    ...missing ? [`${missing.name} is not among the files, and may decide otherwise.`] : [],
  ];
}

function describeProperty(registrations: Registrations, sizes: Sizes, field: Field): PropertyEntry {
  const { name, declared: { type }, declaration: { at, annotation }, bitWidth } = field;
  const notify = annotation?.specifiers.get("replicatedusing")?.value;
  return {
    name,
    type: typeName(type),
    ...registrations.of(field),
    notify,
    bits: sizes.of(type, at, bitWidth),
    ...placeOf(at),
  };
}

function describeRpc(sizes: Sizes, stub: FunctionEntity): RpcEntry {
  return {
    name: stub.name,
    direction: rpcKindOf(stub)!,
    isReliable: hasSpecifier(stub, "reliable"),
    hasValidation: hasSpecifier(stub, "withvalidation"),
    parameters: stub.parameters.map(({ name, declared, at }) => ({
      name,
      type: declaredName(declared),
      bits: sizes.of(declared.type, at),
    })),
    ...placeOf(stub.declaration.at),
  };
}

export function mapClasses(sources: MapSources, sizes: Sizes): ClassEntry[] {
  const { project, settings, registrations } = sources;
  return project.records.filter((record) => isA(record, "UObject")).flatMap((record): ClassEntry[] => {
    const properties = ownProperties(record).map((field) => describeProperty(registrations, sizes, field));
    const rpcs = ownRpcs(project, record).map((stub) => describeRpc(sizes, stub));
    const replicates = settings.replicates(record);
    if (replicates !== "yes" && properties.length + rpcs.length === 0) return [];
    const kind = kindOf(record)!;
    const relevancy = relevancyOf(sources, record);
    return [{
      name: record.name,
      base: record.base!.name,
      kind,
      replicates,
      relevancy,
      properties,
      rpcs,
      ...placeOf(record.declaration.at),
    }];
  });
}
