/**
 * Checks a game's class as Unreal's header tool would: its overrides and its `ReplicatedUsing` functions. An override
 * that RepLab's engine never calls is reported, and refused if it would change what is replicated.
 */
import {
  CppError,
  diagnostic,
  didYouMean,
  type Field,
  type FunctionEntity,
  pointerTo,
  type RecordType,
  sameType,
  typeName,
  unsupported,
} from "../../cpp/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { PROFILE, VERSION_NAME } from "../profile.ts";
import type { EngineForHeaderTool } from "./engine_for_header_tool.ts";

/** Virtual functions through which a class changes how the engine replicates it. */
const REPLICATION_HOOKS =
  /^(PreReplicationForReplay|IsRelevancyOwnerFor|GetNet(Connection|Owner|OwningPlayer|Dormancy)|GetFunctionCallspace|CallRemoteFunction|On(ActorChannelOpen|SerializeNewActor)|GetPlayerViewPoint|IsNameStableForNetworking)$/;

/** The names of a class's functions, own and inherited. */
function functionNames(record: RecordType): string[] {
  return record.lineage().flatMap(({ members }) => members)
    .flatMap((member) => member.kind === "function" ? [member.name.last.text] : []);
}

/** Says which of a class's overrides RepLab's engine never calls, and refuses those that would change the result. */
export function checkEngineOverrides(engine: EngineForHeaderTool, record: RecordType): void {
  const engineBase = record.lineage().find((ancestor) => ancestor.isEngine)!;
  for (const owner of record.lineage().filter((ancestor) => !ancestor.isEngine)) {
    if (owner.base?.missing && owner.base.base && !owner.missing) {
      const message = `${owner.base.name} was taken as a plain ${owner.base.base.name}, as RepLab has no declaration ` +
        "of it. Whatever it adds, replicated properties included, is left out. If it is your project's, add its files.";
      engine.report(diagnostic("warning", "assumed", message, owner.declaration.bases[0].at));
    }
    for (const member of owner.members) {
      if (member.kind !== "function") continue;
      const name = member.name.last.text;
      if (!PROFILE.hasRemoteRpcs && member.annotation?.specifiers.has("remote")) {
        throw unsupported(`Remote RPCs, which came after ${VERSION_NAME}`, member.at);
      }
      if (REPLICATION_HOOKS.test(name)) throw unsupported(`overriding ${name}`, member.at);
      const inherited = member.annotation && owner.base && engine.program.methods(owner.base, name)[0];
      if (inherited && inherited.declaration.annotation) {
        throw new CppError(
          "type",
          `${name} overrides a UFUNCTION, so it cannot have a UFUNCTION() of its own.`,
          member.at,
        );
      }
      if (!member.modifiers.has("override") || /^\(|_Implementation$/.test(name)) continue;
      if (owner.bases.some((base) => engine.program.member(base, name))) continue;
      const suggestion = didYouMean(name, functionNames(engineBase));
      if (suggestion && engine.unknownCode.leniencyOf(undefined) === "refuse") {
        throw new CppError("type", `${name} is marked override, but overrides nothing.${suggestion}`, member.at);
      }
      engine.report(
        diagnostic(
          suggestion ? "warning" : "note",
          "never-called",
          `RepLab's ${engineBase.name} has no ${name}, so the engine never calls this here.${suggestion}`,
          member.at,
        ),
      );
    }
  }
}

/** The function named by `ReplicatedUsing`, checked as the header tool would. */
export function findRepNotify(engine: EngineProgram, field: Field): FunctionEntity | undefined {
  const specifier = field.declaration.annotation?.specifiers.get("replicatedusing");
  if (!specifier) return undefined;
  const isExact = field.owner.lineage().some(({ members }) =>
    members.some((member) => member.kind === "function" && member.name.last.text === specifier.value)
  );
  // The engine finds it by an FName, which ignores case.
  const name = isExact
    ? specifier.value
    : functionNames(field.owner).find((other) => other.toLowerCase() === specifier.value.toLowerCase());
  const [notify] = engine.program.methods(field.owner, name ?? "");
  if (!notify) {
    const message = `Can't find RepNotify function '${specifier.value}' for ${field.name}.${
      didYouMean(specifier.value, functionNames(field.owner))
    }`;
    throw new CppError("type", message, specifier.at);
  }
  const { declaration, parameters } = notify;
  const isMarked = field.owner.lineage().some((owner) =>
    engine.program.methods(owner, notify.name)[0]?.declaration.annotation
  );
  if (!isMarked) throw new CppError("type", `${notify.name} must be a UFUNCTION() to be a RepNotify.`, declaration.at);
  if (parameters.length > 1 || parameters.some(({ declared }) => !acceptsOldValue(declared.type, field))) {
    const message = `${notify.name} may take nothing, or the old value as one ${typeName(field.declared.type)}.`;
    throw new CppError("type", message, declaration.at);
  }
  engine.program.reach(notify);
  return notify;
}

/** A `TObjectPtr` property may hand its old value to a plain pointer, and a one-bit field to a bool. */
function acceptsOldValue(type: Field["declared"]["type"], { declared, bitWidth }: Field): boolean {
  const held = declared.type.kind === "record" && declared.type.plainName === "TObjectPtr"
    ? declared.type.fields[0].declared.type
    : undefined;
  const plain = type.kind === "pointer" ? pointerTo(type.target) : type;
  return [declared.type, held].some((other) => other && (sameType(type, other) || sameType(plain, other))) ||
    (bitWidth === 1 && type.kind === "bool");
}
