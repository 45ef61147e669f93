/**
 * The syntax tree: names, types, declarations, expressions and statements as they are written. Nodes are read-only and
 * hold no meanings, so all programs can share the engine's trees.
 */
import type { CppError } from "../diagnostics.ts";
import type { TokenRange } from "./cursor.ts";
import type { Token } from "./lexer.ts";

/** The names under which special members are indexed; no identifier can clash with them. */
export const CONSTRUCTOR = "(constructor)";
export const DESTRUCTOR = "(destructor)";
export const CONVERSION = "(conversion)";

/**
 * `R (*)(A...)` is read as the engine's `__FunctionPointer<R, A...>`, and `R (C::*)(A...)` as
 * `__MethodPointer<R, C, A...>`.
 */
export const FUNCTION_POINTER = "__FunctionPointer";
export const METHOD_POINTER = "__MethodPointer";

export interface NamePart {
  readonly text: string;
  readonly templateArguments?: readonly TemplateArgumentSyntax[];
  readonly at: Token;
}

export interface NameSyntax {
  readonly qualifiers: readonly NamePart[];
  readonly last: NamePart;
  /** Starts with `::`. */
  readonly global?: boolean;
}

/** A bare name is parsed as a type, though it may turn out to be a constant. */
export type TemplateArgumentSyntax =
  | { readonly kind: "type"; readonly type: TypeSyntax; readonly expands?: boolean }
  | { readonly kind: "value"; readonly tokens: TokenRange };

export type TypeSyntax =
  & { readonly at: Token; readonly isConst?: boolean }
  & (
    | { readonly kind: "builtin"; readonly name: string }
    | { readonly kind: "auto" }
    | { readonly kind: "named"; readonly name: NameSyntax }
    | { readonly kind: "decltype"; readonly expression: TokenRange }
    | { readonly kind: "pointer"; readonly target: TypeSyntax }
    | { readonly kind: "reference"; readonly target: TypeSyntax; readonly rvalue: boolean }
    | { readonly kind: "array"; readonly element: TypeSyntax; readonly length: TokenRange }
    | { readonly kind: "unsupported"; readonly what: string }
  );

export type Access = "public" | "protected" | "private";

/** `UPROPERTY(...)` and its kin. Specifier names are in lower case, as Unreal ignores their case. */
export interface Annotation {
  readonly at: Token;
  readonly specifiers: ReadonlyMap<string, { readonly value: string; readonly at: Token }>;
}

export interface Initializer {
  readonly style: "equals" | "parentheses" | "braces";
  readonly tokens: TokenRange;
}

export interface TemplateParameter {
  readonly name: string;
  /** Present for a constant; absent for a type. */
  readonly valueType?: TypeSyntax;
  readonly fallback?: TemplateArgumentSyntax;
  readonly isPack: boolean;
}

export interface ParameterSyntax {
  readonly name: string;
  readonly type: TypeSyntax;
  readonly fallback?: TokenRange;
  readonly isPack: boolean;
  readonly at: Token;
}

export interface DeclarationCommon {
  readonly at: Token;
  readonly access: Access;
  readonly annotation?: Annotation;
  /** Empty for an explicit specialisation. */
  readonly template?: readonly TemplateParameter[];
  readonly isInUnnamedNamespace?: boolean;
}

export interface VariableDeclaration extends DeclarationCommon {
  readonly kind: "variable";
  readonly name: NameSyntax;
  readonly type: TypeSyntax;
  /** Such as `static`, `constexpr`, `mutable` and `extern`. */
  readonly modifiers: ReadonlySet<string>;
  readonly bitWidth?: TokenRange;
  readonly initializer?: Initializer;
  /** The names in `auto [Key, Value]`. The variable's own name is then one that no code can spell. */
  readonly bindings?: readonly Token[];
}

export interface FunctionDeclaration extends DeclarationCommon {
  readonly kind: "function";
  readonly name: NameSyntax;
  readonly returnType: TypeSyntax;
  readonly parameters: readonly ParameterSyntax[];
  readonly isVariadic: boolean;
  /** Those before the name, and `const`, `override`, `pure`, `default` and `delete` from after it. */
  readonly modifiers: ReadonlySet<string>;
  readonly memberInitializers: readonly { readonly name: NameSyntax; readonly initializer: Initializer }[];
  readonly body?: TokenRange;
  /** What `FVector Origin(ForceInit);` declares if the first name in its brackets turns out to be a value. */
  readonly asVariable?: VariableDeclaration;
}

export interface RecordDeclaration extends DeclarationCommon {
  readonly kind: "record";
  readonly name: NameSyntax;
  readonly bases: readonly (TypeSyntax & { readonly access?: Access; readonly isVirtual?: boolean })[];
  /** Absent in a forward declaration. */
  readonly members?: readonly Declaration[];
  readonly isUnion: boolean;
  readonly isFinal?: boolean;
}

export interface EnumDeclaration extends DeclarationCommon {
  readonly kind: "enum";
  readonly name: string;
  readonly isScoped: boolean;
  readonly underlying?: TypeSyntax;
  /** Absent in a forward declaration. */
  readonly enumerators?: readonly { readonly at: Token; readonly value?: TokenRange }[];
}

/** A declaration that could not be parsed. It is an error only if something needs one of its words. */
export interface UnreadableDeclaration extends DeclarationCommon {
  readonly kind: "unreadable";
  readonly error: CppError;
  readonly words: ReadonlySet<string>;
}

export interface StaticAssert extends DeclarationCommon {
  readonly kind: "staticAssert";
  readonly arguments: TokenRange;
}

export type Declaration =
  | VariableDeclaration
  | FunctionDeclaration
  | RecordDeclaration
  | EnumDeclaration
  | UnreadableDeclaration
  | StaticAssert
  | (
    & DeclarationCommon
    & (
      | { readonly kind: "alias"; readonly name: string; readonly type: TypeSyntax }
      /** An unknown macro in a class, which may declare any member. */
      | { readonly kind: "macro" }
      | { readonly kind: "namespace"; readonly name: string; readonly members: readonly Declaration[] }
      | { readonly kind: "usingNamespace" | "friend"; readonly name: NameSyntax }
      /** `namespace Short = Long;` has an `alias`. */
      | { readonly kind: "using"; readonly name: NameSyntax; readonly alias?: string }
    )
  );

export interface Capture {
  readonly at: Token;
  readonly byReference: boolean;
  readonly initializer?: ExpressionSyntax;
}

/** What a `...` may repeat, with every name that is written in it. */
export interface PackPattern {
  readonly operand: ExpressionSyntax;
  readonly names: readonly string[];
}

export type ExpressionSyntax =
  & { readonly at: Token }
  & (
    | { readonly kind: "literal" }
    | { readonly kind: "text"; readonly value: string }
    | { readonly kind: "this" }
    | { readonly kind: "name"; readonly name: NameSyntax }
    | { readonly kind: "unary" | "postfix"; readonly operator: string; readonly operand: ExpressionSyntax }
    | {
      readonly kind: "binary" | "assignment";
      readonly operator: string;
      readonly left: ExpressionSyntax;
      readonly right: ExpressionSyntax;
    }
    | {
      readonly kind: "conditional";
      readonly condition: ExpressionSyntax;
      readonly whenTrue: ExpressionSyntax;
      readonly whenFalse: ExpressionSyntax;
    }
    | { readonly kind: "call"; readonly callee: ExpressionSyntax; readonly arguments: readonly ExpressionSyntax[] }
    | { readonly kind: "member"; readonly object: ExpressionSyntax; readonly name: NameSyntax; readonly arrow: boolean }
    | { readonly kind: "index"; readonly object: ExpressionSyntax; readonly index: ExpressionSyntax }
    | { readonly kind: "cast"; readonly style: string; readonly type: TypeSyntax; readonly operand: ExpressionSyntax }
    | {
      readonly kind: "construct" | "new";
      readonly type: TypeSyntax;
      readonly arguments: readonly ExpressionSyntax[];
      readonly braced: boolean;
    }
    | { readonly kind: "sizeof"; readonly type?: TypeSyntax; readonly operand?: ExpressionSyntax }
    | { readonly kind: "delete"; readonly operand: ExpressionSyntax }
    | ({ readonly kind: "expansion" } & PackPattern)
    | { readonly kind: "packSize"; readonly name: NameSyntax }
    | { readonly kind: "fold"; readonly operator: string; readonly before?: PackPattern; readonly after?: PackPattern }
    | { readonly kind: "braced"; readonly items: readonly ExpressionSyntax[] }
    | { readonly kind: "designated"; readonly value: ExpressionSyntax }
    | {
      readonly kind: "lambda";
      readonly defaultCapture?: string;
      readonly captures: readonly Capture[];
      readonly call: FunctionDeclaration;
    }
  );

export type ConditionSyntax = TokenRange | VariableDeclaration;

/** Expressions stay as tokens here, since parsing one needs to know which names are types. */
export type StatementSyntax =
  & { readonly at: Token }
  & (
    | { readonly kind: "block"; readonly statements: readonly StatementSyntax[] }
    | {
      readonly kind: "declarations";
      readonly declarations: readonly Declaration[];
      /** What `A & B(C);` is if `A` turns out to be a value. */
      readonly asExpression?: TokenRange;
    }
    | { readonly kind: "expression" | "case"; readonly tokens: TokenRange }
    | { readonly kind: "return"; readonly tokens: TokenRange }
    | { readonly kind: "break" | "continue" | "default" }
    | {
      readonly kind: "if";
      readonly isConstexpr: boolean;
      readonly condition: ConditionSyntax;
      readonly whenTrue: StatementSyntax;
      readonly whenFalse?: StatementSyntax;
    }
    | {
      readonly kind: "loop";
      readonly condition?: ConditionSyntax;
      readonly step?: TokenRange;
      readonly body: StatementSyntax;
      readonly testsFirst: boolean;
    }
    | {
      readonly kind: "rangeFor";
      readonly variable: VariableDeclaration;
      readonly range: TokenRange;
      readonly body: StatementSyntax;
    }
    | { readonly kind: "switch"; readonly condition: ConditionSyntax; readonly statements: readonly StatementSyntax[] }
  );

export function simpleName(at: Token, text: string = at.text): NameSyntax {
  return { qualifiers: [], last: { text, at } };
}

export function spell(name: NameSyntax): string {
  return [...name.qualifiers, name.last].map((part) => part.text).join("::");
}
