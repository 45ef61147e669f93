/**
 * Parses the declarations of a file, a namespace or a class, leaving bodies and initialisers as tokens. A declaration
 * that cannot be parsed is kept as `unreadable`, and the ones after it are still read.
 */
import { CppError } from "../diagnostics.ts";
import { parseAnnotation } from "./annotation_parser.ts";
import { Cursor, isIdentifier, type TokenRange, unsupported } from "./cursor.ts";
import { parseDeclarators, parseFunctionType, type Place, unqualified } from "./declarator_parser.ts";
import { parseEnum } from "./enum_parser.ts";
import { parseFunction, parseTemplateParameters, skipAttributes } from "./function_parser.ts";
import { parseRecord, parseSpecialName } from "./record_parser.ts";
import { type Access, type Declaration, type DeclarationCommon, simpleName } from "./tree.ts";
import { parseBaseType, parseName, parseTypeId, startsType } from "./type_parser.ts";
import { blamingMacro, looksLikeMacro, skipDeclaringMacro, skipMacroIf } from "./unknown_macros.ts";
import { skipUnreadable } from "./unreadable.ts";

export const MODIFIERS: ReadonlySet<string> = new Set(
  "static virtual inline explicit constexpr consteval friend mutable extern typedef thread_local".split(" "),
);

/** Parses a file, a namespace or a class. What cannot be parsed is kept as an `unreadable` declaration. */
export function parseDeclarations(range: TokenRange, start: Place): Declaration[] {
  const cursor = new Cursor(range);
  const declarations: Declaration[] = [];
  let place = start;
  /** Where the macro that was just skipped began, if it may be part of the declaration after it. */
  let macroStart: number | undefined;
  while (!cursor.atEnd) {
    const at = cursor.peek();
    const from = cursor.position;
    // A macro before the colon, such as `PACKAGE_SCOPE`, stands for an access specifier.
    const isAccess = /^(public|protected|private)$/.test(at.text);
    if ((isAccess || looksLikeMacro(at)) && cursor.is(":", 1) && cursor.peek(2).kind !== "number") {
      place = { ...place, access: isAccess ? at.text as Access : "public" };
      cursor.position += 2;
      continue;
    }
    try {
      const parsed = parseDeclaration(cursor, place);
      for (const declaration of parsed) declarations.push(declaration);
      macroStart = parsed.length === 0 && cursor.is(")", -1) && !cursor.peek().startsLine ? from : undefined;
    } catch (error) {
      if (!(error instanceof CppError) || (error.code === "limit" && !place.onFault)) throw error;
      cursor.position = from;
      const words = skipUnreadable(cursor, place.onFault);
      declarations.push({
        kind: "unreadable",
        error: blamingMacro(error, range.tokens, macroStart ?? from, cursor.position),
        words,
        at,
        access: place.access,
      });
      macroStart = undefined;
    }
  }
  return declarations;
}

export function parseDeclaration(cursor: Cursor, place: Place): Declaration[] {
  skipAttributes(cursor);
  const annotation = parseAnnotation(cursor);
  // The header tool allows a `;` after its macros.
  if (cursor.accept(";") && !annotation) return [];
  const first = cursor.peek();
  if (!annotation && place.kind !== "block" && skipDeclaringMacro(cursor, place.recordName)) {
    return place.kind === "record" ? [{ kind: "macro", at: first, access: place.access }] : [];
  }
  if (cursor.is("template", 1)) cursor.accept("extern");
  let template: DeclarationCommon["template"];
  while (cursor.is("template")) {
    cursor.next();
    // An explicit instantiation is skipped, since templates are instantiated when they are used.
    if (!cursor.is("<")) {
      cursor.until(";");
      return [];
    }
    template = [...template ?? [], ...parseTemplateParameters(cursor)];
  }
  if (template && (cursor.is("requires") || cursor.is("concept"))) throw unsupported("concepts", cursor.peek());
  if (cursor.is("extern") && cursor.peek(1).kind === "string") {
    cursor.position += 2;
    if (cursor.is("{")) return parseDeclarations(cursor.group(), place);
  }
  const { access, isInUnnamedNamespace } = place;
  const common: DeclarationCommon = { at: cursor.peek(), access, annotation, template, isInUnnamedNamespace };

  if (cursor.accept("__generated")) return parseDeclarations(cursor.group("{"), { ...place, access: "public" });
  const isInline = cursor.is("namespace", 1) && cursor.accept("inline");
  if (cursor.is("namespace")) return parseNamespace(cursor, place, common, isInline);
  if (cursor.accept("using")) return [finish(cursor, parseUsing(cursor, common))];
  if (cursor.accept("static_assert")) {
    return [finish(cursor, { ...common, kind: "staticAssert", arguments: cursor.group("(") })];
  }
  if (cursor.is("friend") && startsType(cursor.peek(1))) {
    const friend = cursor.attempt(() => {
      cursor.next();
      const type = parseBaseType(cursor);
      return type.kind === "named" && cursor.accept(";") ? type.name : undefined;
    });
    if (friend) return [{ ...common, kind: "friend", name: friend }];
  }
  return parseTypedDeclaration(cursor, place, common);
}

function finish(cursor: Cursor, declaration: Declaration): Declaration {
  cursor.expect(";");
  return declaration;
}

function parseNamespace(cursor: Cursor, place: Place, common: DeclarationCommon, isInline: boolean): Declaration[] {
  cursor.expect("namespace");
  const name = cursor.is("{") ? undefined : parseName(cursor);
  if (name && cursor.accept("=")) {
    return [finish(cursor, { ...common, kind: "using", name: parseName(cursor), alias: name.last.text })];
  }
  const isInUnnamedNamespace = !name || place.isInUnnamedNamespace;
  const members = parseDeclarations(cursor.group("{"), { ...place, kind: "namespace", isInUnnamedNamespace });
  if (!name || isInline) return members;
  return [...name.qualifiers, name.last].reduceRight<Declaration[]>(
    (inner, part) => [{ ...common, isInUnnamedNamespace: false, kind: "namespace", name: part.text, members: inner }],
    members,
  );
}

function parseUsing(cursor: Cursor, common: DeclarationCommon): Declaration {
  if (cursor.accept("namespace") || cursor.accept("enum")) {
    return { ...common, kind: "usingNamespace", name: parseName(cursor) };
  }
  cursor.accept("typename");
  const name = parseName(cursor);
  if (!cursor.accept("=")) return { ...common, kind: "using", name };
  const type = parseTypeId(cursor);
  return {
    ...common,
    kind: "alias",
    name: name.last.text,
    type: cursor.is("(") ? parseFunctionType(cursor, type) : type,
  };
}

function parseTypedDeclaration(cursor: Cursor, place: Place, common: DeclarationCommon): Declaration[] {
  const modifiers = new Set<string>();
  const takeModifier = (): boolean => {
    skipAttributes(cursor);
    if (cursor.accept("alignas")) cursor.group("(");
    else if (cursor.is("explicit") && cursor.is("(", 1)) throw unsupported("explicit(...)", cursor.peek());
    else if (MODIFIERS.has(cursor.peek().text)) modifiers.add(cursor.next().text);
    else return false;
    return true;
  };
  const startsConstructor = (): boolean =>
    cursor.is("~") || MODIFIERS.has(cursor.peek().text) || (cursor.is(place.recordName ?? "~") && cursor.is("(", 1));
  while (takeModifier() || skipMacroIf(cursor, startsConstructor));

  const special = place.kind === "block" ? undefined : cursor.attempt(() => parseSpecialName(cursor, place));
  if (special) {
    const declaration = parseFunction(cursor, {
      ...special,
      name: unqualified(special.name, place, modifiers),
      common,
      modifiers,
    });
    return [declaration.body ? declaration : finish(cursor, declaration)];
  }

  const isRecord = /^(class|struct|union)$/.test(cursor.peek().text);
  const defined = cursor.is("enum")
    ? parseEnum(cursor, common)
    : isRecord
    ? parseRecord(cursor, place, common)
    : undefined;
  if (!defined) return parseDeclarators(cursor, place, common, modifiers, parseBaseType(cursor, takeModifier));
  const hasDeclarator = cursor.is("*") || (isIdentifier(cursor.peek()) && /^[;,=[]$/.test(cursor.peek(1).text)) ||
    (isIdentifier(cursor.peek()) && cursor.peek().line === cursor.peek(-1).line && cursor.is("{", 1));
  if (!hasDeclarator) return [finish(cursor, defined)];
  const name = defined.kind === "enum" ? simpleName(defined.at, defined.name) : defined.name;
  return [defined, ...parseDeclarators(cursor, place, common, modifiers, { kind: "named", name, at: defined.at })];
}
