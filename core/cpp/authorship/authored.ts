/**
 * A record of what a lesson's author declared, by which a check tells the author's macros and functions from a
 * learner's. It goes to every learner, so it holds hashes and none of the solution's text.
 */
import type { Location } from "../diagnostics.ts";
import { spellTokens } from "../preprocess/macros.ts";
import type { SourceFile } from "../source_text.ts";
import { CONVERSION, type Declaration, type FunctionDeclaration, type TypeSyntax } from "../syntax/tree.ts";

export interface Authored {
  /** What follows `#define`, for each macro that the starting code and the right answers define alike. */
  readonly macros: readonly string[];
  /** The macros that a right answer adds or changes, which are therefore the learner's to write. */
  readonly openMacros: readonly string[];
  /** Each `Mark.key` of the author's, or for an operator that no right answer changes, each `Mark.exact`. */
  readonly marks: readonly string[];
}

/** Tells a program that only `files` are a learner's, and that all its other code is a check's. */
export interface Authorship {
  readonly authored: Authored;
  readonly files: readonly SourceFile[];
}

/** Identifies one declaration of a function or a variable. */
export interface Mark {
  readonly name: string;
  readonly at: Location;
  /** A member's name, which may move between classes. For an operator or a free function, its types count too. */
  readonly key: string;
  /** For an operator or a conversion: the key and the body. */
  readonly exact?: string;
}

/** FNV-1a. Translations' records in users' files depend on it, so it must not change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function keyOf(text: string): string {
  return hashOf(text).toString(36);
}

export function isOperator(name: string): boolean {
  return name === CONVERSION || /^operator\W/.test(name);
}

function nameOf(type: TypeSyntax): string {
  if ("target" in type) return nameOf(type.target);
  return type.kind === "named" ? type.name.last.text : type.at.text;
}

function markOf(declaration: FunctionDeclaration, owner: string): Mark {
  const { at, name: { last: { text: name } }, parameters, body, modifiers } = declaration;
  const types = parameters.map(({ type }) => nameOf(type));
  if (!isOperator(name)) return { name, at, key: keyOf(owner ? name : `${name}(${types})`) };
  const signature = `${owner} ${name}(${types})`;
  const text = body && spellTokens(body.tokens.slice(body.start, body.end)).replaceAll(" ", "");
  return { name, at, key: keyOf(signature), exact: keyOf(`${signature}${text ?? modifiers.has("default")}`) };
}

export function marksOf(declarations: readonly Declaration[], owner = ""): Mark[] {
  return declarations.flatMap((entry): Mark[] => {
    if (entry.kind === "namespace") return marksOf(entry.members);
    if (entry.kind === "record") return marksOf(entry.members ?? [], entry.name.last.text);
    if (entry.kind === "function") {
      // Only an operator's definition says what it does.
      const isDefinedElsewhere = isOperator(entry.name.last.text) && !entry.body && !entry.modifiers.has("default");
      return isDefinedElsewhere ? [] : [markOf(entry, entry.name.qualifiers.at(-1)?.text ?? owner)];
    }
    if (entry.kind !== "variable") return [];
    return [{ name: entry.name.last.text, at: entry.at, key: keyOf(`.${entry.name.last.text}`) }];
  });
}

function typeNamesOf(declarations: readonly Declaration[]): string[] {
  return declarations.flatMap((entry) => {
    if (entry.kind === "record") return entry.members ? [entry.name.last.text, ...typeNamesOf(entry.members)] : [];
    if (entry.kind === "namespace") return [entry.name, ...typeNamesOf(entry.members)];
    if (entry.kind === "enum") return [entry.name, ...entry.enumerators?.map(({ at }) => at.text) ?? []];
    return entry.kind === "alias" ? [entry.name] : [];
  });
}

/** The names that `declarations` give to types, enumerators and namespaces, as keys. */
export function typeKeysOf(declarations: readonly Declaration[]): string[] {
  return typeNamesOf(declarations).map((name) => keyOf(`.${name}`));
}
