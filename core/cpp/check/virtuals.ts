/**
 * Virtual functions: which functions are virtual, which override runs for a class, and whether a class is abstract.
 * There are no virtual tables: an override is found by its signature among the class's ancestors.
 */
import { CppError, diagnostic, type Location, mismatch } from "../diagnostics.ts";
import { DESTRUCTOR, type FunctionDeclaration } from "../syntax/tree.ts";
import { type FunctionEntity, functionName } from "./entities.ts";
import { ownOverloads } from "./functions.ts";
import type { RecordType } from "./record_type.ts";
import { signatureOf } from "./signatures.ts";
import { type Declared, declaredName, isOpenEnded, sameType, type Type } from "./types.ts";

function findMatching(records: readonly RecordType[], entity: FunctionEntity): FunctionEntity[] {
  const matches: FunctionEntity[] = [];
  for (const record of records) {
    for (const other of ownOverloads(record, entity.name)) {
      if (other.kind === "function" && (other === entity || signatureOf(other) === signatureOf(entity))) {
        matches.push(other);
      }
    }
  }
  return matches;
}

export function isVirtual(entity: FunctionEntity): boolean {
  if (!entity.owner || entity.name.startsWith("(") || entity.templateArguments) return false;
  return entity.isVirtual ??= findMatching(entity.owner.lineage(), entity)
    .some(({ declaration }) => declaration.modifiers.has("virtual"));
}

/** What a virtual call of `entity` runs on an object of class `record`. */
export function findOverride(record: RecordType, entity: FunctionEntity): FunctionEntity {
  // With several bases, the override may come later in the lineage than the function it overrides.
  const matches = findMatching(record.lineage(), entity).filter(({ owner }) => owner!.derivesFrom(entity.owner!));
  const isOverridden = ({ owner }: FunctionEntity): boolean =>
    matches.some((other) => other.owner !== owner && other.owner!.derivesFrom(owner!));
  const override = matches.find((match) => !isOverridden(match)) ?? entity;
  if (override !== entity && isVirtual(entity)) requireValidOverride(override, entity);
  return override;
}

/** The class that a pointer or a reference leads to. */
function classBehind({ type, reference }: Declared): Type | undefined {
  const target = type.kind === "pointer" && !reference ? type.target : reference && type;
  return target?.kind === "record" || target?.kind === "unknown" ? target : undefined;
}

function leadsToConst({ type, reference, isConst }: Declared): boolean {
  return reference ? isConst === true : type.kind === "pointer" && type.targetIsConst;
}

/** An override is not static, and returns the same type, or a pointer or reference to a class derived from it. */
function requireValidOverride(override: FunctionEntity, original: FunctionEntity): void {
  if (override.declaration.modifiers.has("static")) {
    const message = `${describeSignature(original)} is virtual, so this cannot be static.`;
    throw mismatch(original.owner!.isEngine, message, override.declaration.at);
  }
  const [given, wanted] = [override.result, original.result];
  if (!given || !wanted || given.type.kind === "unknown" || wanted.type.kind === "unknown") return;
  const addsConst = leadsToConst(given) && !leadsToConst(wanted) && !original.owner!.isEngine;
  if (given.reference === wanted.reference && !addsConst) {
    if (sameType(given.type, wanted.type)) return;
    const [derived, base] = [classBehind(given), classBehind(wanted)];
    const mayDerive = derived?.kind !== "record" || base?.kind !== "record" || derived.derivesFrom(base) ||
      derived.lineage().some(({ missing }) => missing) || base.missing;
    if (derived && base && mayDerive) return;
  }
  const message = `${functionName(override)} returns ${declaredName(given)}, but it overrides ${
    functionName(original)
  }, which returns ${declaredName(wanted)}.`;
  throw mismatch(original.owner!.isEngine, message, override.declaration.at);
}

/** Checks a member against the functions of the user's bases that it overrides, whether or not anything calls it. */
function checkAgainstOverridden(record: RecordType, member: FunctionDeclaration): void {
  const name = member.name.last.text;
  const ancestors = record.lineage().filter((ancestor) =>
    ancestor !== record && !ancestor.isEngine && ancestor.scope.indexes[0].byName.has(name)
  );
  const isFinal = member.modifiers.has("final");
  if ((ancestors.length === 0 && !isFinal) || name.startsWith("(")) return;
  const entity = ownOverloads(record, name).find(({ declaration }) => declaration === member);
  if (entity?.kind !== "function") return;
  if (isFinal && !isVirtual(entity) && !isOpenEnded(record) && !member.modifiers.has("override")) {
    throw new CppError("type", `${describeSignature(entity)} is marked final, but is not virtual.`, member.at);
  }
  for (const original of findMatching(ancestors, entity).filter(isVirtual)) {
    if (original.declaration.modifiers.has("final")) {
      throw new CppError("type", `${describeSignature(original)} is final, so it cannot be overridden.`, member.at);
    }
    requireValidOverride(entity, original);
  }
}

export function requireConcrete(type: Type, at: Location): void {
  if (type.kind !== "record") return;
  for (const ancestor of type.lineage()) {
    for (const member of ancestor.members) {
      if (member.kind !== "function" || !member.modifiers.has("pure")) continue;
      const entity = ownOverloads(ancestor, member.name.last.text).find(({ declaration }) => declaration === member);
      if (entity?.kind !== "function" || findOverride(type, entity) !== entity) continue;
      if (entity.name === DESTRUCTOR && ancestor !== type) continue;
      throw new CppError(
        "type",
        `${type.name} is abstract, so none can be made. Override ${describeSignature(entity)}.`,
        at,
      );
    }
  }
}

export function describeSignature(entity: FunctionEntity): string {
  const parameters = entity.parameters.map(({ declared }) => declaredName(declared)).join(", ");
  const rest = entity.declaration.isVariadic ? ", ..." : "";
  return `${functionName(entity)}(${parameters}${rest})${entity.declaration.modifiers.has("const") ? " const" : ""}`;
}

/**
 * Reports each `override` that overrides nothing, which would silently never be called. Names that only the real
 * engine's base may have are left to the host.
 */
export function checkOverrides(record: RecordType, isStrict: boolean): void {
  const ancestors = record.lineage().slice(1);
  for (const member of record.members) {
    if (member.kind !== "function") continue;
    checkAgainstOverridden(record, member);
    if (!member.modifiers.has("override") || member.name.last.text === DESTRUCTOR) continue;
    const name = member.name.last.text;
    const inherited = ancestors.flatMap((ancestor) => ownOverloads(ancestor, name));
    if (inherited.length === 0 && ancestors.some((ancestor) => ancestor.isEngine || ancestor.missing)) continue;
    const entity = ownOverloads(record, name).find(({ declaration }) => declaration === member);
    if (entity?.kind !== "function" || findMatching(ancestors, entity).some(isVirtual)) continue;
    if (entity.parameters.some(({ declared }) => declared.type.kind === "unknown")) continue;
    const nearest = inherited.find((other) => other.kind === "function");
    const hint = nearest ? ` The base class has ${describeSignature(nearest)}.` : "";
    const message = `${describeSignature(entity)} is marked override, but overrides nothing.${hint}`;
    // The engine's version may have another form of the function.
    const mayBeValid = inherited.some(({ owner }) => owner?.isEngine) || ancestors.some(({ missing }) => missing);
    if (isStrict || !mayBeValid) throw new CppError("type", message, member.at);
    record.scope.checker.report(diagnostic("warning", "never-called", `${message} RepLab never calls it.`, member.at));
  }
}
