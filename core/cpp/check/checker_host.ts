/**
 * The questions that the checker puts to its host, such as which members the Unreal Header Tool would generate. Through
 * them the host decides which undeclared names may be assumed, and which are refused.
 */
import type { Location } from "../diagnostics.ts";
import type { TokenRange } from "../syntax/cursor.ts";
import type { Declaration, NameSyntax, RecordDeclaration } from "../syntax/tree.ts";
import type { Value } from "../values.ts";
import type { Leniency } from "./body.ts";
import type { Field, FunctionEntity } from "./entities.ts";
import type { CheckedBody } from "./ir.ts";
import type { RecordType } from "./record_type.ts";
import { Scope } from "./scope.ts";
import type { Type } from "./types.ts";

/** What the checker asks of whoever supplies the engine. */
export interface CheckerHost {
  /** The code is checked to be read, and never runs. So even a loop over an opaque range is checked, and no name is suggested. */
  readonly onlyReads?: boolean;
  /** The base to assume for a class that is only pointed to: a name, "" for none, or `undefined` to refuse. */
  assumedBase(className: string): string | undefined;
  /** Whether a name that nothing declares is known to be the engine's. */
  isEngineName(name: string): boolean;
  /** Whether a member may be defined without being declared in its class, as the header tool declares some. */
  isImplicitMember(record: RecordType, name: string): boolean;
  /** The members that the header tool adds to a class. `outside` are its definitions that stand elsewhere, by name. */
  generatedMembers(
    declaration: RecordDeclaration,
    outside: ReadonlyMap<string, readonly QualifiedDeclaration[]> | undefined,
  ): readonly Declaration[];
  /** How leniently the body of `entity` is checked. Without an entity, the answer is for code outside any function. */
  leniencyOf(entity: FunctionEntity | undefined): Leniency;
  /** Whether an undeclared name, looked for in the classes `owners`, must never be assumed. */
  isRefused(name: string, owners: readonly string[]): boolean;
  /** Whether an undeclared name is known to be about sound, meshes, widgets and the like. */
  isCosmetic(name: string, owners: readonly string[]): boolean;
  /** Whether cosmetic calls may be left out of `caller`, even if nothing else is assumed there. */
  maySkipCalls(caller: FunctionEntity | undefined): boolean;
  /** The value that the scenario gives an opaque expression with this last name. */
  givenValue(name: string, owners: readonly string[]): { key: string; text: string; tokens: TokenRange } | undefined;
  isObjectClass(record: RecordType): boolean;
  isReplicated(field: Field): boolean;
  /** Told of each use of an engine class's data member in code that must obey `private`. */
  noteEngineFieldUse?(field: Field, at: Location): void;
  /** Whether code that is handed a value of this type could read or write bits with it. */
  isArchive(type: Type): boolean;
  /** Whether the host implements a function that has no body. It may reach others, or throw a `CppError`. */
  implements(entity: FunctionEntity): boolean;
  /** Runs a constant expression. */
  evaluate(body: CheckedBody, at: Location): Value;
}

/** A definition that is written outside its class or namespace, with the scope that it stands in. */
export interface QualifiedDeclaration {
  readonly declaration: Declaration & { readonly name: NameSyntax };
  readonly scope: Scope;
}
