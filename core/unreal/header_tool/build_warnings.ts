/**
 * Finds declarations that RepLab can run but that Unreal's header tool would reject, for the warning `unreal-build`.
 * Like that tool, it goes by how a type is written, and looks at a class whether or not any code uses it.
 */
import {
  comesAfter,
  CppError,
  type Declaration,
  type Diagnostic,
  diagnostic,
  type Field,
  type FunctionDeclaration,
  type Location,
  type Program,
  type RecordDeclaration,
  type TypeSyntax,
} from "../../cpp/mod.ts";
import { VERSION_NAME } from "../profile.ts";
import { rpcKinds } from "../reflection/rpcs.ts";

type Warn = (problem: string, at: Location) => void;

/** The name that a type is written with, followed by those in its template arguments. */
function namesIn(type: TypeSyntax): string[] {
  if (type.kind === "reference" || type.kind === "pointer") return namesIn(type.target);
  if (type.kind === "array") return namesIn(type.element);
  if (type.kind !== "named") return [];
  const { text, templateArguments = [] } = type.name.last;
  return [text, ...templateArguments.flatMap((argument) => argument.kind === "type" ? namesIn(argument.type) : [])];
}

function checkNesting(type: TypeSyntax, warn: Warn): void {
  const [outer, inner] = namesIn(type).filter((name) => /^T(Array|Map|Set)$/.test(name));
  if (inner) warn(`a ${inner} inside a ${outer}. Wrap the inner one in a USTRUCT`, type.at);
}

function checkProperty(record: RecordDeclaration, member: Declaration & { kind: "variable" }, warn: Warn): void {
  const { specifiers } = member.annotation!;
  const isStruct = record.annotation?.at.text === "USTRUCT";
  const replicated = specifiers.get("replicated") ?? specifiers.get("replicatedusing");
  if (isStruct && replicated) {
    warn(
      `${replicated.at.text} on a struct's member. Remove it, and mark the property that holds the struct`,
      replicated.at,
    );
  }
  const skipped = specifiers.get("notreplicated");
  if (!isStruct && skipped) warn("NotReplicated outside a struct. Remove it", skipped.at);
  checkNesting(member.type, warn);
}

/** A class and its ancestors, or the class alone if they cannot be worked out. */
function declarationsUpFrom(program: Program, record: RecordDeclaration): RecordDeclaration[] {
  try {
    return program.findRecord(record.name.last.text, record.at)?.lineage().map(({ declaration }) => declaration) ??
      [record];
  } catch (error) {
    if (error instanceof CppError && error.code !== "limit") return [record];
    throw error;
  }
}

function checkFunction(member: FunctionDeclaration, owners: readonly RecordDeclaration[], warn: Warn): void {
  const { specifiers } = member.annotation!;
  if (rpcKinds(member.annotation).length > 0 && !specifiers.has("reliable") && !specifiers.has("unreliable")) {
    warn(`an RPC that is neither Reliable nor Unreliable. Add one of them to ${member.name.last.text}`, member.at);
  }
  for (const type of [member.returnType, ...member.parameters.map((parameter) => parameter.type)]) {
    if (namesIn(type).includes("TObjectPtr")) {
      warn("a TObjectPtr in a UFUNCTION's parameters or result. Use a plain pointer", type.at);
    }
    checkNesting(type, warn);
  }
  for (const { name, at } of member.modifiers.has("static") ? [] : member.parameters) {
    const owner = owners.find(({ members }) =>
      // The tool knows only the properties that it has read so far.
      members?.some((other) =>
        other.kind === "variable" && other.annotation && other.name.last.text === name && !comesAfter(other.at, at)
      )
    );
    if (owner) warn(`a parameter with the name of the property ${owner.name.last.text}::${name}. Rename it`, at);
  }
}

/** The members that are private in the engine, and that RepLab lets code use because older tutorials do. */
const ACCESSORS: Readonly<Record<string, string>> = {
  "AActor::bReplicateMovement": "SetReplicatingMovement() or IsReplicatingMovement()",
  "UActorComponent::bReplicates": "SetIsReplicatedByDefault() or GetIsReplicated()",
  "APawn::PlayerState": "GetPlayerState()",
};

/** The warning for game code that uses an engine's member at `at`, if the compiler would reject that. */
export function privateMemberWarning(field: Field, at: Location): Diagnostic | undefined {
  const name = `${field.owner.name}::${field.name}`;
  if (!Object.hasOwn(ACCESSORS, name)) return undefined;
  const message = `${name} is private in ${VERSION_NAME}, so this does not compile there. Use ${ACCESSORS[name]}.`;
  return diagnostic("warning", "unreal-build", message, at);
}

/** What the header tool would reject in the members of one class. */
export function buildWarningsFor(program: Program, record: RecordDeclaration): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const warn: Warn = (problem, at) =>
    warnings.push(diagnostic("warning", "unreal-build", `Unreal's header tool rejects ${problem}.`, at));
  const marked = record.members?.filter(({ annotation }) => annotation) ?? [];
  const owners = marked.some(({ kind }) => kind === "function") ? declarationsUpFrom(program, record) : [];
  for (const member of marked) {
    if (member.kind === "variable") checkProperty(record, member, warn);
    if (member.kind === "function") checkFunction(member, owners, warn);
  }
  return warnings;
}

/** Has `program` check each of the user's classes, once the run needs its file. */
export function watchForBuildErrors(program: Program, report: (warning: Diagnostic) => void): void {
  for (const record of program.declarations) {
    if (record.kind !== "record" || !record.members?.some(({ annotation }) => annotation)) continue;
    program.checkWhenNeeded(record.at, () => buildWarningsFor(program, record).forEach((warning) => report(warning)));
  }
}
