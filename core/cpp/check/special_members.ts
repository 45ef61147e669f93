/**
 * The constructors and assignments that the compiler declares for a class, and C++'s rules for when it copies and when
 * it moves. A member that the class defines itself always comes before an implicit one.
 */
import { CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { rangeOf } from "../syntax/cursor.ts";
import { parseDeclarations } from "../syntax/declaration_parser.ts";
import { tokenize } from "../syntax/lexer.ts";
import { CONSTRUCTOR, DESTRUCTOR, type FunctionDeclaration } from "../syntax/tree.ts";
import { type FunctionEntity, hasModifier, type Overload } from "./entities.ts";
import { ownOverloads } from "./functions.ts";
import type { RecordType } from "./record_type.ts";
import type { Type } from "./types.ts";

let implicitMembers: readonly FunctionDeclaration[] | undefined;

/** What the compiler declares for every class: default constructor, copy constructor and copy assignment. */
export function implicitDeclarations(): readonly FunctionDeclaration[] {
  return implicitMembers ??= parseMembers(
    "T() = default; T(const __self&) = default; __self& operator=(const __self&) = default;",
  );
}

/** Member functions that fit any class. In `text`, constructors are named `T` and the class is `__self`. */
export function parseMembers(text: string): FunctionDeclaration[] {
  const tokens = tokenize({ name: ENGINE_FILE, text });
  const members = parseDeclarations(rangeOf(tokens, tokens[0]), { kind: "record", recordName: "T", access: "public" });
  return members.filter((member) => member.kind === "function");
}

export function isImplicitlyDeclared(name: string): boolean {
  return name === CONSTRUCTOR || name === "operator=";
}

export function isCompilerDeclared(overload: Overload): boolean {
  return implicitDeclarations().includes(overload.declaration);
}

/** Whether `overload` has the parameter of a copy constructor or a copy assignment. */
export function takesOwnClass(overload: Overload): overload is FunctionEntity {
  if (overload.kind !== "function" || overload.parameters.length !== 1) return false;
  const { type, reference } = overload.parameters[0].declared;
  return type === overload.owner && reference !== "rvalue";
}

/** Whether `overload` has the parameter of a move constructor or a move assignment. */
function movesOwnClass(overload: Overload): overload is FunctionEntity {
  if (overload.kind !== "function" || overload.parameters.length !== 1) return false;
  const { type, reference } = overload.parameters[0].declared;
  return type === overload.owner && reference === "rvalue";
}

/** Declaring any copy, any move or a destructor takes away the moves that the compiler would write. */
function hasImplicitMoves(record: RecordType): boolean {
  const isTransfer = (overload: Overload): boolean =>
    overload.owner === record && !isCompilerDeclared(overload) && (movesOwnClass(overload) || takesOwnClass(overload));
  return ownOverloads(record, DESTRUCTOR).length === 0 &&
    ![CONSTRUCTOR, "operator="].some((name) => ownOverloads(record, name).some(isTransfer));
}

/** Declaring a move deletes the copies that the compiler would write. */
export function isDeletedByMove(entity: FunctionEntity): boolean {
  const { owner } = entity;
  if (!owner || entity.parameters.length !== 1 || !isCompilerDeclared(entity)) return false;
  return [CONSTRUCTOR, "operator="].some((name) =>
    ownOverloads(owner, name).some((overload) => overload.owner === owner && movesOwnClass(overload))
  );
}

/**
 * How a `record` is copied or moved by `special`, which is `CONSTRUCTOR` or "operator=". The result has the class's own
 * `entity` if there is one. Otherwise it goes member by member, and `moves` says whether the members are moved.
 */
export function transferOf(
  record: RecordType,
  special: string,
  mayMove: boolean,
): { readonly entity?: FunctionEntity; readonly moves: boolean } {
  const overloads = ownOverloads(record, special).filter(({ owner }) => owner === record);
  const move = mayMove ? overloads.find(movesOwnClass) : undefined;
  const chosen = move ?? overloads.find(takesOwnClass);
  if (chosen && !hasModifier(chosen, "default")) return { entity: chosen, moves: move !== undefined };
  return { moves: move !== undefined || (mayMove && hasImplicitMoves(record)) };
}

/** Throws if the assignment that the compiler would write for `type` is deleted, as a member cannot be assigned. */
export function requireAssignable(type: Type, at: Location): void {
  if (type.kind === "array") return requireAssignable(type.element, at);
  if (type.kind !== "record" || type.isEngine) return;
  if ([false, true].some((mayMove) => transferOf(type, "operator=", mayMove).entity)) return;
  for (const base of type.bases) requireAssignable(base, at);
  for (const { name, declared } of type.ownFields) {
    if (declared.reference || declared.isConst) {
      const reason = declared.reference ? "a reference" : "const";
      throw new CppError("type", `A ${type.name} cannot be assigned, as its member '${name}' is ${reason}.`, at);
    }
    requireAssignable(declared.type, at);
  }
}
