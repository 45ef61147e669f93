/**
 * Builds the overload set of a name: joins each declaration with its definition, and adds inherited and implicit
 * members. A set holds one overload for each signature.
 */
import { CppError, ENGINE_FILE } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { CONSTRUCTOR, type Declaration, type FunctionDeclaration } from "../syntax/tree.ts";
import { isFriend } from "./declaration_index.ts";
import { mentionedNames } from "./deduction.ts";
import type { Entity, FunctionEntity, FunctionTemplate, Overload, Parameter, TemplateArgument } from "./entities.ts";
import { lookupOwn } from "./lookup.ts";
import { resolveQualifiers, tryResolve } from "./name_resolution.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { classParameterCount, ownTemplateParameters, signatureKey, signatureOf } from "./signatures.ts";
import { implicitDeclarations, isImplicitlyDeclared, takesOwnClass } from "./special_members.ts";
import { checkDefaultArguments, checkFunctionSpecifiers } from "./specifiers.ts";
import { bindInOrder, ENABLE_IF, expandPacks } from "./templates.ts";
import { hasAuto, resolveDeclared } from "./type_resolver.ts";
import { declaredName } from "./types.ts";

export function createFunction(
  { name, declaration, definition, scope, owner }: Omit<FunctionTemplate, "kind" | "instances">,
  templateArguments?: readonly TemplateArgument[],
): FunctionEntity {
  const parameters: Parameter[] = [];
  for (let index = 0; index < declaration.parameters.length; index++) {
    const syntax = declaration.parameters[index];
    const defined = definition?.parameters[index] ?? syntax;
    const { isPack, fallback = defined.fallback } = syntax;
    // `const` on a by-value parameter is the definition's own business.
    const agrees = syntax.type.kind === "reference" || syntax.type.isConst === defined.type.isConst;
    const type = agrees ? syntax.type : { ...syntax.type, isConst: defined.type.isConst };
    for (const inner of isPack ? expandPacks(scope, mentionedNames(type), defined.at) : [scope]) {
      parameters.push({ name: defined.name, at: defined.at, fallback, isPack, declared: resolveDeclared(inner, type) });
    }
  }
  // Every member is there from the start, so that all functions have one shape in the JavaScript engine.
  return {
    kind: "function",
    name,
    declaration,
    definition,
    scope,
    owner,
    parameters,
    result: hasAuto(declaration.returnType) ? undefined : resolveDeclared(scope, declaration.returnType),
    templateArguments,
    signature: undefined,
    origin: undefined,
    isVirtual: undefined,
    checked: undefined,
  };
}

function specializesFunction(declaration: FunctionDeclaration): boolean {
  return declaration.template?.length === 0 && classParameterCount(declaration) === 0;
}

function createOverload(
  outer: Scope,
  name: string,
  declaration: FunctionDeclaration,
  definition?: FunctionDeclaration,
): Overload {
  const defined = definition ?? (declaration.body || declaration.modifiers.has("default") ? declaration : undefined);
  const classParameters = defined?.template?.slice(0, classParameterCount(defined)) ?? [];
  const scope = classParameters.length === 0
    ? outer
    : outer.child(bindInOrder(classParameters, outer.record!.templateArguments));
  const common = {
    name,
    declaration,
    definition: defined,
    scope,
    owner: isFriend(declaration) ? undefined : outer.record,
  };
  if (!declaration.template || ownTemplateParameters(declaration).length === 0) return createFunction(common);
  return { kind: "functionTemplate", ...common, instances: new Map(), signature: undefined };
}

/**
 * Merges a function template's declaration with its separate definition. Names come from the definition, and defaults
 * from either.
 */
function joinTemplate(declared: FunctionDeclaration, definition: FunctionDeclaration): FunctionDeclaration {
  const earlier = ownTemplateParameters(declared);
  const offset = classParameterCount(definition);
  return {
    ...definition,
    access: declared.access,
    modifiers: new Set([...declared.modifiers, ...definition.modifiers]),
    template: definition.template!.map((parameter, index) => ({
      ...parameter,
      fallback: parameter.fallback ?? earlier[index - offset]?.fallback,
    })),
    parameters: definition.parameters.map((parameter, index) => ({
      ...parameter,
      fallback: parameter.fallback ?? declared.parameters[index].fallback,
    })),
  };
}

function inheritedOverloads(scope: Scope, name: string, using: Declaration): readonly Overload[] {
  if (using.kind !== "using") return [];
  const source = name === CONSTRUCTOR ? resolveQualifiers(scope, using.name) : undefined;
  const entity = source ? lookupOwn(source, name) : tryResolve(scope, using.name);
  return entity?.kind === "functions" ? entity.overloads.filter((overload) => !source || !takesOwnClass(overload)) : [];
}

function isPlainFunction(declaration: Declaration): declaration is FunctionDeclaration {
  return declaration.kind === "function" && !specializesFunction(declaration);
}

/**
 * Whether no two of `declarations` can be the same function, which spares comparing signatures. The engine defines none
 * twice.
 */
function areDistinct(declarations: readonly FunctionDeclaration[]): boolean {
  return declarations.length === 1 || declarations.every(({ at }) => at.file === ENGINE_FILE) &&
      (declarations.every(({ body }) => body) || declarations.every(({ body }) => !body));
}

/** The overloads of `name`, each declaration joined with its definition. */
export function defineFunctions(
  scope: Scope,
  name: string,
  inside: readonly Declaration[],
  outside: readonly Declaration[],
): Entity {
  for (const declaration of [...inside, ...outside]) {
    if (declaration.kind === "function") checkFunctionSpecifiers(scope, declaration);
  }
  if (outside.length === 0 && !isImplicitlyDeclared(name) && inside.every(isPlainFunction) && areDistinct(inside)) {
    return { kind: "functions", overloads: inside.map((declaration) => createOverload(scope, name, declaration)) };
  }
  const bySignature = new Map<string, Overload>();
  const declarations = [...inside, ...outside].filter((declaration) => declaration.kind === "function");
  const specializations = declarations.filter(specializesFunction);
  for (const declaration of declarations) {
    if (specializesFunction(declaration)) continue;
    const overload = createOverload(scope, name, declaration);
    if (name === CONSTRUCTOR && takesOwnClass(overload) && !overload.parameters[0].declared.reference) {
      throw new CppError("type", "A copy constructor must take a reference. Add '&'.", declaration.at);
    }
    const signature = signatureOf(overload);
    const earlier = bySignature.get(signature);
    if (earlier) checkDefaultArguments(earlier.declaration, declaration);
    if (!earlier) {
      const isUndeclared = scope.record && outside.includes(declaration);
      if (isUndeclared && !scope.checker.host.isImplicitMember(scope.record!, name)) {
        const problem = inside.length > 0
          ? "has other parameters or constness than its declaration"
          : "is not declared";
        throw new CppError("type", `This definition ${problem} in ${scope.record!.name}.`, declaration.at);
      }
      const modifiers = new Set([...declaration.modifiers, ...name === CONSTRUCTOR ? [] : ["virtual"]]);
      bySignature.set(signature, isUndeclared ? createOverload(scope, name, { ...declaration, modifiers }) : overload);
    } else if (declaration.at.file === ENGINE_FILE && earlier.declaration.at.file !== ENGINE_FILE) {
      continue;
    } else if (earlier.definition?.template?.length === 0 && declaration.template?.length) {
      // A member specialised for this instance stands in for the general one.
      continue;
    } else if (overload.definition && earlier.definition && declaration.template?.length !== 0) {
      if (overload.kind === "functionTemplate" && mentionedNames(declaration.returnType).length > 1) {
        throw unsupported(ENABLE_IF, declaration.at);
      }
      const { file, line } = earlier.definition.at;
      throw new CppError("type", `This function is already defined, at ${file}:${line}.`, declaration.at);
    } else if (overload.definition) {
      const joined = overload.kind === "function"
        ? createOverload(scope, name, earlier.declaration, declaration)
        : createOverload(scope, name, joinTemplate(earlier.declaration, declaration));
      requireSameResult(joined, overload);
      bySignature.set(signature, joined);
    }
  }
  const declaresConstructors = bySignature.size > 0;
  const inherited = inside.flatMap((using) => inheritedOverloads(scope, name, using));
  const implicit = (scope.record ? implicitDeclarations() : [])
    .filter((member) => member.name.last.text === name && (member.parameters.length > 0 || !declaresConstructors))
    .filter((member) => member.parameters.length === 0 || ![...bySignature.values()].some(takesOwnClass))
    .map((member) => createOverload(scope, name, member));
  for (const overload of [...implicit, ...inherited]) {
    if (!bySignature.has(signatureOf(overload))) bySignature.set(signatureOf(overload), overload);
  }
  const overloads = [...bySignature.values()].map((overload) =>
    overload.kind === "functionTemplate" && specializations.length > 0 ? { ...overload, specializations } : overload
  );
  if (specializations.length > 0 && overloads.every(({ kind }) => kind === "function")) {
    throw unsupported(`specialising ${name}, as it knows no template of that name`, specializations[0].at);
  }
  return { kind: "functions", overloads };
}

function requireSameResult(declared: Overload, defined: Overload): void {
  if (declared.kind !== "function" || defined.kind !== "function" || !declared.result || !defined.result) return;
  const first = declared.result.type;
  const second = defined.result.type;
  if (signatureKey(first) === signatureKey(second) || (first.kind === "unknown" && second.kind === "unknown")) return;
  const message = `This definition returns ${declaredName(defined.result)}, but its declaration returns ${
    declaredName(declared.result)
  }.`;
  throw new CppError("type", message, defined.declaration.at);
}

/** The members of `record` itself named `name`. */
export function ownOverloads(record: RecordType, name: string): readonly Overload[] {
  const entity = lookupOwn(record.scope, name);
  return entity?.kind === "functions" ? entity.overloads : [];
}
