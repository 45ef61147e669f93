/**
 * C++ types as the checker sees them, with their names, sizes and zero values. Numbers, enums and classes are compared
 * by identity; pointers and arrays are made afresh, so compare with `sameType`.
 */
import type { CppError } from "../diagnostics.ts";
import type { EnumDeclaration } from "../syntax/tree.ts";
import type { Value } from "../values.ts";
import type { Overload } from "./entities.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";

export interface IntegerType {
  readonly kind: "integer";
  readonly name: string;
  readonly bits: 8 | 16 | 32 | 64;
  readonly signed: boolean;
}

export interface FloatType {
  readonly kind: "float";
  readonly name: string;
  readonly bits: 32 | 64;
}

export interface EnumType {
  readonly kind: "enum";
  readonly name: string;
  readonly id: number;
  readonly declaration: EnumDeclaration;
  readonly scope: Scope;
  underlying: IntegerType;
  readonly enumerators: Map<string, number | bigint>;
}

export interface PointerType {
  readonly kind: "pointer";
  readonly target: Type;
  readonly targetIsConst: boolean;
}

/** A type that is missing or unsupported. It may be declared. A use of it is opaque, or else raises its error. */
export interface UnknownType {
  readonly kind: "unknown";
  readonly name: string;
  readonly error: CppError;
  /** For a template, the last name in its arguments, which tells overloads apart. */
  readonly lastArgument?: string;
  /** For the value of an undeclared name: that name, and the classes that may own it. */
  readonly source?: { readonly name: string; readonly owners: readonly string[] };
}

export type Type =
  | IntegerType
  | FloatType
  | EnumType
  | PointerType
  | RecordType
  /** `text` is `const TCHAR*`, held as a string. `handle` is the host's own data, which code can only pass along. */
  | { readonly kind: "void" | "bool" | "null" | "text" | "handle"; readonly name: string }
  | { readonly kind: "array"; readonly element: Type; readonly length: number }
  /** The growable storage behind the engine's containers. */
  | { readonly kind: "list"; readonly element: Type }
  /** Each function is its own type, so a call through `&AActor::Tick` is resolved where it is checked. */
  | { readonly kind: "function"; readonly name: string; readonly id: number; readonly overloads: readonly Overload[] }
  | UnknownType;

/** A type as a variable, a parameter or a result has it. */
export interface Declared {
  readonly type: Type;
  readonly isConst?: boolean;
  readonly reference?: "lvalue" | "rvalue";
}

function integer(name: string, bits: IntegerType["bits"], signed: boolean): IntegerType {
  return { kind: "integer", name, bits, signed };
}

export const VOID: Type = { kind: "void", name: "void" };
export const BOOL: Type = { kind: "bool", name: "bool" };
export const NULL: Type = { kind: "null", name: "nullptr" };
export const TEXT: Type = { kind: "text", name: "const TCHAR*" };
export const HANDLE: Type = { kind: "handle", name: "__handle" };
export const CHAR: IntegerType = integer("char", 8, true);
export const TCHAR: IntegerType = integer("TCHAR", 16, false);
export const INT32: IntegerType = integer("int32", 32, true);
export const UINT32: IntegerType = integer("uint32", 32, false);
export const INT64: IntegerType = integer("int64", 64, true);
export const UINT64: IntegerType = integer("uint64", 64, false);
export const FLOAT: FloatType = { kind: "float", name: "float", bits: 32 };
export const DOUBLE: FloatType = { kind: "float", name: "double", bits: 64 };

export const BUILTIN_TYPES: ReadonlyMap<string, Type> = new Map(
  [
    ...[VOID, BOOL, HANDLE, CHAR, TCHAR, INT32, UINT32, INT64, UINT64, FLOAT, DOUBLE],
    ...[integer("int8", 8, true), integer("uint8", 8, false), integer("int16", 16, true), integer("uint16", 16, false)],
  ].map((type) => [typeName(type), type]),
);

export function pointerTo(target: Type, targetIsConst = false): PointerType {
  return { kind: "pointer", target, targetIsConst };
}

/**
 * Whether values of `type` are held as `Slots`. Such a value has an identity, so a reference to it is the value itself.
 */
export function isAggregate(type: Type): boolean {
  return type.kind === "record" || type.kind === "array" || type.kind === "list";
}

export function isIntegral(type: Type): boolean {
  return type.kind === "integer" || type.kind === "bool" || (type.kind === "enum" && !type.declaration.isScoped);
}

export function isArithmetic(type: Type): boolean {
  return isIntegral(type) || type.kind === "float";
}

/** The type that values of `type` are held as: an enum's underlying type, or else `type`. */
export function representation(type: Type): Type {
  return type.kind === "enum" ? type.underlying : type;
}

export function sameType(first: Type, second: Type): boolean {
  if (first === second) return true;
  if (first.kind !== second.kind || first.kind === "record" || first.kind === "integer") return false;
  if (first.kind !== "pointer" || second.kind !== "pointer") return typeKey(first) === typeKey(second);
  return first.targetIsConst === second.targetIsConst && sameType(first.target, second.target);
}

function describe(type: Type, nameOf: (type: Extract<Type, { name: string }>) => string): string {
  switch (type.kind) {
    case "pointer":
      if (type.targetIsConst && type.target.kind === "pointer") return `${describe(type.target, nameOf)} const*`;
      return `${type.targetIsConst ? "const " : ""}${describe(type.target, nameOf)}*`;
    case "array":
      return `${describe(type.element, nameOf)}[${type.length}]`;
    case "list":
      return `a list of ${describe(type.element, nameOf)}`;
    default:
      return nameOf(type);
  }
}

export function typeName(type: Type): string {
  return describe(type, (named) => named.name);
}

/** A string that is equal for equal types, and only for those. */
export function typeKey(type: Type): string {
  return describe(type, (named) => "id" in named ? `#${named.id}` : named.name);
}

export function declaredName(declared: Declared, nameOf: (type: Type) => string = typeName): string {
  const suffix = declared.reference === "lvalue" ? "&" : declared.reference ? "&&" : "";
  if (declared.type.kind === "pointer" && declared.isConst) return `${nameOf(declared.type)} const${suffix}`;
  return `${declared.isConst ? "const " : ""}${nameOf(declared.type)}${suffix}`;
}

/**
 * Whether `type` is or derives from an engine or undeclared class, which may have more conversions and operators than
 * RepLab knows.
 */
export function isOpenEnded(type: Type): boolean {
  return type.kind === "record" && type.lineage().some(({ isEngine, missing }) => isEngine || missing);
}

export function requireKnown(type: Type): Type {
  if (type.kind === "unknown") throw type.error;
  if (type.kind === "array" || type.kind === "list") requireKnown(type.element);
  return type;
}

/** `sizeof`, for the types whose size does not depend on the engine's or the compiler's layout. */
export function byteSize(type: Type): number | undefined {
  const held = representation(type);
  if ("bits" in held) return held.bits / 8;
  if (held.kind === "bool") return 1;
  if (held.kind === "pointer") return 8;
  const elementSize = held.kind === "array" ? byteSize(held.element) : undefined;
  return held.kind === "array" && elementSize !== undefined ? elementSize * held.length : undefined;
}

export function zeroValue(type: Type): Value {
  const held = representation(type);
  if (held.kind === "integer" || held.kind === "float") return held.kind === "integer" && held.bits === 64 ? 0n : 0;
  return held.kind === "bool" ? false : held.kind === "text" ? "" : null;
}

/** What the JavaScript engine needs for an array, apart from its elements. */
export const OBJECT_BYTES = 48;

/** Roughly how many bytes a value takes in RepLab, where every number has eight. */
export function byteCostOf(type: Type): number {
  if (type.kind === "array") return OBJECT_BYTES + type.length * byteCostOf(type.element);
  return type.kind === "record" ? type.byteCost : 8;
}
