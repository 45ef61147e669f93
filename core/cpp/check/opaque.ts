/**
 * Opaque expressions, which use a name or a type that nothing declares. They take any member, call or operator. A call
 * of one is dropped, though its arguments run, and it gives a warning if it may have changed what the run shows.
 */
import { type CppError, type Location, UnknownNameError } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { type ExpressionSyntax, type NameSyntax, spell } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import type { Entity } from "./entities.ts";
import { checkArguments, classifier } from "./expressions.ts";
import type { Argument, Expr, ExprOf, Notice, WrittenCode } from "./ir.ts";
import { resolveMember, resolveName } from "./name_resolution.ts";
import type { Scope } from "./scope.ts";
import { isArithmetic, requireKnown, type Type, type UnknownType } from "./types.ts";
import { refusedNameError } from "./unknown_names.ts";

export type Opaque = Expr & { readonly type: UnknownType };

export function isOpaque(value: Argument): value is Opaque {
  return value.kind !== "braced" && value.type.kind === "unknown";
}

/** Whether code here may use a value of this type. A type that is refused, and not just undeclared, never qualifies. */
export function allowsOpaque(scope: Scope, { error }: Pick<UnknownType, "error">): boolean {
  const leniency = scope.body?.leniency;
  return (leniency === "assume" || leniency === "skip") && error instanceof UnknownNameError;
}

/** Throws the error of an unknown type, unless it may be opaque here. */
export function requireUsable(scope: Scope, type: Type): Type {
  const inner = type.kind === "array" || type.kind === "list" ? type.element : type;
  if (inner.kind !== "unknown" && inner !== type) requireUsable(scope, inner);
  else if (inner.kind === "unknown" && !allowsOpaque(scope, inner)) requireKnown(inner);
  return type;
}

/**
 * What `name` means, as a member of `object` if that is given. For an undeclared name, the type of its opaque value.
 */
export function resolveOrAssume(scope: Scope, name: NameSyntax, object?: Expr): Entity | UnknownType {
  const holder = object?.type;
  const opaqueType = (error: CppError, owners: readonly string[]): UnknownType => {
    const refusal = refusedNameError(scope, name.last, owners);
    if (refusal) throw refusal;
    const label = object && isOpaque(object) ? `${labelOf(object)}.${spell(name)}` : spell(name);
    return { kind: "unknown", name: label, error, source: { name: name.last.text, owners } };
  };
  if (holder?.kind === "unknown") return opaqueType(holder.error, holder.source ? [] : [holder.name]);
  try {
    return holder?.kind === "record" ? resolveMember(scope, holder, name) : resolveName(scope, name);
  } catch (error) {
    if (!(error instanceof UnknownNameError) || !allowsOpaque(scope, { error })) throw error;
    return opaqueType(error, [...name.qualifiers.slice(-1).map(({ text }) => text), ...error.owners]);
  }
}

/** What must still run of a value that is thrown away. Of a chain of unknown calls, only the last gets a note. */
export function effectsOf(value: Argument): readonly Expr[] {
  if (value.kind === "braced") return value.items.flatMap(effectsOf);
  if (value.kind === "local" || value.kind === "global" || value.kind === "constant") return [];
  if (value.kind === "dereference" && isOpaque(value)) return effectsOf(value.operand);
  const isSilent = value.kind === "assumed" && !value.value && !value.receiver && value.notice?.severity !== "warning";
  if (isSilent) return value.effects;
  return [value.kind === "assumed" && value.notice?.code === "skipped-call" ? { ...value, notice: undefined } : value];
}

export function opaque(
  type: Type,
  parts: readonly Argument[],
  at: Location,
  written: WrittenCode = { form: "operation", parts },
): ExprOf<"assumed"> {
  return { kind: "assumed", effects: parts.flatMap(effectsOf), written, type, at };
}

/** An undeclared name that is read, as a member of `object` if that is given. */
export function opaqueName(scope: Scope, type: UnknownType, object: Expr | undefined, at: Location): Expr {
  const written: WrittenCode = { form: "name", name: type.source?.name, parts: object ? [object] : [] };
  if (object?.kind !== "dereference" || isOpaque(object)) return opaque(type, written.parts, at, written);
  if (bodyOf(scope).leniency === "skip") return opaque(type, [object.operand], at, written);
  return { kind: "assumed", effects: [], receiver: object.operand, written, type, at };
}

/** What an opaque value is called in a message, and in a scenario's `assume`. */
export function labelOf(value: Expr): string {
  if (value.type.kind === "unknown" && value.type.source) return value.type.name;
  switch (value.kind) {
    case "local":
      return value.name;
    case "global":
      return value.variable.name;
    case "field":
      return value.field.name;
    case "call":
      return value.callee.name;
    case "dereference":
    case "address":
    case "convert":
      return labelOf(value.operand);
    default:
      return value.type.kind === "unknown" ? value.type.name : "this value";
  }
}

/** The variable or member that a call could write through this argument, followed by the members that contain it. */
function writablePlaces(value: Argument): Expr[] {
  if (value.kind === "braced") return [];
  if (value.kind === "address") return writablePlaces(value.operand);
  if (!value.lvalue || value.isConst) return [];
  const reference = value.kind === "dereference" ? value.operand : value;
  if (reference.kind === "local" && reference.boundTo) return writablePlaces(reference.boundTo);
  if (value.kind === "element") return writablePlaces(value.array);
  if (value.kind === "field") return [value, ...value.object.kind === "field" ? writablePlaces(value.object) : []];
  // An element that a container hands out.
  const call = value.kind === "dereference" ? value.operand : value;
  if (call.kind === "call" && call.callee.name === "operator[]" && call.self) return writablePlaces(call.self);
  return [value];
}

/** A sentence on how dropping a call may change what the run shows, or nothing. */
function riskOf(scope: Scope, type: UnknownType, object: Expr | undefined, values: readonly Argument[]): string {
  const { host } = scope.checker;
  if (type.source && host.isCosmetic(type.source.name, type.source.owners)) return "";
  const isValue = object?.type.kind === "record" && !host.isObjectClass(object.type);
  for (const place of [...isValue ? [object] : [], ...values].flatMap(writablePlaces)) {
    if (place.kind === "field" && host.isReplicated(place.field)) {
      return ` It was handed the replicated ${place.field.name}, which it may change, and which is taken to stay as it is.`;
    }
    if (place.kind === "local" && place.isBlank) return ` It may fill in ${place.name}, which is taken to stay blank.`;
  }
  for (const value of values) {
    if (value.kind === "braced") continue;
    const { type } = value;
    if (type.kind === "record" && type.plainName === "(lambda)") return " The lambda that it was handed never runs.";
    if (value.kind === "local" && type.kind === "pointer" && !type.targetIsConst && isArithmetic(type.target)) {
      return ` It may write through ${value.name}, whose target is taken to stay as it is.`;
    }
  }
  if (isValue && object.lvalue && !object.isConst) {
    return ` It may change ${labelOf(object)}, which is taken to stay as it is.`;
  }
  return "";
}

/** A call or an assignment that RepLab cannot carry out. Its parts still run. */
export function dropped(
  scope: Scope,
  type: UnknownType,
  target: Expr,
  at: Location,
  { object, values = [], written }: { object?: Expr; values?: readonly Argument[]; written?: readonly Argument[] },
): Expr {
  const { host } = scope.checker;
  if ([...object ? [object] : [], ...values].some((value) => value.kind !== "braced" && host.isArchive(value.type))) {
    throw unsupported(`handing an archive to ${type.name}, which it has no declaration of`, at);
  }
  const { error } = type;
  const slip = error instanceof UnknownNameError && error.code === "type" ? error.hint : "";
  const risk = riskOf(scope, type, object, values);
  if (risk && bodyOf(scope).leniency !== "assume") throw error;
  const skipped = `Skipped ${type.name}, which RepLab has no declaration of.`;
  const common = { name: type.name, error, at };
  const message = `${skipped}${slip}${risk} To give it an effect, declare it in the scenario's 'code'.`;
  const notice: Notice = risk || slip
    ? { ...common, severity: "warning", code: "assumed", message, risk }
    : { ...common, severity: "note", code: "skipped-call", message: skipped };
  const parts = [target, ...values, ...written ?? []];
  return { ...opaque(type, parts, at, { form: written ? "assignment" : "call", parts }), notice };
}

/** Checks the arguments of an undeclared function. Names of types are left out, as the function may be a macro. */
export function checkOpaqueArguments(scope: Scope, list: readonly ExpressionSyntax[]): Argument[] {
  const namesType = (syntax: ExpressionSyntax): boolean =>
    syntax.kind === "name" && classifier(scope)(syntax.name) === "type";
  return checkArguments(scope, list.filter((syntax) => !namesType(syntax)));
}
