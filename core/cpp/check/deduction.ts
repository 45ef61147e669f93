/**
 * Deduces template arguments and `auto`, by matching a written pattern such as `TArray<T>&` against a type. A type
 * parameter that occurs twice must be deduced alike both times.
 */
import {
  FUNCTION_POINTER,
  METHOD_POINTER,
  type TemplateArgumentSyntax,
  type TemplateParameter,
  type TypeSyntax,
} from "../syntax/tree.ts";
import type { Overload, TemplateArgument } from "./entities.ts";
import { type Expr, isPersistent } from "./ir.ts";
import { argumentsKey } from "./templates.ts";
import { CHAR, type Declared, INT32, pointerTo } from "./types.ts";

export type Binding = TemplateArgument | { readonly kind: "pack"; readonly items: readonly TemplateArgument[] };
export type Bindings = Map<string, Binding>;

export interface Deduction {
  /** The parameters that are still open. */
  readonly parameters: readonly Pick<TemplateParameter, "name">[];
  readonly bindings: Bindings;
}

export function mentionedNames(syntax: TypeSyntax): string[] {
  switch (syntax.kind) {
    case "auto":
      return ["auto"];
    case "pointer":
    case "reference":
      return mentionedNames(syntax.target);
    case "array":
      return [...mentionedNames(syntax.element), syntax.length.tokens[syntax.length.start].text];
    case "named":
      return [...syntax.name.qualifiers, syntax.name.last].flatMap((part) => [
        part.text,
        ...(part.templateArguments ?? []).flatMap((inner) => inner.kind === "type" ? mentionedNames(inner.type) : []),
      ]);
    default:
      return [];
  }
}

function mentions(syntax: TypeSyntax, name: string): boolean {
  if (syntax.kind === "pointer" || syntax.kind === "reference") return mentions(syntax.target, name);
  if (syntax.kind !== "named" || syntax.name.qualifiers.length > 0) return mentionedNames(syntax).includes(name);
  const { text, templateArguments = [] } = syntax.name.last;
  return text === name || templateArguments.some((inner) => inner.kind === "type" && mentions(inner.type, name));
}

/** Equal for two patterns that differ only in the names of their `parameters`. */
export function patternKey(syntax: TypeSyntax, parameters: readonly TemplateParameter[]): string {
  const prefix = syntax.isConst ? "const " : "";
  if (syntax.kind === "pointer") return `${prefix}*${patternKey(syntax.target, parameters)}`;
  if (syntax.kind === "reference") return `${syntax.rvalue ? "&&" : "&"}${patternKey(syntax.target, parameters)}`;
  if (syntax.kind === "builtin") return prefix + syntax.name;
  const names = parameters.map(({ name }) => name);
  const keyOf = (name: string): string => names.includes(name) ? `${names.indexOf(name)}` : name;
  if (syntax.kind !== "named") return prefix + mentionedNames(syntax).map(keyOf).join(" ");
  const argumentKey = (argument: TemplateArgumentSyntax): string => {
    if (argument.kind === "type") return patternKey(argument.type, parameters);
    const { tokens, start, end } = argument.tokens;
    return tokens.slice(start, end).map(({ text }) => keyOf(text)).join("");
  };
  return prefix + [...syntax.name.qualifiers, syntax.name.last]
    .map(({ text, templateArguments }) =>
      keyOf(text) + (templateArguments ? `<${templateArguments.map(argumentKey)}>` : "")
    )
    .join(" ");
}

/** A score for how specific a pattern is. Comparing scores approximates C++'s partial ordering of templates. */
export function patternDetail(pattern: TemplateArgumentSyntax, parameters: readonly TemplateParameter[]): number {
  if (pattern.kind === "value") return 1;
  const { type } = pattern;
  const inner = (part: TypeSyntax): number => patternDetail({ kind: "type", type: part }, parameters);
  const own = Number(type.isConst === true) - (pattern.expands ? 0.5 : 0);
  if (type.kind === "pointer" || type.kind === "reference") return own + 1 + inner(type.target);
  if (type.kind === "array") return own + 1 + inner(type.element);
  if (type.kind !== "named") return own + 1;
  if (parameters.some(({ name }) => name === type.name.last.text)) return own;
  return (type.name.last.templateArguments ?? []).reduce((sum, part) => sum + patternDetail(part, parameters), own + 1);
}

function openName(syntax: TypeSyntax, { parameters }: Deduction): string | undefined {
  const name = syntax.kind === "auto"
    ? "auto"
    : syntax.kind === "named" && !syntax.name.qualifiers[0] && syntax.name.last.text;
  return parameters.find((parameter) => parameter.name === name)?.name;
}

function bind(name: string, value: TemplateArgument, { bindings }: Deduction): boolean {
  const earlier = bindings.get(name);
  if (earlier) return earlier.kind !== "pack" && argumentsKey([earlier]) === argumentsKey([value]);
  bindings.set(name, value);
  return true;
}

/** Matches a pattern such as `TArray<T>&` against a type. Parts that name no open parameter always match. */
function deduceType(pattern: TypeSyntax, actual: Declared, deduction: Deduction): boolean {
  const name = openName(pattern, deduction);
  if (name) {
    return bind(name, { kind: "type", declared: pattern.isConst ? { ...actual, isConst: false } : actual }, deduction);
  }
  if (!deduction.parameters.some(({ name }) => mentions(pattern, name))) return true;
  const { type } = actual;
  switch (pattern.kind) {
    case "reference":
      return deduceType(pattern.target, { type, isConst: actual.isConst }, deduction);
    case "pointer":
      if (type.kind === "text") return deduceType(pattern.target, { type: CHAR, isConst: true }, deduction);
      return type.kind === "pointer" &&
        deduceType(pattern.target, { type: type.target, isConst: type.targetIsConst }, deduction);
    case "array": {
      if (type.kind !== "array") return false;
      const length = deduction.parameters.find((open) =>
        open.name === pattern.length.tokens[pattern.length.start].text
      );
      return deduceType(pattern.element, { type: type.element, isConst: actual.isConst }, deduction) &&
        (!length || bind(length.name, { kind: "constant", type: INT32, value: type.length }, deduction));
    }
    case "named": {
      const { text, templateArguments } = pattern.name.last;
      if (!templateArguments) return true;
      if (type.kind === "function" && (text === FUNCTION_POINTER || text === METHOD_POINTER)) {
        return deduceFromFunction(templateArguments, type.overloads, text === METHOD_POINTER, deduction);
      }
      if (type.kind === "list" && text === "__list") {
        return deduceArguments(templateArguments, [{ kind: "type", declared: { type: type.element } }], deduction);
      }
      const instance = type.kind === "record" ? type.lineage().find((record) => record.plainName === text) : undefined;
      return instance !== undefined && deduceArguments(templateArguments, instance.templateArguments, deduction);
    }
    default:
      return true;
  }
}

/** Deduces from a function's result and parameters. An overloaded name matches without deducing anything. */
function deduceFromFunction(
  patterns: readonly TemplateArgumentSyntax[],
  [only, other]: readonly Overload[],
  isMethod: boolean,
  deduction: Deduction,
): boolean {
  if (other || only.kind !== "function" || !only.result) return true;
  const owner = isMethod && only.owner ? [{ type: only.owner, isConst: only.declaration.modifiers.has("const") }] : [];
  const types = [only.result, ...owner, ...only.parameters.map(({ declared }) => declared)];
  return deduceArguments(patterns, types.map((declared) => ({ kind: "type", declared })), deduction);
}

export function deduceArguments(
  patterns: readonly TemplateArgumentSyntax[],
  actuals: readonly TemplateArgument[],
  deduction: Deduction,
): boolean {
  return patterns.every((pattern, index) => {
    if (pattern.kind === "value") return true;
    const name = openName(pattern.type, deduction);
    if (name && pattern.expands) return deduction.bindings.set(name, { kind: "pack", items: actuals.slice(index) });
    const actual = actuals.at(index);
    if (actual?.kind === "type") {
      // A reference is never const, so it does not match `const T`.
      return !(name && pattern.type.isConst && actual.declared.reference) &&
        deduceType(pattern.type, actual.declared, deduction);
    }
    return actual !== undefined && (!name || bind(name, actual, deduction));
  });
}

/** Deduces from a function argument or an initialiser, with the adjustments that C++ makes there. */
export function deduceFromValue(pattern: TypeSyntax, value: Expr, deduction: Deduction): boolean {
  const { type, isConst } = value;
  if (pattern.kind !== "reference") {
    return deduceType(pattern, { type: type.kind === "array" ? pointerTo(type.element, isConst) : type }, deduction);
  }
  const forwards = pattern.rvalue && !pattern.target.isConst && isPersistent(value) &&
    openName(pattern.target, deduction);
  return deduceType(pattern.target, {
    type,
    isConst: isConst && value.lvalue,
    reference: forwards ? "lvalue" : undefined,
  }, deduction);
}
