/**
 * Parses the head of a class, a struct or a union, and the names of its constructors, destructor and conversions. The
 * members of an engine class are parsed only when something first asks for them.
 */
import { ENGINE_FILE } from "../diagnostics.ts";
import { Cursor, isIdentifier, unsupported } from "./cursor.ts";
import { parseDeclarations } from "./declaration_parser.ts";
import type { Place } from "./declarator_parser.ts";
import { skipAttributes } from "./function_parser.ts";
import {
  type Access,
  CONSTRUCTOR,
  CONVERSION,
  type Declaration,
  type DeclarationCommon,
  DESTRUCTOR,
  type NameSyntax,
  type RecordDeclaration,
  simpleName,
  type TypeSyntax,
} from "./tree.ts";
import { parseBaseType, parseName, parseType, startsConversion } from "./type_parser.ts";
import { isInCapitals, skipMacroIf } from "./unknown_macros.ts";

/**
 * Parses a class. Where the keyword only introduces the type of something else, it restores the cursor and gives
 * `undefined`.
 */
export function parseRecord(cursor: Cursor, place: Place, common: DeclarationCommon): RecordDeclaration | undefined {
  const start = cursor.position;
  const keyword = cursor.next();
  skipAttributes(cursor);
  if (cursor.accept("alignas")) cursor.group("(");
  const isHead = (): boolean =>
    isIdentifier(cursor.peek()) && !cursor.is("final") &&
    (/^([:{]|final)$/.test(cursor.peek(1).text) || isInCapitals(cursor.peek()) || cursor.is(":", 2));
  while (skipMacroIf(cursor, isHead));
  const name = cursor.is("{") || cursor.is(":")
    ? simpleName(keyword, `(unnamed at ${keyword.line}:${keyword.column})`)
    : parseName(cursor);
  const isFinal = cursor.accept("final") || cursor.accept("sealed");
  if (!isFinal) skipMacroIf(cursor, () => cursor.is(":"));
  const access = keyword.text === "class" ? "private" : "public";
  const bases: RecordDeclaration["bases"][number][] = [];
  const declaration = {
    ...common,
    kind: "record",
    at: name.last.at,
    name,
    bases,
    isUnion: keyword.text === "union",
    isFinal,
  } as const;
  if (cursor.is(";")) return declaration;
  if (cursor.accept(":")) {
    do {
      const startsVirtual = cursor.accept("virtual");
      const written = /^(public|protected|private)$/.test(cursor.peek().text) ? cursor.next().text as Access : access;
      const isVirtual = cursor.accept("virtual") || startsVirtual;
      bases.push({ ...parseBaseType(cursor), access: written, isVirtual });
      if (cursor.is("...")) throw unsupported("a pack of base classes", cursor.peek());
    } while (cursor.accept(","));
  } else if (!cursor.is("{")) {
    cursor.position = start;
    return undefined;
  }
  const body = cursor.group("{");
  const parseMembers = (): Declaration[] =>
    parseDeclarations(body, { kind: "record", recordName: name.last.text, access, onFault: place.onFault });
  if (keyword.file !== ENGINE_FILE) return { ...declaration, members: parseMembers() };
  // A page uses few of the engine's classes, so each is parsed when it is first needed.
  let members: Declaration[] | undefined;
  return {
    ...declaration,
    get members(): Declaration[] {
      return members ??= parseMembers();
    },
  };
}

/** Reads the name of a constructor, a destructor or a conversion operator, none of which has a type in front. */
export function parseSpecialName(
  cursor: Cursor,
  place: Place,
): { name: NameSyntax; returnType: TypeSyntax } | undefined {
  const at = cursor.peek();
  const parseConversion = (qualifiers: NameSyntax["qualifiers"]): { name: NameSyntax; returnType: TypeSyntax } => ({
    name: { qualifiers, last: { text: CONVERSION, at: cursor.expect("operator") } },
    returnType: parseType(cursor),
  });
  if (startsConversion(cursor, 0)) return parseConversion([]);
  if (!isIdentifier(at) && at.text !== "~") return undefined;
  const name = parseName(cursor);
  if (cursor.is("::") && cursor.is("operator", 1)) {
    cursor.next();
    return parseConversion([...name.qualifiers, name.last]);
  }
  if (!cursor.is("(")) return undefined;
  const returnType: TypeSyntax = { kind: "builtin", name: "void", at };
  if (name.last.text === DESTRUCTOR) return { name, returnType };
  if (name.last.text !== (name.qualifiers.at(-1)?.text ?? place.recordName)) return undefined;
  return { name: { ...name, last: { text: CONSTRUCTOR, at: name.last.at } }, returnType };
}
