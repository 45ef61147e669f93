/**
 * Parses what follows the type in a declaration: the names of variables and functions, with their initialisers or
 * bodies. Where only a name's meaning can tell a function from a variable, both readings are kept for the checker.
 */
import type { CppError } from "../diagnostics.ts";
import { ANNOTATION_MACROS } from "./annotation_parser.ts";
import { Cursor, isIdentifier, unsupported } from "./cursor.ts";
import { type FunctionHead, parseBracketedInitializer, parseFunction } from "./function_parser.ts";
import {
  type Access,
  type Declaration,
  type DeclarationCommon,
  type Initializer,
  type NameSyntax,
  simpleName,
  type TypeSyntax,
  type VariableDeclaration,
} from "./tree.ts";
import {
  parseArraySuffix,
  parseBracketedDeclarator,
  parseIndirections,
  parseName,
  startsBracketedDeclarator,
  startsType,
} from "./type_parser.ts";
import { skipMacroIf } from "./unknown_macros.ts";

/** Where a declaration stands, which settles whether `Name(...)` is a function, a constructor or a variable. */
export interface Place {
  readonly kind: "namespace" | "record" | "block";
  readonly recordName?: string;
  readonly access: Access;
  readonly isInUnnamedNamespace?: boolean;
  /** Set for a file from a folder. It is called for brackets that do not match, and parsing goes on. */
  readonly onFault?: (fault: CppError) => void;
}

/**
 * Whether the brackets after `Type Name` may hold parameters. At namespace scope they may instead hold a variable's
 * arguments.
 */
function holdsParameters(cursor: Cursor, place: Place): boolean {
  if (place.kind !== "namespace") return place.kind === "record";
  const start = cursor.position;
  cursor.group();
  const endsHere = cursor.is(";") || cursor.is(",");
  cursor.position = start;
  const first = cursor.peek(1);
  return !endsHere || first.text === ")" || first.text === "..." ||
    (startsType(first) &&
      (!cursor.is("(", 2) ||
        (!isIdentifier(first) && /^[*&]$/.test(cursor.peek(3).text) && /^[([]$/.test(cursor.peek(6).text))));
}

function parseFunctionOrVariable(cursor: Cursor, head: FunctionHead): Declaration {
  const { common, name, returnType: type, modifiers } = head;
  const start = cursor.position;
  const initializer = parseBracketedInitializer(cursor);
  const end = cursor.position;
  const mayBeVariable = (cursor.is(";") || cursor.is(",")) && !(type.kind === "builtin" && type.name === "void");
  cursor.position = start;
  const startsParameter = cursor.is("const", 1) || (startsType(cursor.peek(1)) && isIdentifier(cursor.peek(2)));
  if (!mayBeVariable || startsParameter) return parseFunction(cursor, head);
  const asVariable = { ...common, at: name.last.at, kind: "variable", name, type, modifiers, initializer } as const;
  const declaration = cursor.attempt(() => parseFunction(cursor, head));
  cursor.position = end;
  return declaration ? { ...declaration, asVariable } : asVariable;
}

function parseInitializer(cursor: Cursor): Initializer | undefined {
  if (cursor.is("(") || cursor.is("{")) return parseBracketedInitializer(cursor);
  // Stopping at the next annotation keeps a missing ';' from swallowing the member after it.
  return cursor.accept("=") ? { style: "equals", tokens: cursor.until(",", ";", ...ANNOTATION_MACROS) } : undefined;
}

/** Reads `[Key, Value]`. */
export function parseBindings(cursor: Cursor): Pick<VariableDeclaration, "at" | "name" | "bindings"> {
  const at = cursor.peek();
  const list = new Cursor(cursor.group("["));
  const bindings = [list.expectIdentifier()];
  while (list.accept(",")) bindings.push(list.expectIdentifier());
  if (!list.atEnd) throw list.missing("']'");
  return { at, name: simpleName(at, `[${bindings.map(({ text }) => text).join(", ")}]`), bindings };
}

/** Visual C++ lets a member be declared as `void AHero::Fire();` inside its own class. */
export function unqualified(name: NameSyntax, place: Place, modifiers: ReadonlySet<string>): NameSyntax {
  const isOwn = name.qualifiers.length === 1 && name.qualifiers[0].text === place.recordName &&
    !modifiers.has("friend");
  return isOwn ? { ...name, qualifiers: [] } : name;
}

export function parseDeclarators(
  cursor: Cursor,
  place: Place,
  common: DeclarationCommon,
  modifiers: ReadonlySet<string>,
  base: TypeSyntax,
): Declaration[] {
  const declarations: Declaration[] = [];
  do {
    // A bitfield with no name is only padding.
    if (place.kind === "record" && cursor.is(":") && cursor.peek(1).kind === "number") {
      cursor.until(",", ";");
      continue;
    }
    let type = parseIndirections(cursor, base);
    let name: NameSyntax;
    if (cursor.is("[") && base.kind === "auto") {
      if (place.kind !== "block") throw unsupported("structured bindings outside a function", cursor.peek());
      const variable = { ...common, ...parseBindings(cursor), type, modifiers };
      declarations.push({ ...variable, kind: "variable", initializer: parseInitializer(cursor) });
      break;
    }
    // A calling convention, as in `void VARARGS Log(...)`.
    if (isIdentifier(cursor.peek(1)) && cursor.peek(1).line === cursor.peek().line) skipMacroIf(cursor, () => true);
    if (cursor.is("(") && isIdentifier(cursor.peek(1)) && cursor.is(")", 2)) {
      name = parseName(new Cursor(cursor.group()));
    } else if (startsBracketedDeclarator(cursor)) {
      const declarator = parseBracketedDeclarator(cursor, type);
      name = simpleName(declarator.name ?? type.at);
      type = declarator.type;
    } else name = unqualified(parseName(cursor), place, modifiers);
    if (modifiers.has("typedef") && cursor.is("(")) type = parseFunctionType(cursor, type);

    if (cursor.is("(") && holdsParameters(cursor, place)) {
      const head = { common, name, returnType: type, modifiers };
      const declaration = place.kind === "namespace"
        ? parseFunctionOrVariable(cursor, head)
        : parseFunction(cursor, head);
      if (declaration.kind === "function" && declaration.body) return [declaration];
      declarations.push(declaration);
      continue;
    }
    type = parseArraySuffix(cursor, type);
    const { at } = name.last;
    if (modifiers.has("typedef")) {
      declarations.push({ ...common, at, kind: "alias", name: name.last.text, type });
      continue;
    }
    const isBitfield = place.kind === "record" && cursor.accept(":");
    const bitWidth = isBitfield ? cursor.until(",", ";", "=", "{", ...ANNOTATION_MACROS) : undefined;
    declarations.push({
      ...common,
      at,
      kind: "variable",
      name,
      type,
      modifiers,
      bitWidth,
      initializer: parseInitializer(cursor),
    });
  } while (cursor.accept(","));
  cursor.expect(";");
  return declarations;
}

export function parseFunctionType(cursor: Cursor, { at }: TypeSyntax): TypeSyntax {
  cursor.group();
  return { kind: "unsupported", what: "function types", at };
}
