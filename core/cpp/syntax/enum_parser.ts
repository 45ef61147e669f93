/**
 * Parses an enum's head and its enumerators.
 * An enumerator's value stays as tokens, since the checker works it out.
 */
import { Cursor, isIdentifier } from "./cursor.ts";
import { skipAttributes } from "./function_parser.ts";
import type { DeclarationCommon, EnumDeclaration } from "./tree.ts";
import { parseBaseType } from "./type_parser.ts";

/**
 * Parses an enum. Where `enum` only introduces the type of something else, it restores the cursor and gives
 * `undefined`.
 */
export function parseEnum(cursor: Cursor, common: DeclarationCommon): EnumDeclaration | undefined {
  const start = cursor.position;
  const keyword = cursor.expect("enum");
  const isScoped = cursor.accept("class") || cursor.accept("struct");
  skipAttributes(cursor);
  const at = isIdentifier(cursor.peek()) ? cursor.next() : keyword;
  const name = at === keyword ? `(unnamed enum at ${at.line}:${at.column})` : at.text;
  const underlying = cursor.accept(":") ? parseBaseType(cursor) : undefined;
  const declaration: EnumDeclaration = { ...common, kind: "enum", at, name, isScoped, underlying };
  if (cursor.is(";")) return declaration;
  if (!cursor.is("{")) {
    cursor.position = start;
    return undefined;
  }

  const list = new Cursor(cursor.group());
  const enumerators = [];
  while (!list.atEnd) {
    const enumerator = list.expectIdentifier("an enumerator");
    skipAttributes(list);
    enumerators.push({ at: enumerator, value: list.accept("=") ? list.until(",") : undefined });
    if (!list.atEnd) list.expect(",");
  }
  return { ...declaration, enumerators };
}
