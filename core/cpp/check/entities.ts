/**
 * Entities, which are what names mean: variables, fields, functions, templates, types and constants. Each points to its
 * declaration or its type; the values of variables are held by the running program.
 */
import type { CppError, Location } from "../diagnostics.ts";
import type { TokenRange } from "../syntax/cursor.ts";
import {
  CONSTRUCTOR,
  type Declaration,
  DESTRUCTOR,
  type FunctionDeclaration,
  type VariableDeclaration,
} from "../syntax/tree.ts";
import type { Slots, Value } from "../values.ts";
import type { Body } from "./body.ts";
import type { CheckedBody, Expr } from "./ir.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import type { Declared, Type } from "./types.ts";

export interface Field {
  readonly kind: "field";
  readonly name: string;
  readonly declared: Declared;
  /** Slot 0 of an object holds its class, so fields start at 1, with the base's first. */
  readonly slot: number;
  readonly bitWidth?: number;
  /** For an unboxed member, the wrapper that code sees, such as `TObjectPtr<AActor>`. `declared` is what the slot holds. */
  readonly wrapper?: RecordType;
  readonly owner: RecordType;
  readonly declaration: VariableDeclaration;
}

/** A struct member of an engine object that is marked `UPROPERTY(__Lazy)` is `null` until code first uses it. */
export function isLazy({ declaration }: Field): boolean {
  return declaration.annotation?.specifiers.has("__lazy") === true;
}

export interface Local {
  readonly kind: "local";
  readonly name: string;
  readonly declared: Declared;
  readonly slot: number;
  readonly body: Body;
  readonly isResult?: boolean;
  /** What a reference was bound to, so that the host can name the value behind it. */
  readonly boundTo?: Expr;
}

/** A variable at namespace scope or a static one. Each machine has its own value. */
export interface Global {
  readonly kind: "global";
  readonly name: string;
  readonly declared: Declared;
  readonly index: number;
  /**
   * Gives the code for the starting value, which runs at first use. A static local has none: its declaration sets it.
   */
  readonly initializer?: () => CheckedBody;
  readonly isConstexpr?: boolean;
  /** Where game code gives the variable its starting value, if that is at namespace scope and needs running. */
  readonly startsAt?: Location;
}

export interface Parameter {
  readonly name: string;
  readonly declared: Declared;
  readonly fallback?: TokenRange;
  readonly isPack: boolean;
  readonly at: Location;
}

interface OverloadCommon {
  readonly name: string;
  readonly declaration: FunctionDeclaration;
  /** The declaration that has the body, which may stand in another file. */
  readonly definition?: FunctionDeclaration;
  readonly scope: Scope;
  readonly owner?: RecordType;
  /** Cache for `signatureOf()`. */
  signature?: string;
}

export interface FunctionEntity extends OverloadCommon {
  readonly kind: "function";
  readonly parameters: readonly Parameter[];
  /** Absent until the body of an `auto` function has been checked. */
  result?: Declared;
  readonly templateArguments?: readonly TemplateArgument[];
  /** The place in game code that first led to this function. */
  origin?: Location;
  /** Cache for `isVirtual()`. */
  isVirtual?: boolean;
  checked?: CheckedBody | "in progress";
}

export interface FunctionTemplate extends OverloadCommon {
  readonly kind: "functionTemplate";
  readonly instances: Map<string, FunctionEntity>;
  /** The `template<>` definitions of this name. */
  readonly specializations?: readonly FunctionDeclaration[];
}

export type Overload = FunctionEntity | FunctionTemplate;

/** A class, alias or variable template, with its specialisations. */
export interface Template {
  readonly kind: "template";
  readonly name: string;
  readonly primary: Declaration;
  readonly specializations: readonly Declaration[];
  readonly scope: Scope;
  readonly instances: Map<string, Entity>;
}

export interface TypeEntity {
  readonly kind: "type";
  readonly declared: Declared;
}

export interface Constant {
  readonly kind: "constant";
  readonly type: Type;
  readonly value: Value;
  /** Present for a variable, which unlike an enumerator has an address. */
  readonly storage?: Slots;
}

export type TemplateArgument = TypeEntity | Constant;

export type Entity =
  | TemplateArgument
  | Field
  | Local
  | Global
  | Template
  | { readonly kind: "namespace"; readonly scope: Scope }
  | { readonly kind: "functions"; readonly overloads: readonly Overload[] }
  /** A variable that a lambda holds as a field of its own. */
  | { readonly kind: "capture"; readonly field: Field }
  | { readonly kind: "pack"; readonly items: readonly Entity[] }
  | { readonly kind: "error"; readonly error: (at: Location) => CppError };

export function typeEntity(type: Type): TypeEntity {
  return { kind: "type", declared: { type } };
}

export function hasModifier(overload: Overload, modifier: string): boolean {
  return overload.declaration.modifiers.has(modifier) || overload.definition?.modifiers.has(modifier) === true;
}

/** Whether this is `operator=` or a compound assignment, whose right side C++17 evaluates first. */
export function isAssignment({ name }: Overload): boolean {
  return name.endsWith("=") && /^operator([-+*/%^&|]|<<|>>)?=$/.test(name);
}

/** Whether a call needs an object. */
export function isMethod(overload: Overload): boolean {
  return overload.owner !== undefined && !overload.declaration.modifiers.has("static");
}

export function functionName({ name, owner }: Overload): string {
  if (!owner) return name;
  const special = name === CONSTRUCTOR ? owner.plainName : name === DESTRUCTOR ? `~${owner.plainName}` : name;
  return `${owner.name}::${special}`;
}
