import { CppError, ENGINE_FILE } from "../diagnostics.ts";
import { parseAnnotation } from "./annotation_parser.ts";
import { Cursor, isIdentifier, type TokenRange, unsupported } from "./cursor.ts";
import { parseDeclarators, parseFunctionType, type Place, unqualified } from "./declarator_parser.ts";
import { parseEnum } from "./enum_parser.ts";
import { parseFunction, parseTemplateParameters, skipAttributes } from "./function_parser.ts";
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
import { parseBaseType, parseName, parseType, parseTypeId, startsConversion, startsType } from "./type_parser.ts";
import { blamingMacro, isInCapitals, looksLikeMacro, skipDeclaringMacro, skipMacroIf } from "./unknown_macros.ts";
import { skipUnreadable } from "./unreadable.ts";

export const MODIFIERS: ReadonlySet<string> = new Set(
  "static virtual inline explicit constexpr consteval friend mutable extern typedef thread_local".split(" "),
);

/** Indexes a file, a namespace or a class. What cannot be parsed is kept as an `unreadable` declaration. */
export function parseDeclarations(range: TokenRange, start: Place): Declaration[] {
  const cursor = new Cursor(range);
  const declarations: Declaration[] = [];
  let place = start;
  /** Where the macro began that was passed last, if it may be part of the declaration after it. */
  let macroStart: number | undefined;
  while (!cursor.atEnd) {
    const at = cursor.peek();
    const from = cursor.position;
    // A macro there, such as `PACKAGE_SCOPE`, stands for one of the three.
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
    // An explicit instantiation asks for nothing that use does not bring anyway.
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

function parseRecord(cursor: Cursor, place: Place, common: DeclarationCommon): RecordDeclaration | undefined {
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
  if (!cursor.accept("final") && !cursor.accept("sealed")) skipMacroIf(cursor, () => cursor.is(":"));
  const access = keyword.text === "class" ? "private" : "public";
  const bases: RecordDeclaration["bases"][number][] = [];
  const declaration = {
    ...common,
    kind: "record",
    at: name.last.at,
    name,
    bases,
    isUnion: keyword.text === "union",
  } as const;
  if (cursor.is(";")) return declaration;
  if (cursor.accept(":")) {
    do {
      cursor.accept("virtual");
      const written = /^(public|protected|private)$/.test(cursor.peek().text) ? cursor.next().text as Access : access;
      cursor.accept("virtual");
      bases.push({ ...parseBaseType(cursor), access: written });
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
function parseSpecialName(cursor: Cursor, place: Place): { name: NameSyntax; returnType: TypeSyntax } | undefined {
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
