/**
 * The checker's output and the compiler's input: typed expressions and statements. Every name is resolved, and every
 * conversion, copy and temporary is spelled out, so running code resolves no overload.
 */
import type { CppError, Location } from "../diagnostics.ts";
import { type Slots, type Value } from "../values.ts";
import type { Field, FunctionEntity, Global } from "./entities.ts";
import type { RecordType } from "./record_type.ts";
import { isAggregate, pointerTo, type Type } from "./types.ts";

/** A checked expression. */
export type Expr = ExprCommon & ExprKind;

interface ExprCommon {
  readonly type: Type;
  readonly at: Location;
  /**
   * Whether the expression names storage. An aggregate that is not an lvalue is new, and can be kept without a copy.
   */
  readonly lvalue?: boolean;
  readonly isConst?: boolean;
  /** An lvalue that may be moved from, as `static_cast<T&&>` makes one. */
  readonly isExpiring?: boolean;
}

export interface Temporary {
  readonly slot: number;
  readonly type: Type;
}

/** What a run says, once, when it gets to code that RepLab does not know. */
export interface Notice {
  readonly severity: "warning" | "note";
  readonly code: "assumed" | "skipped-call";
  readonly name: string;
  readonly message: string;
  /** Thrown instead where nothing may be assumed. */
  readonly error: CppError;
  readonly at: Location;
  /** The sentence of `message` on what a dropped call may have written. */
  readonly risk?: string;
  /** The variable that the assumed value went into. */
  storedIn?: string;
}

/** Opaque code as it was written, for those who read it. A run needs only its effects. */
export interface WrittenCode {
  readonly form: "name" | "call" | "assignment" | "operation";
  readonly name?: string;
  /** A name's object, if it has one; a call's callee and arguments; an assignment's two sides; or the operands. */
  readonly parts: readonly Argument[];
}

type ExprKind =
  /** `storage` gives a `const` variable whose value is known an address. */
  | { readonly kind: "constant"; readonly value: Value; readonly storage?: Slots }
  /** `isBlank` marks the first use of a variable that has no initialiser. */
  | {
    readonly kind: "local";
    readonly slot: number;
    readonly name: string;
    readonly boundTo?: Expr;
    readonly isBlank?: boolean;
  }
  /** Code that RepLab does not know: `effects` run, `notice` is given, and the result is `value` or else opaque. */
  | {
    readonly kind: "assumed";
    readonly effects: readonly Expr[];
    readonly written?: WrittenCode;
    readonly notice?: Notice;
    readonly value?: Expr;
    /** The pointer through which an undeclared member was named. */
    readonly receiver?: Expr;
    /** `value` is a pointer, which stays only if its object is of this class. Otherwise it becomes null. */
    readonly keepsIf?: RecordType | null;
    /** The opaque expression for which the scenario gave `value`. */
    readonly standsFor?: Expr;
  }
  | { readonly kind: "global"; readonly variable: Global }
  | { readonly kind: "field"; readonly object: Expr; readonly field: Field }
  | { readonly kind: "element"; readonly array: Expr; readonly index: Expr }
  | { readonly kind: "dereference"; readonly operand: Expr }
  /** `reinterpret` turns a pointer into one to another scalar type of the same size. */
  | { readonly kind: "convert" | "reinterpret"; readonly operand: Expr }
  | { readonly kind: "delete"; readonly operand: Expr }
  /** A written `&` may point just past an array, where a reference may not. */
  | { readonly kind: "address"; readonly operand: Expr; readonly mayPassEnd?: boolean }
  | { readonly kind: "copy"; readonly operand: Expr; readonly moves?: boolean }
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Expr }
  /** Both operands have one type already, except in shifts and pointer arithmetic. */
  | { readonly kind: "binary"; readonly operator: string; readonly left: Expr; readonly right: Expr }
  | { readonly kind: "conditional"; readonly condition: Expr; readonly whenTrue: Expr; readonly whenFalse: Expr }
  | { readonly kind: "assign"; readonly target: Expr; readonly value: Expr; readonly moves?: boolean }
  | {
    readonly kind: "update";
    readonly target: Expr;
    readonly operator: string;
    readonly operand: Expr;
    readonly computedAs: Type;
    readonly yieldsOld?: boolean;
  }
  | {
    readonly kind: "call" | "construct";
    readonly callee: FunctionEntity;
    readonly self?: Expr;
    readonly arguments: readonly Expr[];
    readonly isVirtual?: boolean;
  }
  /** An array, a list or a struct, item by item. An array repeats `filler` for the rest. */
  | {
    readonly kind: "aggregate";
    readonly items: readonly Expr[];
    readonly filler?: Expr;
    /** Holds the struct while it is made, for default initialisers that read earlier members. */
    readonly selfSlot?: number;
  }
  /** The arguments that match a `...`, each with its type. */
  | { readonly kind: "variadic"; readonly items: readonly Expr[] }
  | { readonly kind: "length"; readonly list: Expr }
  /** A value with a destructor, remembered in a slot until the `cleanup` around it ends. */
  | { readonly kind: "temporary"; readonly slot: number; readonly value: Expr }
  | { readonly kind: "cleanup"; readonly value: Expr; readonly temporaries: readonly Temporary[] };

export type ExprOf<Kind extends Expr["kind"]> = Expr & { readonly kind: Kind };
export type CallExpr = ExprOf<"call" | "construct">;

/** A `{...}` that has no type until it meets a parameter or a variable. */
export interface BracedList {
  readonly kind: "braced";
  readonly items: readonly Argument[];
  readonly designators: readonly (string | undefined)[];
  readonly at: Location;
}

export type Argument = Expr | BracedList;

export type Statement =
  | { readonly kind: "evaluate"; readonly value: Expr }
  | { readonly kind: "declare"; readonly slot: number; readonly value: Expr; readonly destroys?: Type }
  | { readonly kind: "declareStatic"; readonly variable: Global; readonly value: Expr }
  | { readonly kind: "initializeField"; readonly slot: number; readonly value: Expr }
  /** Moves the fields of a new base-class value into the object under construction. */
  | { readonly kind: "initializeBase"; readonly value: Expr }
  | { readonly kind: "becomeClass"; readonly record: RecordType }
  | { readonly kind: "block"; readonly statements: readonly Statement[] }
  | { readonly kind: "if"; readonly condition: Expr; readonly whenTrue: Statement; readonly whenFalse?: Statement }
  | {
    readonly kind: "loop";
    readonly condition?: Expr;
    readonly step?: Expr;
    readonly body: Statement;
    readonly testsFirst: boolean;
    /** Steps charged for each turn. */
    readonly cost: number;
    readonly at: Location;
  }
  | {
    readonly kind: "switch";
    readonly value: Expr;
    /** The index in `statements` at which each case starts. */
    readonly cases: ReadonlyMap<Value, number>;
    readonly defaultCase: number;
    readonly statements: readonly Statement[];
  }
  /** The variable in the slot `releases` is the result, so it is not destroyed. */
  | { readonly kind: "return"; readonly value?: Expr; readonly releases?: number }
  | { readonly kind: "break" | "continue" }
  /** Refused code, which raises its error if it is reached. `hasBranches` means that it might have returned. */
  | { readonly kind: "trap"; readonly error: CppError; readonly hasBranches?: boolean }
  | { readonly kind: "fault"; readonly message: string; readonly at: Location };

/** Slot 0 of a frame holds the object, then come the parameters, then the locals. */
export interface CheckedBody {
  readonly statement: Statement;
  readonly slotCount: number;
  readonly cost: number;
}

export function constant(type: Type, value: Value, at: Location): Expr {
  return { kind: "constant", type, value, at };
}

export function addressOf(operand: Expr): Expr {
  return { kind: "address", operand, type: pointerTo(operand.type, operand.isConst), at: operand.at };
}

export function dereference(pointer: Expr, at: Location = pointer.at): Expr {
  if (pointer.type.kind !== "pointer") throw new Error("Only a pointer can be dereferenced");
  const { target, targetIsConst } = pointer.type;
  return { kind: "dereference", operand: pointer, type: target, isConst: targetIsConst, lvalue: true, at };
}

/** What `holder` refers to, where `holder` reads a reference variable or calls a function that returns one. */
export function referent(holder: Expr): Expr {
  if (isAggregate(holder.type)) return { ...holder, lvalue: true };
  return dereference({ ...holder, type: pointerTo(holder.type, holder.isConst), isConst: false });
}

export function bitWidthOf(expr: Expr): number | undefined {
  if (expr.kind === "assign" || (expr.kind === "update" && !expr.yieldsOld)) return bitWidthOf(expr.target);
  return expr.kind === "field" ? expr.field.bitWidth : undefined;
}

/** `left, right`, which names whatever `right` names. */
export function sequence(left: Expr, right: Expr, at: Location): Expr {
  const { type, lvalue, isConst } = right;
  if (lvalue && !isAggregate(type) && bitWidthOf(right) === undefined) {
    return dereference(sequence(left, addressOf(right), at));
  }
  return { kind: "binary", operator: ",", left, right, type, lvalue: lvalue && isAggregate(type), isConst, at };
}

/**
 * `value`, after any side effects of `object`. In `Make().StaticMember`, the object is not needed but `Make()` still
 * runs.
 */
export function afterEffectsOf(object: Expr | undefined, value: Expr): Expr {
  if (!object || object.kind === "local" || object.kind === "global" || object.kind === "constant") return value;
  if (object.kind === "field") return afterEffectsOf(object.object, value);
  return object.kind === "dereference" ? afterEffectsOf(object.operand, value) : sequence(object, value, value.at);
}

/** Whether `value` binds to a `T&` and not to a `T&&`. */
export function isPersistent(value: Expr): boolean {
  return value.lvalue === true && !value.isExpiring;
}

export function mayMoveFrom(value: Expr): boolean {
  return !isPersistent(value) && !value.isConst;
}
