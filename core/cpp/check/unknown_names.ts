import { CppError, UnknownNameError } from "../diagnostics.ts";
import { closestName } from "../suggestions.ts";
import type { NamePart } from "../syntax/tree.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";

const OFTEN_MISSPELT: readonly string[] = ["return", "while", "const", "true", "false", "nullptr"];

function withBases(scope: Scope): Scope[] {
  return scope.record?.lineage().map((record) => record.scope) ?? [scope];
}

/** An engine class of which RepLab has only some members. */
function isPartOfEngine(record: RecordType): boolean {
  return record.isEngine && !record.scope.indexes[0].byName.has("__complete");
}

function* namesIn(scopes: readonly Scope[], isType: boolean): Generator<string> {
  const fits = ({ kind }: { readonly kind: string }): boolean =>
    !isType || /^(type|template|namespace|record|enum|alias|using)$/.test(kind);
  for (const scope of scopes) {
    for (const [name, entity] of scope.entities) if (entity && fits(entity)) yield name;
    for (const index of scope.indexes) for (const [name, [first]] of index.byName) if (fits(first)) yield name;
  }
}

/**
 * Tells a slip (`type`) from what may be engine code that RepLab lacks (`unsupported`). `within` is the scope that
 * qualified the name, if any.
 */
export function unknownNameError(
  scope: Scope,
  { text, at }: NamePart,
  within: Scope | undefined,
  isType: boolean,
): CppError {
  const searched = (within ? [within] : [...scope.outwards()]).flatMap(withBases);
  const unreadable = searched.flatMap(({ indexes }) => indexes.flatMap((index) => index.unreadable));
  const culprit = unreadable.find(({ words }) => words.has(text));
  if (culprit) return culprit.error;

  const owner = within?.name ?? "";
  if (scope.checker.host.isEngineName(text)) {
    return new UnknownNameError(
      "unsupported",
      `RepLab does not support the engine's ${owner && `${owner}::`}${text}.`,
      at,
    );
  }
  const looksLikeType = /^[FETUAI][A-Z]\w*[a-z]/.test(text);
  // `FLoot` is no slip for `float`.
  const candidates = [...namesIn(searched, isType), ...within ? [] : OFTEN_MISSPELT]
    .filter((name) => !looksLikeType || name !== name.toLowerCase() || name === text.toLowerCase());
  const closest = closestName(text, candidates);
  const records = searched.flatMap((searchedScope): RecordType[] => searchedScope.record ? [searchedScope.record] : []);
  if (closest && closest.slice(1) !== text.slice(1).replace(/^(?!et)/, "?")) {
    const holder = records.find((record) => record.scope.indexes[0].byName.has(closest));
    if (holder && isPartOfEngine(holder) && closest.toLowerCase() !== text.toLowerCase()) {
      const message = `RepLab's ${holder.plainName} has no member named '${text}'. Did you mean '${closest}'? ` +
        `If the engine's has '${text}', RepLab does not support it.`;
      return new UnknownNameError("unsupported", message, at);
    }
    const problem = owner ? `${owner} has no member named '${text}'.` : `'${text}' is not declared.`;
    return new UnknownNameError("type", `${problem} Did you mean '${closest}'?`, at);
  }

  const missing = records.find((record) => record.missing);
  const engine = records.find(isPartOfEngine);
  if (missing) {
    const message = `RepLab has no declaration of ${missing.name}, so it cannot tell what '${text}' is. ` +
      "If that class is your project's, add its files.";
    return new UnknownNameError("unsupported", message, at);
  }
  if (engine && (within || !looksLikeType)) {
    const message = `'${text}' is not declared in your code, and RepLab's ${engine.name} has no such member. ` +
      "If the engine's has one, RepLab does not support it.";
    return new UnknownNameError("unsupported", message, at);
  }
  if (owner) return new UnknownNameError("type", `${owner} has no member named '${text}'.`, at);
  const message = `'${text}' is not declared. If it belongs to your project, add the file that declares it.`;
  return new UnknownNameError("type", message, at);
}
