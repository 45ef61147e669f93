/**
 * Works out what a name in a namespace means in each file. All files share one index of names, yet a .cpp keeps its
 * statics to itself, and two modules may each define a class of the same name.
 */
import { CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { isTranslationUnit, type SourceTree } from "../preprocess/source_tree.ts";
import type { Declaration } from "../syntax/tree.ts";
import { isDefinition, isSpecialization } from "./declarations.ts";
import { patternKey } from "./deduction.ts";
import type { Entity, Overload } from "./entities.ts";
import { signatureOf } from "./signatures.ts";

/** The declarations that together give a name one meaning. */
export interface Meaning {
  readonly declarations: Declaration[];
  entity?: Entity;
}

function fileOf({ declarations }: Meaning): string {
  return declarations[0].at.file;
}

function isInternal(declaration: Declaration): boolean {
  if (!isTranslationUnit(declaration.at.file)) return false;
  if (declaration.kind === "alias" || declaration.kind === "using") return true;
  return declaration.isInUnnamedNamespace || ("modifiers" in declaration && declaration.modifiers.has("static"));
}

/** A key that is equal for two declarations if one program could not define both. */
function clashKey(declaration: Declaration): string {
  if (declaration.kind !== "function") return "";
  const { parameters, template, returnType } = declaration;
  const types = [...template ? [returnType] : [], ...parameters.map(({ type }) => type)];
  return `(${types.map((type) => patternKey(type, template ?? [])).join()})`;
}

function defines(declaration: Declaration): boolean {
  if (declaration.at.file === ENGINE_FILE || isSpecialization(declaration)) return false;
  if (declaration.kind === "function") return declaration.body !== undefined;
  return declaration.kind === "alias" || declaration.kind === "namespace" || isDefinition(declaration);
}

/**
 * A key that is equal for definitions that count as one: those in one file, the parts of a namespace, or a repeated
 * alias.
 */
function identity(declaration: Declaration): string {
  if (declaration.kind === "namespace") return "";
  return declaration.kind === "alias" ? `= ${patternKey(declaration.type, [])}` : declaration.at.file;
}

function groupBy(declarations: readonly Declaration[], keyOf: (declaration: Declaration) => string): Declaration[][] {
  const groups = new Map<string, Declaration[]>();
  for (const declaration of declarations) {
    const key = keyOf(declaration);
    if (!groups.get(key)?.push(declaration)) groups.set(key, [declaration]);
  }
  return [...groups.values()];
}

/** Whether `declarations` might have more than one meaning, or one that some files cannot see. */
export function mayDependOnFile(declarations: readonly Declaration[]): boolean {
  const [first] = declarations;
  if (first.at.file === ENGINE_FILE) return false;
  return declarations.some((other) => other.at.file !== first.at.file || isInternal(other));
}

/** The meanings of one name in one namespace. */
export class Linkage {
  /** What every file sees. */
  readonly shared: Meaning = { declarations: [] };
  /** What each .cpp keeps to itself. */
  private readonly internal = new Map<string, Meaning>();
  /** Groups of definitions that exclude each other, so that a file can mean only one of each group. */
  private readonly clashes: Meaning[][] = [];

  constructor(private readonly name: string, declarations: readonly Declaration[], private readonly tree: SourceTree) {
    const keyOf = (declaration: Declaration): string => declaration.at.file + clashKey(declaration);
    const internalKeys = new Set(declarations.filter(isInternal).map(keyOf));
    const isKept = (declaration: Declaration): boolean => internalKeys.has(keyOf(declaration));
    for (const own of groupBy(declarations.filter(isKept), ({ at }) => at.file)) {
      this.internal.set(own[0].at.file, { declarations: own });
    }
    const external = declarations.filter((declaration) => !isKept(declaration));
    const contested = new Set<Declaration>();
    const groups = groupBy(external, clashKey);
    for (const group of groups) {
      const rivals = groupBy(group.filter(defines), identity).map((own): Meaning => ({ declarations: own }));
      // A type or a variable also excludes the functions of its name.
      if (rivals.length < (groups.length > 1 && clashKey(group[0]) === "" ? 1 : 2)) continue;
      for (const other of group.filter((declaration) => !defines(declaration))) {
        const owners = rivals.filter((rival) => tree.seenFrom(fileOf(rival)).has(other.at.file));
        for (const rival of owners.length > 0 ? owners : rivals) rival.declarations.push(other);
      }
      for (const declaration of group) contested.add(declaration);
      this.clashes.push(rivals);
    }
    for (const declaration of external) if (!contested.has(declaration)) this.shared.declarations.push(declaration);
  }

  get isTheSameEverywhere(): boolean {
    return this.internal.size === 0 && this.clashes.length === 0;
  }

  /** What the name means in the file of `from`. The engine's templates and a scenario can reach into any file. */
  resolve(from: Location | undefined, define: (meaning: Meaning) => Entity | undefined): Entity | undefined {
    const file = from?.file ?? ENGINE_FILE;
    const isOutside = !this.tree.isProjectFile(file);
    const own = [...this.tree.partsAround(file)].flatMap((part) => this.internal.get(part) ?? []);
    const clashes = this.clashes.map((rivals) => this.meant(rivals, file));
    const shared = this.shared.declarations.length > 0 ? [this.shared] : [];
    const external = [...clashes.flat(), ...shared];
    const isFunction = ({ declarations: [first] }: Meaning): boolean => first.kind === "function";
    const borrowed = isOutside && external.every(isFunction) ? this.internal.values() : [];
    const all = [...new Set([...own, ...external, ...borrowed])];
    if (all.length === 0) return undefined;
    const areFunctions = (meaning: Meaning): boolean => isFunction(meaning) || meaning.declarations[0].kind === "using";
    if (own.length > 0 && !areFunctions(own[0])) return define(own[0]);
    const candidates = own.length > 0 || all.every(areFunctions) ? all : this.meant(all, file);
    if (candidates.length === 1) return define(candidates[0]);
    const isOneClash = own.length === 0 && file !== ENGINE_FILE &&
      new Set(candidates.flatMap(({ declarations }) => declarations.map(clashKey))).size === 1;
    if (isOneClash || (own.length === 0 && !candidates.every(areFunctions))) return this.ambiguity(candidates);
    const entities = candidates.filter(areFunctions).map(define);
    if (entities[0]?.kind !== "functions") return entities[0];
    const [first, ...others] = entities.map((entity): readonly Overload[] =>
      entity?.kind === "functions" ? entity.overloads : []
    );
    // A file's own function hides one from a header that the file does not include.
    const hidden = new Set(own.length > 0 ? first.map(signatureOf) : []);
    const visible = others.flat().filter((overload) => hidden.size === 0 || !hidden.has(signatureOf(overload)));
    return { kind: "functions", overloads: [...first, ...visible] };
  }

  private meant(rivals: readonly Meaning[], from: string): readonly Meaning[] {
    const seen = this.tree.seenFrom(from);
    const defined = rivals.filter(({ declarations }) =>
      declarations.some((declaration) => defines(declaration) && seen.has(declaration.at.file))
    );
    if (defined.length > 0) return defined;
    const declared = rivals.filter(({ declarations }) =>
      declarations.some(({ kind, at }) => kind !== "record" && kind !== "enum" && seen.has(at.file))
    );
    return this.tree.meantFrom(declared.length > 0 ? declared : rivals, fileOf, from);
  }

  private ambiguity(rivals: readonly Meaning[]): Entity {
    const [first, second] = rivals.map(({ declarations: [{ at }] }) => at);
    const { name, tree } = this;
    const error = (use: Location): CppError => {
      if (!tree.isFromFolder(first.file) && !tree.isFromFolder(second.file)) {
        return new CppError("type", `'${name}' is already defined, at ${first.file}:${first.line}.`, second);
      }
      const message = `'${name}' is defined both at ${first.file}:${first.line} and at ${second.file}:${second.line}` +
        ", and no #include says which is meant. Include one, or give only its folder in 'sources'.";
      return new CppError("type", message, use);
    };
    return { kind: "error", error };
  }
}
