import { isOpaque } from "./opaque.ts";
import { CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { rangeOf, unsupported } from "../syntax/cursor.ts";
import { parseDeclarations } from "../syntax/declaration_parser.ts";
import { tokenize } from "../syntax/lexer.ts";
import { CONSTRUCTOR, type Declaration, type FunctionDeclaration } from "../syntax/tree.ts";
import { isFriend } from "./declaration_index.ts";
import { type Bindings, deduceFromValue, mentionedNames, patternKey } from "./deduction.ts";
import {
  type Entity,
  type FunctionEntity,
  type FunctionTemplate,
  type Overload,
  type Parameter,
  type TemplateArgument,
  typeEntity,
} from "./entities.ts";
import type { Argument } from "./ir.ts";
import { lookupOwn, resolveQualifiers, tryResolve } from "./lookup.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import {
  argumentsKey,
  bindInOrder,
  completeBindings,
  ENABLE_IF,
  expandPacks,
  resolveTemplateArguments,
} from "./templates.ts";
import { hasAuto, resolveDeclared } from "./type_resolver.ts";
import { declaredName, DOUBLE, type Type, typeKey } from "./types.ts";

let implicitMembers: readonly FunctionDeclaration[] | undefined;

/** What the compiler declares for every class: default constructor, copy constructor and copy assignment. */
function implicitDeclarations(): readonly FunctionDeclaration[] {
  return implicitMembers ??= parseMembers(
    "T() = default; T(const __self&) = default; __self& operator=(const __self&) = default;",
  );
}

/** Member functions that fit any class. In `text`, constructors are named `T` and the class is `__self`. */
export function parseMembers(text: string): FunctionDeclaration[] {
  const tokens = tokenize({ name: ENGINE_FILE, text });
  const members = parseDeclarations(rangeOf(tokens, tokens[0]), { kind: "record", recordName: "T", access: "public" });
  return members.filter((member) => member.kind === "function");
}

export function isImplicitlyDeclared(name: string): boolean {
  return name === CONSTRUCTOR || name === "operator=";
}

export function isCompilerDeclared(overload: Overload): boolean {
  return implicitDeclarations().includes(overload.declaration);
}

/** A copy constructor or a copy assignment. */
export function takesOwnClass(overload: Overload): overload is FunctionEntity {
  if (overload.kind !== "function" || overload.parameters.length !== 1) return false;
  const { type, reference } = overload.parameters[0].declared;
  return type === overload.owner && reference !== "rvalue";
}

function createFunction(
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

/** Equal for two declarations of one function. */
export function signatureOf(overload: Overload): string {
  return overload.signature ??= spellSignature(overload);
}

/** A template's signature is a matter of syntax, so the engine's are kept from one edit to the next. */
const templateSignatures = new WeakMap<FunctionDeclaration, string>();

/** An undeclared type may be written with its class outside that class, and without it inside. */
function signatureKey(type: Type): string {
  return typeKey(type).replace(/\w+::/g, "");
}

function spellSignature(overload: Overload): string {
  const { declaration } = overload;
  const { modifiers } = declaration;
  const suffix = (modifiers.has("const") ? "const" : "") + (modifiers.has("&") ? "&" : modifiers.has("&&") ? "&&" : "");
  if (overload.kind === "function") {
    let types = "";
    for (const { declared } of overload.parameters) {
      types += `${declared.reference ? declaredName(declared, signatureKey) : signatureKey(declared.type)},`;
      if (declared.type.kind === "unknown") types += declared.type.lastArgument ?? "";
    }
    const result = overload.name === "(conversion)" && overload.result ? typeKey(overload.result.type) : "";
    return `${result}(${types})${suffix}`;
  }
  const known = templateSignatures.get(declaration);
  if (known) return known;
  const shapes = declaration.parameters.map(({ type, isPack }) =>
    patternKey({ ...type, isConst: false }, ownTemplateParameters(declaration)) + (isPack ? "..." : "")
  );
  const kinds = ownTemplateParameters(declaration).map(({ valueType }) => valueType?.at.text ?? "class");
  const signature = `<${kinds.join()}>(${shapes.join()})${suffix}`;
  if (declaration.at.file === ENGINE_FILE) templateSignatures.set(declaration, signature);
  return signature;
}

/** A definition outside a class template lists the class's parameters first. */
function classParameterCount(declaration: FunctionDeclaration): number {
  return declaration.name.qualifiers.at(-1)?.templateArguments?.length ?? 0;
}

function specializesFunction(declaration: FunctionDeclaration): boolean {
  return declaration.template?.length === 0 && classParameterCount(declaration) === 0;
}

function ownTemplateParameters(declaration: FunctionDeclaration): NonNullable<FunctionDeclaration["template"]> {
  return declaration.template?.slice(classParameterCount(declaration)) ?? [];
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

/** A function template whose definition is separate takes its parameter names from there, and its defaults from here. */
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

/** Whether no two can be one function, which spares comparing their signatures. The engine defines none twice. */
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
  const [first, second] = [declared.result.type, defined.result.type];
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

function isSpecializedBy(instance: FunctionEntity, declaration: FunctionDeclaration): boolean {
  const { name, owner, scope, result } = instance;
  const written = resolveTemplateArguments(scope, declaration.name.last.templateArguments ?? []);
  if (argumentsKey(written) !== argumentsKey(instance.templateArguments!.slice(0, written.length))) return false;
  const special = createFunction({ name, declaration, scope, owner });
  if (signatureOf(special) !== signatureOf(instance)) return false;
  if (instance.declaration.parameters.some(({ isPack }) => isPack)) {
    throw unsupported("specialising a function that takes a parameter pack", declaration.at);
  }
  return !result || !special.result || typeKey(result.type) === typeKey(special.result.type);
}

/** The instance of `template` that a call asks for, or `undefined` if its parameters cannot be deduced. */
export function instantiateFunction(
  template: FunctionTemplate,
  explicit: readonly TemplateArgument[],
  values: readonly Argument[],
  at: Location,
): FunctionEntity | undefined {
  const all = ownTemplateParameters(template.declaration);
  const bindings = bindInOrder(all, explicit);
  if (!bindings) return undefined;
  const parameters = all.filter(({ name }) => !bindings.has(name));
  const leftOpen: Bindings = new Map();
  for (const [index, { type, isPack }] of template.declaration.parameters.entries()) {
    const pack = isPack
      ? parameters.find(({ name, isPack }) => isPack && mentionedNames(type).includes(name))
      : undefined;
    const items: TemplateArgument[] = [];
    for (const value of values.slice(index, isPack ? undefined : index + 1)) {
      // An opaque value decides only what the known ones leave open.
      if (isOpaque(value)) {
        const opaqueType = typeEntity(value.type);
        if (pack) items.push(opaqueType);
        else for (const name of mentionedNames(type)) leftOpen.set(name, leftOpen.get(name) ?? opaqueType);
        continue;
      }
      const found: Bindings = pack ? new Map() : bindings;
      if (value.kind !== "braced" && !deduceFromValue(type, value, { parameters, bindings: found })) return undefined;
      const item = pack && found.get(pack.name);
      if (item && item.kind !== "pack") items.push(item);
    }
    if (pack && !bindings.has(pack.name)) bindings.set(pack.name, { kind: "pack", items });
  }
  for (const { name, valueType } of parameters) {
    const open = leftOpen.get(name);
    if (!open || bindings.has(name)) continue;
    // A parameter that takes only numbers, or only enums, cannot be opaque.
    bindings.set(name, valueType ? typeEntity(DOUBLE) : open);
  }
  const complete = completeBindings(template.scope, all, bindings);
  if (!complete) return undefined;
  const key = argumentsKey(complete.list);
  const instances = template.scope.checker.instancesOf(template, complete.scope);
  let instance = instances.get(key);
  if (!instance) {
    template.scope.checker.countInstance(key, complete.scope, at);
    const { name, declaration, definition, owner } = template;
    const { scope, list } = complete;
    instance = scope.layer.definingIn(
      scope,
      () => createFunction({ name, declaration, definition, owner, scope }, list),
    );
    const special = template.specializations?.findLast((candidate) => isSpecializedBy(instance!, candidate));
    if (special) instance = createFunction({ ...instance, definition: special.body && special }, complete.list);
    instances.set(key, instance);
  }
  return instance;
}
