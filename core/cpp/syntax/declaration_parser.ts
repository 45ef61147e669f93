import { CppError, ENGINE_FILE } from "../diagnostics.ts";
import { ANNOTATION_MACROS, parseAnnotation } from "./annotation_parser.ts";
import { Cursor, isIdentifier, type TokenRange, unsupported } from "./cursor.ts";
import { parseEnum } from "./enum_parser.ts";
import {
  type FunctionHead,
  parseBracketedInitializer,
  parseFunction,
  parseTemplateParameters,
  skipAttributes,
} from "./function_parser.ts";
import {
  type Access,
  CONSTRUCTOR,
  CONVERSION,
  type Declaration,
  type DeclarationCommon,
  DESTRUCTOR,
  type Initializer,
  type NameSyntax,
  type RecordDeclaration,
  simpleName,
  type TypeSyntax,
  type VariableDeclaration,
} from "./tree.ts";
import {
  parseArraySuffix,
  parseBaseType,
  parseBracketedDeclarator,
  parseIndirections,
  parseName,
  parseType,
  parseTypeId,
  startsBracketedDeclarator,
  startsConversion,
  startsType,
} from "./type_parser.ts";
import { blamingMacro, isInCapitals, skipDeclaringMacro, skipMacroIf } from "./unknown_macros.ts";
import { skipUnreadable } from "./unreadable.ts";

/** Where a declaration stands, which settles whether `Name(...)` is a function, a constructor or a variable. */
export interface Place {
  readonly kind: "namespace" | "record" | "block";
  readonly recordName?: string;
  readonly access: Access;
  readonly isInUnnamedNamespace?: boolean;
  /** Given for a file from a folder. It is told of brackets that do not match, and reading goes on. */
  readonly onFault?: (fault: CppError) => void;
}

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
    if (/^(public|protected|private)$/.test(at.text) && cursor.is(":", 1)) {
      place = { ...place, access: at.text as Access };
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
  if (cursor.accept(";")) return [];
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

function parseFunctionType(cursor: Cursor, { at }: TypeSyntax): TypeSyntax {
  cursor.group();
  return { kind: "unsupported", what: "function types", at };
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

/** Outside a class, `Type Name(...)` is a variable when the brackets plainly hold values. */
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
function unqualified(name: NameSyntax, place: Place, modifiers: ReadonlySet<string>): NameSyntax {
  const isOwn = name.qualifiers.length === 1 && name.qualifiers[0].text === place.recordName &&
    !modifiers.has("friend");
  return isOwn ? { ...name, qualifiers: [] } : name;
}

function parseDeclarators(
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
      return [finish(cursor, { ...variable, kind: "variable", initializer: parseInitializer(cursor) })];
    }
    // A calling convention, as in `void VARARGS Log(...)`.
    if (isIdentifier(cursor.peek(1)) && cursor.peek(1).line === cursor.peek().line) skipMacroIf(cursor, () => true);
    if (cursor.is("(") && isIdentifier(cursor.peek(1)) && cursor.is(")", 2)) {
      name = parseName(new Cursor(cursor.group()));
    } else if (startsBracketedDeclarator(cursor)) {
      const declarator = parseBracketedDeclarator(cursor, type);
      [name, type] = [simpleName(declarator.name ?? type.at), declarator.type];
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
