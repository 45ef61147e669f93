/**
 * Makes objects and arrays: by a constructor, from braces, or by default. Every class that is constructed is noted, so
 * that virtual calls reach its overrides.
 */
import { type Location, mismatch, UnknownNameError } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import { withInnerBraces } from "./brace_elision.ts";
import { buildArguments } from "./calls.ts";
import {
  asValue,
  classDistance,
  type Conversion,
  convertImplicitly,
  convertScalar,
  findConversion,
  findDirectConversion,
  RANK,
} from "./conversions.ts";
import { type Field, hasModifier, type Overload } from "./entities.ts";
import { ownOverloads } from "./functions.ts";
import { initializeMember } from "./initialization.ts";
import { type Argument, type BracedList, type Expr, mayMoveFrom } from "./ir.ts";
import { forbidNarrowing } from "./narrowing.ts";
import { opaque, requireUsable } from "./opaque.ts";
import { zeroOf } from "./operators.ts";
import { type Candidate, type Match, noMatchError, resolveOverload } from "./overloads.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { isCompilerDeclared } from "./special_members.ts";
import { adopt, needsDestruction, temporary } from "./temporaries.ts";
import { isOpenEnded, type Type, typeName } from "./types.ts";
import { checkOverrides } from "./virtuals.ts";

interface ConstructionOptions {
  readonly isBraced?: boolean;
  readonly at: Location;
  /** Set for direct initialisation, which may use `explicit` constructors. */
  readonly isExplicit?: boolean;
  /** This is itself an implicit conversion, so its argument may not use another. */
  readonly isConversion?: boolean;
}

function constructorCandidates(record: RecordType, values: readonly Argument[], isExplicit?: boolean): Candidate[] {
  return ownOverloads(record, CONSTRUCTOR).filter((overload) => isExplicit || !hasModifier(overload, "explicit"))
    .map((overload) => ({ overload, self: undefined, arguments: values }));
}

/** Notes that objects of this class exist, and checks what must hold for any such class. */
export function requireConstructible(scope: Scope, record: RecordType): void {
  scope.checker.noteUse(() => requireConstructible(record.scope, record));
  if (scope.checker.isConstructed(record)) return;
  const isStrict = scope.checker.host.leniencyOf(undefined) === "refuse";
  for (let ancestor: RecordType | undefined = record; ancestor; ancestor = ancestor.base) {
    if (ancestor.missing && (isStrict || !(ancestor.missing instanceof UnknownNameError))) throw ancestor.missing;
    if (!ancestor.isEngine) checkOverrides(ancestor, isStrict);
  }
  record.requireLayout();
  for (const { members, scope: inner } of record.lineage()) {
    for (const member of members) if (member.kind === "staticAssert") inner.checker.queueAssertion(inner, member);
  }
  scope.checker.noteConstructed(record);
}

function buildConstruction(scope: Scope, record: RecordType, match: Match, at: Location): Expr {
  const { callee } = match;
  requireConstructible(scope, record);
  for (const { declared: { type } } of record.isEngine ? record.fields : []) {
    if (type.kind !== "list" || !needsDestruction(type.element)) continue;
    throw unsupported(`${typeName(type.element)} inside engine containers, as it has a destructor`, at);
  }
  const values = buildArguments(scope, match, at);
  if (hasModifier(callee, "default") && values.length === 1) {
    return temporary(scope, { kind: "copy", operand: values[0], moves: mayMoveFrom(values[0]), type: record, at });
  }
  scope.checker.reach(callee, bodyOf(scope).blame(at));
  if (callee.owner === record) {
    return temporary(scope, { kind: "construct", callee, arguments: values, type: record, at });
  }
  // An inherited constructor builds the base; the class's own members take their defaults.
  const base: Expr = { kind: "construct", callee, arguments: values, type: callee.owner!, at };
  return buildMemberwise(scope, record, base, new Map(), at);
}

/** Makes `record` from its `base` and the `given` members. The others take their defaults. */
function buildMemberwise(
  scope: Scope,
  record: RecordType,
  base: Expr | undefined,
  given: ReadonlyMap<Field, Conversion>,
  at: Location,
): Expr {
  const body = bodyOf(scope);
  const outerSelf = body.self;
  const selfSlot = body.newSlot();
  const byDefault = (field: Field): Expr => {
    body.self = { kind: "local", slot: selfSlot, name: "this", type: record, lvalue: true, at };
    try {
      return scope.checker.budget.defining(at, () => initializeMember(scope, field));
    } finally {
      body.self = outerSelf;
    }
  };
  const fields = record.fields.slice(base?.type.kind === "record" ? base.type.fields.length : 0);
  const items = fields.map((field) => adopt(given.get(field)?.apply() ?? byDefault(field)));
  return temporary(scope, { kind: "aggregate", filler: base, items, selfSlot, type: record, at });
}

export function findConstruction(
  scope: Scope,
  record: RecordType,
  values: readonly Argument[],
  { at, isExplicit, isConversion, isBraced }: ConstructionOptions,
): Conversion | undefined {
  const [only] = values;
  if (values.length === 1 && only.kind !== "braced" && only.type === record && !only.lvalue) {
    return {
      rank: RANK.exact,
      apply: () => only,
    };
  }
  const isCopy = values.length === 1 && only.kind !== "braced" && only.type.kind === "record" &&
    only.type.derivesFrom(record);
  const candidates = constructorCandidates(record, values, isExplicit);
  const match = resolveOverload(scope, candidates, { at, forbidUserConversions: isConversion || isCopy });
  if (!match) return undefined;
  // The engine may have a constructor that fits better than the stand-in's.
  const conversions = !isBraced || match.callee.owner!.isEngine
    ? match.conversions
    : match.conversions.map((conversion, index) => {
      const type = match.callee.parameters.at(index)?.declared.type;
      return type ? forbidNarrowing(scope, values[index], type, conversion)! : conversion;
    });
  return { rank: RANK.user, apply: () => buildConstruction(scope, record, { ...match, conversions }, at) };
}

/** Whether braces fill `record` member by member, as they do a C++ aggregate. */
export function isPlainData(record: RecordType): boolean {
  return ownOverloads(record, CONSTRUCTOR).every(isCompilerDeclared) && (record.base?.fields.length ?? 0) === 0 &&
    record.fields.every(({ declaration }) => declaration.access === "public");
}

function findMemberwise(scope: Scope, record: RecordType, list: BracedList, mayNarrow = false): Conversion | undefined {
  const given = new Map<Field, Conversion>();
  let next = 0;
  for (const [index, item] of list.items.entries()) {
    const designator = list.designators[index];
    const position = designator ? record.fields.findIndex(({ name }) => name === designator) : next;
    const field = position >= next ? record.fields.at(position) : undefined;
    const conversion = field && findConversion(scope, item, field.declared);
    if (!conversion) return undefined;
    given.set(field, mayNarrow ? conversion : forbidNarrowing(scope, item, field.declared.type, conversion)!);
    next = position + 1;
  }
  const apply = (): Expr => {
    requireConstructible(scope, record);
    const base = record.base && adopt(defaultValue(scope, record.base, list.at));
    return buildMemberwise(scope, record, base, given, list.at);
  };
  return { rank: RANK.user, apply };
}

function takesList(overload: Overload): boolean {
  return overload.kind === "function" && overload.parameters.length === 1 &&
    overload.parameters[0].declared.type.kind === "list";
}

function findBracedRecord(
  scope: Scope,
  list: BracedList,
  record: RecordType,
  isExplicit: boolean,
): Conversion | undefined {
  const { items, at } = list;
  const [only] = items;
  const isCopy = items.length === 1 && only.kind !== "braced" && classDistance(only.type, record) !== undefined;
  if (items.length > 0 && !isCopy) {
    const startsWithBase = record.base &&
      (record.base.fields.length > 0 || only.kind === "braced" && only.items.length === 0);
    if (startsWithBase && !record.isEngine && ownOverloads(record, CONSTRUCTOR).every(isCompilerDeclared)) {
      const apply = (): never => {
        throw unsupported("filling a derived struct from braces; give it a constructor", at);
      };
      return { rank: RANK.user, apply };
    }
    if (isPlainData(record)) {
      const memberwise = findMemberwise(scope, record, withInnerBraces(scope, list, record));
      // Unreal's struct may have constructors that its stand-in lacks, and then one value converts to it.
      const isOneValue = record.isEngine && items.length === 1 && only.kind !== "braced";
      return memberwise ?? (isOneValue ? findConversion(scope, only, { type: record }) : undefined);
    }
    const candidates = constructorCandidates(record, [list], isExplicit).filter(({ overload }) => takesList(overload));
    const match = resolveOverload(scope, candidates, { at });
    if (match) return { rank: RANK.user, apply: () => buildConstruction(scope, record, match, at) };
  }
  // `{{...}}` must not become a copy of a value made from the inner braces, again and again.
  if (list.designators.some(Boolean) || (items.length === 1 && only.kind === "braced")) return undefined;
  const construction = findConstruction(scope, record, items, { isBraced: true, at, isExplicit });
  return construction && { ...construction, rank: RANK.user };
}

export function findBracedConversion(
  scope: Scope,
  list: BracedList,
  type: Type,
  isExplicit: boolean,
): Conversion | undefined {
  const { items, at } = type.kind === "array" ? withInnerBraces(scope, list, type) : list;
  if (type.kind === "record") return findBracedRecord(scope, list, type, isExplicit);
  if (type.kind === "array" || type.kind === "list") {
    const conversions = items.map((item) =>
      forbidNarrowing(scope, item, type.element, findConversion(scope, item, { type: type.element }))
    );
    if (conversions.includes(undefined) || (type.kind === "array" && items.length > type.length)) return undefined;
    const apply = (): Expr => {
      const filler = type.kind === "array" && items.length < type.length
        ? adopt(defaultValue(scope, type.element, at))
        : undefined;
      return {
        kind: "aggregate",
        items: conversions.map((conversion) => adopt(conversion!.apply())),
        filler,
        type,
        at,
      };
    };
    return { rank: conversions.reduce((worst, conversion) => Math.max(worst, conversion!.rank), 0), apply };
  }
  if (items.length === 0) return { rank: RANK.exact, apply: () => zeroOf(type, at) };
  const [only] = items;
  if (items.length > 1 || only.kind === "braced") return undefined;
  if (
    isExplicit && type.kind === "enum" && only.type.kind === "integer" &&
    (type.declaration.underlying || type.declaration.isScoped)
  ) {
    return forbidNarrowing(scope, only, type.underlying, {
      rank: RANK.conversion,
      apply: () => convertScalar(only, type),
    });
  }
  return forbidNarrowing(
    scope,
    only,
    type,
    isExplicit ? findDirectConversion(scope, only, type) : findConversion(scope, only, { type }),
  );
}

/** `Type{...}`. */
export function convertBraced(scope: Scope, list: BracedList, type: Type): Expr {
  if (requireUsable(scope, type).kind === "unknown") return opaque(type, [list], list.at);
  const conversion = findBracedConversion(scope, list, type, true);
  if (conversion) return asValue(conversion.apply());
  if (type.kind === "record" && !isPlainData(type)) return construct(scope, type, list.items, list.at);
  throw mismatch(
    isOpenEnded(type),
    `These braces do not make a ${typeName(type)}. Check the number and the types of the values.`,
    list.at,
  );
}

/** `Record(arguments)`. */
export function construct(scope: Scope, record: RecordType, values: readonly Argument[], at: Location): Expr {
  const [only] = values;
  const construction = findConstruction(scope, record, values, { at, isExplicit: true }) ??
    (values.length === 1 && only.kind !== "braced" ? findDirectConversion(scope, only, record) : undefined) ??
    (isPlainData(record)
      ? findMemberwise(scope, record, { kind: "braced", items: values, designators: [], at }, true)
      : undefined);
  if (construction) return construction.apply();
  if (record.missing) throw record.missing;
  if (record.base && !record.isEngine && ownOverloads(record, CONSTRUCTOR).every(isCompilerDeclared)) {
    throw unsupported("filling a derived struct from a list of values; give it a constructor", at);
  }
  throw noMatchError(scope, constructorCandidates(record, values, true), { at });
}

/** What a variable with no initialiser starts as. Where C++ leaves garbage, RepLab has zero. */
export function defaultValue(scope: Scope, type: Type, at: Location): Expr {
  if (type.kind === "record") return construct(scope, type, [], at);
  if (type.kind !== "array" && type.kind !== "list") return zeroOf(type, at);
  if (type.element.kind === "unknown") {
    return { kind: "aggregate", items: [], filler: zeroOf(type.element, at), type, at };
  }
  return convertImplicitly(scope, { kind: "braced", items: [], designators: [], at }, { type });
}
