/**
 * Words the error for a name that lookup did not find, with a suggestion if one is close. It tells a likely slip
 * (`type`) from what may be engine or project code that RepLab lacks (`unsupported`).
 */
import { CppError, ENGINE_FILE, type FailureCode, UnknownNameError } from "../diagnostics.ts";
import { closestName } from "../suggestions.ts";
import { unsupported } from "../syntax/cursor.ts";
import type { Declaration, NamePart } from "../syntax/tree.ts";
import type { Entity } from "./entities.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";

const OFTEN_MISSPELT: readonly string[] = ["return", "while", "const", "true", "false", "nullptr"];

/** What may be suggested for a misspelt type. */
const TYPE_KINDS: ReadonlySet<(Entity | Declaration)["kind"]> = new Set([
  "type",
  "template",
  "namespace",
  "record",
  "enum",
  "alias",
  "using",
]);

function withBases(scope: Scope): Scope[] {
  return scope.record?.lineage().map((record) => record.scope) ?? [scope];
}

/** Whether `record` is an engine class of which RepLab declares only some members. */
function isPartOfEngine(record: RecordType): boolean {
  return record.isEngine && !record.scope.indexes[0].byName.has("__complete");
}

function* namesIn(scopes: readonly Scope[], isType: boolean): Generator<string> {
  const fits = ({ kind }: Entity | Declaration): boolean => !isType || TYPE_KINDS.has(kind);
  for (const scope of scopes) {
    for (const [name, entity] of scope.entities) if (entity && fits(entity)) yield name;
    for (const index of scope.indexes) for (const [name, [first]] of index.byName) if (fits(first)) yield name;
  }
}

/** The error for an engine name that bears on replication and is not modelled, or `undefined` for any other name. */
export function refusedNameError(
  scope: Scope,
  { text, at }: NamePart,
  owners: readonly string[],
): CppError | undefined {
  if (!scope.checker.host.isRefused(text, owners)) return undefined;
  return new CppError("unsupported", `RepLab does not support the engine's ${text}, which bears on replication.`, at);
}

function declares(declaration: Declaration, name: string): boolean {
  if (declaration.kind === "variable") return declaration.name.last.text === name;
  return declaration.kind === "record" && declaration.members?.some((member) => declares(member, name)) === true;
}

/** Whether every member of a class, an enum or a namespace is in the user's files. */
function isFullyKnown(within: Scope): boolean {
  const mayHaveMore = (record: RecordType): boolean =>
    isPartOfEngine(record) || record.members.some(({ kind }) => kind === "macro");
  if (within.record) return !within.record.lineage().some(mayHaveMore);
  const declaration = [...within.parent?.enums ?? []].find(([, { scope }]) => scope === within)?.[0];
  return declaration?.enumerators !== undefined && declaration.at.file !== ENGINE_FILE;
}

/**
 * The error for an undeclared name. Only an `UnknownNameError` may be assumed away. `within` is the scope that
 * qualified the name, if any.
 */
export function unknownNameError(scope: Scope, part: NamePart, within: Scope | undefined, isType: boolean): CppError {
  const { text, at } = part;
  const searched = (within ? [within] : [...scope.outwards()]).flatMap(withBases);
  const unreadable = searched.flatMap(({ indexes }) => indexes.flatMap((index) => index.unreadable));
  const culprit = unreadable.find(({ words }) => words.has(text));
  if (culprit) return culprit.error;

  const records = searched.flatMap((searchedScope): RecordType[] => searchedScope.record ? [searchedScope.record] : []);
  const anonymous = records.flatMap(({ members }) => members).find((member) =>
    member.kind === "record" && member.name.last.text.startsWith("(") && declares(member, text)
  );
  if (anonymous) return unsupported("unions and anonymous structs", anonymous.at);
  const owners = records.map(({ plainName }) => plainName);
  const owner = within?.name ?? "";
  const isEngineName = scope.checker.host.isEngineName(text);
  const looksLikeType = /^[FETUAI][A-Z]\w*[a-z]/.test(text);
  const isEngineClass = isType && !within && scope.layer.engine.words.has(text) &&
    scope.checker.host.assumedBase(text) !== undefined;
  // `FLoot` is no slip for `float`, and nor is `SetSpeed` for `GetSpeed`.
  const candidates = isEngineName || isEngineClass || scope.checker.host.onlyReads
    ? []
    : [...namesIn(searched, isType), ...within ? [] : OFTEN_MISSPELT]
      .filter((name) => !looksLikeType || name !== name.toLowerCase() || name === text.toLowerCase());
  const nearest = closestName(text, candidates);
  const closest = nearest?.slice(1) === text.slice(1).replace(/^(?!et)/, "?") ? undefined : nearest;
  const hint = closest ? ` Did you mean '${closest}'?` : "";
  const problem = owner ? `${owner} has no member named '${text}'.` : `'${text}' is not declared.`;
  if (within && isFullyKnown(within) && !isEngineName) return new CppError("type", problem + hint, at);
  const refusal = refusedNameError(scope, part, [owner, ...owners]);
  if (refusal) return refusal;

  const unknown = (code: FailureCode, message: string): CppError =>
    Object.assign(new UnknownNameError(code, message, at), { unknownName: text, owners, hint });
  if (isEngineName) {
    return unknown("unsupported", `RepLab does not support the engine's ${owner && `${owner}::`}${text}.`);
  }
  if (closest) {
    const holder = records.find((record) => record.scope.indexes[0].byName.has(closest));
    if (!holder || !isPartOfEngine(holder) || closest.toLowerCase() === text.toLowerCase()) {
      return unknown("type", problem + hint);
    }
    const message = `RepLab's ${holder.plainName} has no member named '${text}'.${hint} ` +
      `If the engine's has '${text}', RepLab does not support it.`;
    return unknown("unsupported", message);
  }
  const missing = records.find((record) => record.missing);
  if (missing && (within || !looksLikeType)) {
    const message = `RepLab has no declaration of ${missing.name}, so it cannot tell what '${text}' is. ` +
      "If that class is your project's, add its files.";
    return unknown("unsupported", message);
  }
  const engine = records.find(isPartOfEngine);
  if (engine && (within || !looksLikeType)) {
    const message = `'${text}' is not declared in your code, and RepLab's ${engine.name} has no such member. ` +
      "If the engine's has one, RepLab does not support it.";
    return unknown("unsupported", message);
  }
  const remedy = "If it belongs to your project, add the file that declares it. " +
    "If it is the engine's, RepLab does not support it.";
  return unknown("unsupported", `${problem} ${remedy}`);
}
