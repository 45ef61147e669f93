/**
 * Parses names and types, with template arguments, pointers, references, arrays and function pointers. Built-in types
 * come out under Unreal's sized names, so `unsigned short` is `uint16`.
 */
import { CppError } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { Cursor, isIdentifier, nestingError, unsupported } from "./cursor.ts";
import type { Token } from "./lexer.ts";
import {
  DESTRUCTOR,
  FUNCTION_POINTER,
  METHOD_POINTER,
  type NamePart,
  type NameSyntax,
  type TemplateArgumentSyntax,
  type TypeSyntax,
} from "./tree.ts";
import { isInCapitals, skipMacroIf } from "./unknown_macros.ts";

export const BUILTIN_WORDS: ReadonlySet<string> = new Set(
  "void bool char char16_t wchar_t short int long float double signed unsigned".split(" "),
);
const IGNORED_WORDS: ReadonlySet<string> = new Set(["typename", "class", "struct", "enum", "union"]);

/** Decides whether the `<` at the cursor opens template arguments of the name before it. */
export type OpensArguments = (name: Token, isQualified: boolean) => boolean;

function parseOperatorName(cursor: Cursor): string {
  let text = cursor.next().text + cursor.next().text;
  if (/^operator(new|delete)$/.test(text) && cursor.accept("[")) return `${text}[${cursor.next().text}`;
  if (text === 'operator""') return text + cursor.next().text;
  if (text === "operator(" || text === "operator[") return text + cursor.next().text;
  if (text === "operator>" && /^>=?$/.test(cursor.peek().text)) text += cursor.next().text;
  return text;
}

export function startsConversion(cursor: Cursor, ahead: number): boolean {
  return cursor.is("operator", ahead) && startsType(cursor.peek(ahead + 1));
}

/**
 * Parses a name, with its qualifiers and template arguments. It stops before `::operator Type`, which the declaration
 * parser reads.
 */
export function parseName(cursor: Cursor, opensArguments: OpensArguments = () => true): NameSyntax {
  const global = cursor.accept("::");
  const qualifiers: NamePart[] = [];
  for (;;) {
    cursor.accept("template");
    const at = cursor.peek();
    if (cursor.is("operator")) return { qualifiers, last: { text: parseOperatorName(cursor), at }, global };
    if (cursor.accept("~")) return { qualifiers, last: { text: DESTRUCTOR, at: cursor.expectIdentifier() }, global };
    cursor.expectIdentifier();
    const opens = cursor.is("<") && opensArguments(at, qualifiers.length > 0);
    const part = { text: at.text, at, templateArguments: opens ? parseTemplateArguments(cursor) : undefined };
    const isConversion = startsConversion(cursor, 1);
    if (!cursor.is("::") || cursor.is("*", 1) || isConversion) return { qualifiers, last: part, global };
    cursor.next();
    if (qualifiers.push(part) > LIMITS.nesting) throw nestingError(at);
  }
}

/** Reads `(int32 Count, float)`. */
function parseParameterTypes(cursor: Cursor): TemplateArgumentSyntax[] {
  const list: TemplateArgumentSyntax[] = [];
  cursor.expect("(");
  if (cursor.is("void") && cursor.is(")", 1)) cursor.next();
  while (!cursor.accept(")")) {
    list.push({ kind: "type", type: cursor.nested(() => parseTypeId(cursor)), expands: cursor.accept("...") });
    if (isIdentifier(cursor.peek())) cursor.next();
    if (!cursor.is(")")) cursor.expect(",");
  }
  return list;
}

/** A signature such as `void(int32)` is flattened to its return type followed by its parameter types. */
function parseTypeArgument(cursor: Cursor): TemplateArgumentSyntax[] | undefined {
  const written = parseType(cursor);
  const type = startsBracketedDeclarator(cursor) ? parseBracketedDeclarator(cursor, written).type : written;
  const list: TemplateArgumentSyntax[] = [{ kind: "type", type, expands: cursor.accept("...") }];
  if (cursor.is("(")) {
    list.push(...parseParameterTypes(cursor));
    cursor.accept("const");
  }
  return cursor.is(",") || cursor.is(">") ? list : undefined;
}

export function parseTemplateArgument(cursor: Cursor): TemplateArgumentSyntax[] {
  const types = startsType(cursor.peek()) ? cursor.attempt(() => parseTypeArgument(cursor)) : undefined;
  return types ?? [{ kind: "value", tokens: cursor.until(",", ">", ";", ")") }];
}

function parseTemplateArguments(cursor: Cursor): TemplateArgumentSyntax[] {
  cursor.expect("<");
  const list: TemplateArgumentSyntax[] = [];
  if (cursor.accept(">")) return list;
  cursor.nested(() => {
    do {
      list.push(...parseTemplateArgument(cursor));
    } while (cursor.accept(","));
  });
  cursor.expect(">");
  return list;
}

export function startsType(token: Token): boolean {
  const { text } = token;
  return isIdentifier(token) || BUILTIN_WORDS.has(text) || IGNORED_WORDS.has(text) ||
    /^(const|volatile|auto|decltype|::)$/.test(text);
}

/** The combinations of words that make a type, in alphabetical order. */
const BUILTIN_SPELLING =
  /^(void|bool|float|char16_t|wchar_t|double( long)?|char( (un)?signed)?|(int ?)?(long ?){0,2}(short ?)?((un)?signed)?)$/;

/** `long` has 64 bits, as under g++ on Linux. Unreal code uses the sized names. */
function builtinName(words: readonly string[]): string {
  const sign = words.includes("unsigned") ? "u" : "";
  if (words.includes("double")) return words.includes("long") ? "long double" : "double";
  if (words.includes("char")) return words.length === 1 ? "char" : `${sign}int8`;
  if (words.includes("short")) return `${sign}int16`;
  if (words.includes("long")) return `${sign}int64`;
  if (words[0] === "wchar_t" || words[0] === "char16_t") return "TCHAR";
  return /^(void|bool|float)$/.test(words[0]) ? words[0] : `${sign}int32`;
}

/** Whether what comes next is a type in its own right. Then the name before it is a macro, as in `OUT FHit& Hit`. */
function hasTypeAndMore(cursor: Cursor): boolean {
  const start = cursor.position;
  while (cursor.accept("const"));
  const { text } = cursor.peek();
  const isType = BUILTIN_WORDS.has(text) ||
    /^(class|struct|enum|static|virtual|inline|constexpr|explicit|friend)$/.test(text) ||
    (isIdentifier(cursor.peek()) && parseName(cursor) &&
      (isIdentifier(cursor.peek()) || /^(\*|&&?|const|operator)$/.test(cursor.peek().text)));
  cursor.position = start;
  return isType;
}

/** The part of a type that all declarators of a declaration share. `takeModifier` may consume words between. */
export function parseBaseType(cursor: Cursor, takeModifier: () => boolean = () => false): TypeSyntax {
  const words: string[] = [];
  let type: TypeSyntax | undefined;
  let isConst = false;
  const start = cursor.peek();
  for (;;) {
    const at = cursor.peek();
    if (cursor.accept("const")) isConst = true;
    else if (takeModifier()) continue;
    else if (cursor.accept("volatile")) continue;
    else if (type) break;
    else if (words.length === 0 && skipMacroIf(cursor, () => hasTypeAndMore(cursor))) continue;
    else if (IGNORED_WORDS.has(at.text)) cursor.next();
    else if (BUILTIN_WORDS.has(at.text)) words.push(cursor.next().text);
    else if (words.length > 0) break;
    else if (cursor.accept("auto")) type = { kind: "auto", at };
    else if (cursor.accept("decltype")) type = { kind: "decltype", expression: cursor.group("("), at };
    else if (isIdentifier(at) || at.text === "::") type = { kind: "named", name: parseName(cursor), at };
    else throw cursor.missing("a type");
  }
  if (type?.kind === "named" && cursor.is("auto")) throw unsupported("concepts", start);
  if (type?.kind === "named") return { kind: "named", name: type.name, at: type.at, isConst };
  if (type) return { ...type, isConst };
  if (!BUILTIN_SPELLING.test(words.toSorted().join(" "))) {
    throw new CppError("syntax", `'${words.join(" ")}' is not a type.`, start);
  }
  return { kind: "builtin", name: builtinName(words), at: start, isConst };
}

/** Passes the `AHero::*` of a pointer to a member. */
function skipMemberPointer(cursor: Cursor): boolean {
  let ahead = 0;
  while (isIdentifier(cursor.peek(ahead)) && cursor.is("::", ahead + 1)) ahead += 2;
  if (ahead === 0 || !cursor.is("*", ahead)) return false;
  cursor.position += ahead + 1;
  return true;
}

/** Applies any `*` and `&` that follow. */
export function parseIndirections(cursor: Cursor, base: TypeSyntax): TypeSyntax {
  const { at } = base;
  const pointsToMember = skipMemberPointer(cursor);
  if (pointsToMember || cursor.accept("*")) {
    let isConst = false;
    while (cursor.is("const") || cursor.is("volatile")) isConst = cursor.next().text === "const" || isConst;
    const pointer: TypeSyntax = pointsToMember
      ? { kind: "unsupported", what: "pointers to data members", at }
      : { kind: "pointer", target: base, isConst, at };
    return cursor.nested(() => parseIndirections(cursor, pointer));
  }
  if (!cursor.is("&") && !cursor.is("&&")) return base;
  return { kind: "reference", target: base, rvalue: cursor.next().text === "&&", at };
}

export function parseArraySuffix(cursor: Cursor, element: TypeSyntax): TypeSyntax {
  if (!cursor.is("[")) return element;
  const length = cursor.group();
  return { kind: "array", element: cursor.nested(() => parseArraySuffix(cursor, element)), length, at: element.at };
}

export function parseType(cursor: Cursor): TypeSyntax {
  return parseIndirections(cursor, parseBaseType(cursor));
}

/** At `(*Name)(`, `(AHero::*Name)(` or `(&Name)[`, where the name may be left out. */
export function startsBracketedDeclarator(cursor: Cursor): boolean {
  if (!cursor.is("(")) return false;
  const start = cursor.position;
  const inner = new Cursor(cursor.group());
  const hasSuffix = cursor.is("(") || cursor.is("[");
  cursor.position = start;
  const before = inner.until("*", "&");
  return hasSuffix && !inner.atEnd &&
    (before.end === before.start || inner.is("::", -1) || isInCapitals(inner.peek(-1)));
}

/** Reads the `(*Name)(...)` of a function pointer, or the `(&Name)[...]` of a reference to an array. */
export function parseBracketedDeclarator(cursor: Cursor, base: TypeSyntax): { name?: Token; type: TypeSyntax } {
  const inner = cursor.group("(");
  const last = inner.tokens[inner.end - 1];
  const name = isIdentifier(last) ? last : undefined;
  const { at } = base;
  if (inner.tokens[inner.start].text === "&" && cursor.is("[")) {
    return { name, type: { kind: "reference", target: parseArraySuffix(cursor, base), rvalue: false, at } };
  }
  const pointer = cursor.attempt(() => parseFunctionPointer(cursor, new Cursor(inner), base));
  if (pointer) return pointer;
  while (cursor.is("(") || cursor.is("[")) cursor.group();
  while (cursor.accept("const") || cursor.accept("noexcept"));
  return { name, type: { kind: "unsupported", what: "pointers to arrays, or this form of function pointer", at } };
}

/**
 * Parses a function or method pointer as an instance of the engine's template for it. `inner` is at the `*` or the
 * `AHero::*`, and `cursor` is after the closing bracket.
 */
function parseFunctionPointer(
  cursor: Cursor,
  inner: Cursor,
  result: TypeSyntax,
): { name?: Token; type: TypeSyntax } | undefined {
  const { at } = result;
  const owner = inner.is("*") ? undefined : parseName(inner);
  if (owner) inner.expect("::");
  inner.expect("*");
  const isConst = inner.accept("const");
  const name = isIdentifier(inner.peek()) ? inner.next() : undefined;
  const parameters = parseParameterTypes(cursor);
  const isConstMethod = cursor.accept("const");
  cursor.accept("noexcept");
  const types: TypeSyntax[] = owner ? [result, { kind: "named", name: owner, isConst: isConstMethod, at }] : [result];
  const templateArguments = [...types.map((type) => ({ kind: "type", type }) as const), ...parameters];
  const last = { text: owner ? METHOD_POINTER : FUNCTION_POINTER, templateArguments, at };
  const type = parseArraySuffix(inner, { kind: "named", name: { qualifiers: [], last }, isConst, at });
  return inner.atEnd ? { name, type } : undefined;
}

/** A type with no name in it, as in a cast or an alias. */
export function parseTypeId(cursor: Cursor): TypeSyntax {
  const type = parseType(cursor);
  return startsBracketedDeclarator(cursor)
    ? parseBracketedDeclarator(cursor, type).type
    : parseArraySuffix(cursor, type);
}
