/**
 * Decides what an opaque value becomes where it meets a known type: that type's zero, or the value that the scenario
 * gives. Each such assumption carries a `Notice`, which the run reports if it gets there.
 */
import { type Location, UnknownNameError } from "../diagnostics.ts";
import type { ExpressionSyntax, NameSyntax } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import { defaultValue } from "./construction.ts";
import { asReference, type Conversion, convertImplicitly, RANK } from "./conversions.ts";
import { checkTokens } from "./expressions.ts";
import type { Argument, Expr, Notice } from "./ir.ts";
import { allowsOpaque, effectsOf, isOpaque, labelOf, type Opaque, opaque, requireUsable } from "./opaque.ts";
import { checkBinary, checkUnary } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { type Declared, INT32, isArithmetic, type PointerType, type Type, typeName } from "./types.ts";

function describeZero(type: Type): string {
  if (type.kind === "record") return `${type.name}()`;
  if (type.kind === "enum") return `${type.name}(0)`;
  if (type.kind === "pointer" || type.kind === "null") return "nullptr";
  return type.kind === "bool" ? "false" : type.kind === "text" ? "empty text" : "0";
}

function warning(scope: Scope, notice: Omit<Notice, "severity" | "code">): Notice {
  const body = bodyOf(scope);
  if (body.leniency !== "assume") throw notice.error;
  body.assumptions.push({ ...notice, severity: "warning", code: "assumed" });
  return body.assumptions.at(-1)!;
}

/** The effects of `from`, with a warning that its value is assumed. `taken` words that value for the message. */
export function assumeThat(scope: Scope, from: Opaque, taken: string): Expr & { readonly kind: "assumed" } {
  const { type, at } = from;
  const name = labelOf(from);
  const lacking = type.source ? "it" : `its type, ${type.name}`;
  const hint = type.error instanceof UnknownNameError ? type.error.hint : "";
  // One warning tells of both the result and what the call may have written.
  const risk = from.kind === "assumed" ? from.notice?.risk : undefined;
  const effects = effectsOf(from.kind === "assumed" && risk !== undefined ? { ...from, notice: undefined } : from);
  const message = `${name} was taken as ${taken}, as RepLab has no declaration of ${lacking}.${hint}${risk ?? ""} ` +
    `To set another value, add this to the scenario: assume: { ${/(\w+::)?\w+$/.exec(name)?.[0] ?? name}: "..." }`;
  const notice = warning(scope, { name, message, error: type.error, at });
  return { kind: "assumed", effects, written: { form: "operation", parts: [from] }, notice, type, at };
}

/** `from` as a value of `type`: that type's default value, with a warning. */
export function meet(scope: Scope, from: Opaque, type: Type): Expr {
  return { ...assumeThat(scope, from, describeZero(type)), value: defaultValue(scope, type, from.at), type };
}

/** `value`, or zero if it is opaque. */
export function orZero(scope: Scope, value: Expr, type: Type = INT32): Expr {
  return isOpaque(value) ? meet(scope, value, type) : value;
}

/** The types that an opaque value never converts to. */
const NEVER_ASSUMED: ReadonlySet<Type["kind"]> = new Set(["list", "array", "function", "handle", "void"]);

/** The conversion for when `from` is opaque or `to` is an unknown type. Any known conversion ranks better. */
export function findOpaqueConversion(
  scope: Scope,
  from: Argument,
  to: Declared,
  allowUser: boolean,
): Conversion | undefined {
  const { type } = to;
  const passed = (value: Expr): Expr => to.reference ? asReference(value) : value;
  if (type.kind === "unknown") {
    if (!allowsOpaque(scope, type) || !(allowUser || isOpaque(from))) return undefined;
    if (!isOpaque(from)) return { rank: RANK.opaque, apply: () => passed(opaque(type, [from], from.at)) };
    const rank = from.type.name === type.name ? RANK.exact : RANK.conversion;
    return { rank, apply: () => passed(from.kind === "assumed" ? { ...from, type } : from) };
  }
  if (!isOpaque(from) || !allowsOpaque(scope, from.type) || NEVER_ASSUMED.has(type.kind)) {
    return undefined;
  }
  return { rank: RANK.opaque, apply: () => passed(meet(scope, from, type)) };
}

/** The conversion between pointers that may be related through a class whose bases RepLab does not know. */
export function findUncertainPointerConversion(scope: Scope, from: Expr, to: PointerType): Conversion | undefined {
  if (from.type.kind !== "pointer" || scope.body?.leniency !== "assume") return undefined;
  const source = from.type.target;
  const target = to.target;
  const error = source.kind === "record" && target.kind === "record"
    ? source.mayDeriveFrom(target)
    : [source, target].find((type) => type.kind === "unknown")?.error;
  if (!error || !allowsOpaque(scope, { error })) return undefined;
  const apply = (): Expr => {
    const { at } = from;
    if (source.kind === "unknown" && target.kind === "unknown") return { kind: "convert", operand: from, type: to, at };
    const message = `This ${typeName(from.type)} was taken as nullptr, as RepLab cannot tell whether it is a ${
      typeName(to)
    }. To settle it, declare the class in the scenario's 'code'.`;
    const notice = warning(scope, { name: labelOf(from), message, error, at });
    const keepsIf = source.kind === "record" && target.kind === "record" ? target.knownClass : null;
    return { kind: "assumed", effects: [], value: from, keepsIf, notice, type: to, at };
  };
  return { rank: RANK.opaque, apply };
}

/** The types that an opaque operand takes over from the other operand. */
const OPERAND_KINDS: ReadonlySet<Type["kind"]> = new Set([
  "bool",
  "integer",
  "float",
  "enum",
  "pointer",
  "null",
  "record",
]);

/** `left operator right`, where one is opaque. A product stays opaque, as the known side says little about its type. */
export function opaqueBinary(scope: Scope, operator: string, left: Expr, right: Expr, at: Location): Expr {
  const [unknown, other] = isOpaque(left) ? [left, right] : [right as Opaque, left];
  requireUsable(scope, unknown.type);
  const takesKnownType = /^([-+|^]|[<>]=?|[=!]=)$/.test(operator) &&
    OPERAND_KINDS.has(other.type.kind);
  if (takesKnownType || (/^(<<|>>)$/.test(operator) && isArithmetic(left.type))) {
    const type = other.type.kind === "pointer" && /^[-+]$/.test(operator) ? INT32 : other.type;
    return checkBinary(scope, operator, orZero(scope, left, type), orZero(scope, right, type), at);
  }
  if (scope.checker.host.isArchive(other.type)) throw unknown.type.error;
  const result = opaque(unknown.type, [left, right], unknown.at);
  return operator === "!=" ? checkUnary(scope, "!", result, at) : result;
}

function lastNameOf(syntax: ExpressionSyntax): NameSyntax | undefined {
  if (syntax.kind === "call") return lastNameOf(syntax.callee);
  return syntax.kind === "name" || syntax.kind === "member" ? syntax.name : undefined;
}

/** What the scenario's `assume` puts in the place of `original`, or else `original`. */
export function withGivenValue(scope: Scope, syntax: ExpressionSyntax, original: Opaque): Expr {
  const body = bodyOf(scope);
  const name = lastNameOf(syntax);
  if (!name || body.leniency !== "assume") return original;
  const { source, error } = original.type;
  scope.layer.gameContacts++;
  const record = original.kind === "field" ? original.field.owner : original.kind === "call" && original.callee.owner;
  const given = scope.checker.host.givenValue(name.last.text, record ? [record.name] : source?.owners ?? []);
  if (!given) return original;
  const value = body.checkingAs("refuse", () => {
    const written = checkTokens(scope, given.tokens);
    return convertImplicitly(scope, written, { type: written.type });
  });
  const { at } = original;
  const message = `${name.last.text} was taken as ${given.text}, as the scenario's 'assume' says.`;
  const notice: Notice = { severity: "note", code: "assumed", message, name: given.key, error, at };
  return { kind: "assumed", effects: effectsOf(original), value, notice, standsFor: original, type: value.type, at };
}

/** The opaque expression behind a given value, for uses that need a place or an object. */
export function withoutGivenValue(value: Expr): Expr {
  return value.kind === "assumed" && value.standsFor ? value.standsFor : value;
}

/**
 * Runs `check`, whose result is kept in `name`, so that a later fault on that name can be traced to its assumptions.
 */
export function storingIn<Result>(scope: Scope, name: string | undefined, check: () => Result): Result {
  const { assumptions } = bodyOf(scope);
  const first = assumptions.length;
  const result = check();
  for (let index = first; index < assumptions.length; index++) assumptions[index].storedIn ??= name;
  return result;
}

export function assignedName(target: ExpressionSyntax): string | undefined {
  return lastNameOf(target)?.last.text;
}
