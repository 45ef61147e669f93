/**
 * Turns the declarations of one name into an entity: a namespace, a type, a template, functions or a variable. Lookup
 * calls this when the name is first looked up. Two definitions of one name in game code are an error.
 */
import { CppError, ENGINE_FILE } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import type { Declaration, EnumDeclaration, VariableDeclaration } from "../syntax/tree.ts";
import { enterBody } from "./body.ts";
import { checkConstexpr, evaluateConstant, foldVariable } from "./constants.ts";
import { indexDeclarations } from "./declaration_index.ts";
import { type Entity, typeEntity } from "./entities.ts";
import { defineFunctions } from "./functions.ts";
import { initializeVariable } from "./initialization.ts";
import type { CheckedBody } from "./ir.ts";
import { resolveName, tryResolve } from "./name_resolution.ts";
import { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { isImplicitlyDeclared } from "./special_members.ts";
import { checkStaticMember } from "./specifiers.ts";
import { bindInOrder } from "./templates.ts";
import { hasAuto, resolveDeclared } from "./type_resolver.ts";
import { type EnumType, INT32, INT64, isAggregate, representation, requireKnown, UINT32, UINT64 } from "./types.ts";

export function isDefinition(declaration: Declaration): boolean {
  if (declaration.kind === "record") return declaration.members !== undefined;
  if (declaration.kind === "enum") return declaration.enumerators !== undefined;
  if (declaration.kind !== "variable") return false;
  return declaration.initializer !== undefined || declaration.name.qualifiers.length > 0 ||
    !(declaration.modifiers.has("extern") || declaration.modifiers.has("static"));
}

export function isSpecialization(declaration: Declaration): boolean {
  return (declaration.kind === "record" || declaration.kind === "variable") &&
    !!declaration.name.last.templateArguments;
}

/** The one definition among `declarations`. The game's comes first, so it replaces one of the engine's. */
function chooseDefinition(name: string, declarations: readonly Declaration[]): Declaration | undefined {
  const [first, second] = declarations.filter(isDefinition);
  if (second && second.at.file !== ENGINE_FILE) {
    throw new CppError("type", `'${name}' is already defined, at ${first.at.file}:${first.at.line}.`, second.at);
  }
  return first ?? declarations.find((declaration) => declaration.kind !== "record");
}

/** Reads `FVector Origin(ForceInit);` as a variable if the first name in its brackets is a value. */
function disambiguate(scope: Scope, declaration: Declaration): Declaration {
  if (declaration.kind !== "function" || !declaration.asVariable || declaration.template) return declaration;
  if (declaration.at.file === ENGINE_FILE) return declaration;
  const first = declaration.parameters.at(0)?.type;
  const named = first?.kind === "pointer" || first?.kind === "reference" ? first.target : first;
  const entity = named?.kind === "named" ? tryResolve(scope, named.name) : undefined;
  return entity?.kind === "constant" || entity?.kind === "global" ? declaration.asVariable : declaration;
}

/** Gives a meaning to the declarations of `name` in `scope`. `outside` are those written with a qualified name. */
export function defineEntity(
  scope: Scope,
  name: string,
  writtenInside: readonly Declaration[],
  writtenOutside: readonly Declaration[],
): Entity | undefined {
  if (writtenInside[0]?.kind === "namespace") {
    const inner = scope.child();
    inner.name = name;
    const parts = writtenInside.filter((part) => part.kind === "namespace");
    inner.indexes = [
      indexDeclarations(parts.length === 1 ? parts[0].members : parts.flatMap(({ members }) => members)),
    ];
    return { kind: "namespace", scope: inner };
  }
  const inside = writtenInside.map((declaration) => disambiguate(scope, declaration));
  const outside = writtenOutside.map((declaration) => disambiguate(scope, declaration));
  const all = outside.length === 0 ? inside : inside.concat(outside);
  const joinsFunctions = all.length > 1 &&
    all.every((part) => part.kind === "using" && resolveName(scope, part.name).kind === "functions");
  if (joinsFunctions || all.some(({ kind }) => kind === "function") || (scope.record && isImplicitlyDeclared(name))) {
    return defineFunctions(scope, name, inside, outside);
  }
  // `template<class T> int32 TBox<T>::Count = 0;` belongs to this instance, and `template<>` takes its place.
  const member = outside.length > 0 &&
    outside.filter(({ template }) => template).toSorted((a, b) => a.template!.length - b.template!.length)[0];
  if (member && scope.record?.templateArguments.length) {
    return defineSingle(scope.child(bindInOrder(member.template!, scope.record.templateArguments)), name, member);
  }
  const primaries = all.filter((declaration) => !isSpecialization(declaration));
  const declaration = chooseDefinition(name, primaries) ?? primaries.find(({ template }) => template);
  if (declaration?.template) {
    const specializations = all.filter(isSpecialization);
    return { kind: "template", name, primary: declaration, specializations, scope, instances: new Map() };
  }
  return declaration && defineSingle(scope, name, declaration);
}

export function defineSingle(scope: Scope, name: string, declaration: Declaration): Entity | undefined {
  switch (declaration.kind) {
    case "record":
      return typeEntity(new RecordType(name, declaration, scope));
    case "enum": {
      const type = defineEnum(scope, declaration);
      return name === declaration.name ? typeEntity(type) : type.scope.entities.get(name);
    }
    case "alias":
      return { kind: "type", declared: resolveDeclared(scope, declaration.type) };
    case "using":
      return resolveName(scope, declaration.name);
    case "variable":
      return scope.record?.members.includes(declaration) && !declaration.modifiers.has("static")
        ? scope.record.field(name)
        : defineGlobal(scope, name, declaration);
    default:
      return undefined;
  }
}

/** A constant if its value is known now, and otherwise a variable that is initialised at first use. */
function defineGlobal(scope: Scope, name: string, declaration: VariableDeclaration): Entity {
  scope.checker.files.need(declaration.at);
  const check = (): ReturnType<typeof initializeVariable> & { inner: Scope } => {
    const inner = enterBody(scope);
    return { ...initializeVariable(inner, declaration), inner };
  };
  const written = hasAuto(declaration.type) ? undefined : resolveDeclared(scope, declaration.type);
  if (scope.record) checkStaticMember(declaration, written);
  const isConst = written?.isConst || declaration.type.isConst || declaration.modifiers.has("constexpr");
  const early = !written || (isConst && declaration.initializer && !isAggregate(written.type)) ? check() : undefined;
  if (early) checkConstexpr(declaration, early.value);
  const folded = early && isConst ? foldVariable(early.inner, early.value) : undefined;
  if (folded) return folded;

  let checked = early;
  const initializer = (): CheckedBody => {
    if (
      !isDefinition(declaration) && (scope.record || declaration.modifiers.has("extern")) &&
      !declaration.modifiers.has("inline")
    ) {
      throw new CppError(
        "type",
        `'${name}' is declared but never defined. Add the file that defines it.`,
        declaration.at,
      );
    }
    const { value, inner } = checked ??= scope.layer.definingIn(scope, check);
    return inner.body!.finish({ kind: "return", value });
  };
  // An array may take its length from its initialiser.
  const declared = early?.declared ?? (declaration.type.kind === "array" ? check().declared : { ...written!, isConst });
  const isConstexpr = declaration.modifiers.has("constexpr");
  const startsAt = isConstexpr || declaration.at.file === ENGINE_FILE ? undefined : declaration.at;
  return {
    kind: "global",
    name,
    declared,
    index: scope.checker.newGlobalIndex(scope),
    initializer,
    isConstexpr,
    startsAt,
  };
}

function defineEnum(outer: Scope, declaration: EnumDeclaration): EnumType {
  const enums = outer.enums ??= new Map<EnumDeclaration, EnumType>();
  const known = enums.get(declaration);
  if (known) return known;
  outer.checker.files.need(declaration.at);

  const fixed = declaration.underlying && requireKnown(resolveDeclared(outer, declaration.underlying).type);
  if (fixed?.kind === "bool") throw unsupported("an enum based on bool; uint8 works", declaration.at);
  if (fixed && fixed.kind !== "integer") {
    throw new CppError("type", "An enum's underlying type must be an integer type.", declaration.at);
  }
  const scope = outer.child();
  const name = scope.name = declaration.name;
  const id = outer.checker.newId();
  const type: EnumType = {
    kind: "enum",
    name,
    id,
    declaration,
    scope,
    underlying: fixed ?? INT32,
    enumerators: new Map(),
  };
  enums.set(declaration, type);

  const values = new Map<string, bigint>();
  const fits = (value: bigint, { bits, signed } = type.underlying): boolean =>
    value === (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
  let least = 0n;
  let most = 0n;
  const held = (value: bigint): number | bigint => type.underlying.bits === 64 ? value : Number(value);
  try {
    let next = 0n;
    for (const { at, value: tokens } of declaration.enumerators ?? []) {
      if (tokens) {
        const given = evaluateConstant(scope, tokens);
        const { kind } = representation(given.type);
        if (kind !== "integer" && kind !== "bool") {
          throw new CppError("type", "An enumerator's value must be an integer.", at);
        }
        next = BigInt(given.value as number | bigint | boolean);
      }
      if (values.has(at.text)) throw new CppError("type", `${name} already has '${at.text}'.`, at);
      values.set(at.text, next);
      if (!fixed && !declaration.isScoped) {
        if (next < least) least = next;
        if (next > most) most = next;
        type.underlying = [INT32, UINT32, INT64].find((wide) => fits(least, wide) && fits(most, wide)) ?? UINT64;
      }
      if (!fits(next)) throw new CppError("type", `${next} does not fit in ${type.underlying.name}.`, at);
      // Until the closing brace, enumerators are plain integers.
      scope.entities.set(at.text, { kind: "constant", type: type.underlying, value: held(next++) });
    }
  } catch (error) {
    enums.delete(declaration);
    throw error;
  }
  for (const [enumerator, value] of values) {
    type.enumerators.set(enumerator, held(value));
    scope.entities.set(enumerator, { kind: "constant", type, value: held(value) });
  }
  return type;
}
