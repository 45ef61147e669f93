import { CppError } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { Cursor, isIdentifier, nestingError } from "./cursor.ts";
import type { Token } from "./lexer.ts";
import { DESTRUCTOR, type NamePart, type NameSyntax, type TemplateArgumentSyntax, type TypeSyntax } from "./tree.ts";

export const BUILTIN_WORDS: ReadonlySet<string> = new Set(
  "void bool char char16_t wchar_t short int long float double signed unsigned".split(" "),
);
const IGNORED_WORDS: ReadonlySet<string> = new Set(["volatile", "typename", "class", "struct", "enum", "union"]);

/** Decides whether the `<` at the cursor opens template arguments of the name before it. */
export type OpensArguments = (name: Token, isQualified: boolean) => boolean;

function parseOperatorName(cursor: Cursor): string {
  let text = cursor.next().text + cursor.next().text;
  if (text === "operator(" || text === "operator[") return text + cursor.next().text;
  if (text === "operator>" && /^>=?$/.test(cursor.peek().text)) text += cursor.next().text;
  return text;
}

/** Stops before `::operator Type`, which is a declaration's to read. */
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
    const isConversion = cursor.is("operator", 1) && cursor.peek(2).kind === "name";
    if (!cursor.is("::") || cursor.is("*", 1) || isConversion) return { qualifiers, last: part, global };
    cursor.next();
    if (qualifiers.push(part) > LIMITS.nesting) throw nestingError(at);
  }
}

/** A signature such as `void(int32)` is flattened to its return type followed by its parameter types. */
function parseTypeArgument(cursor: Cursor): TemplateArgumentSyntax[] | undefined {
  const list: TemplateArgumentSyntax[] = [];
  const type = parseType(cursor);
  list.push({ kind: "type", type, expands: cursor.accept("...") });
  if (cursor.accept("(")) {
    if (cursor.is("void") && cursor.is(")", 1)) cursor.next();
    while (!cursor.accept(")")) {
      list.push({ kind: "type", type: parseType(cursor), expands: cursor.accept("...") });
      if (isIdentifier(cursor.peek())) cursor.next();
      if (!cursor.is(")")) cursor.expect(",");
    }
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
    do list.push(...parseTemplateArgument(cursor)); while (cursor.accept(","));
  });
  cursor.expect(">");
  return list;
}

export function startsType(token: Token): boolean {
  const { text } = token;
  return isIdentifier(token) || BUILTIN_WORDS.has(text) || IGNORED_WORDS.has(text) ||
    /^(const|auto|decltype|::)$/.test(text);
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
    else if (type) break;
    else if (IGNORED_WORDS.has(at.text)) cursor.next();
    else if (BUILTIN_WORDS.has(at.text)) words.push(cursor.next().text);
    else if (words.length > 0) break;
    else if (cursor.accept("auto")) type = { kind: "auto", at };
    else if (cursor.accept("decltype")) type = { kind: "decltype", expression: cursor.group("("), at };
    else if (isIdentifier(at) || at.text === "::") type = { kind: "named", name: parseName(cursor), at };
    else throw cursor.missing("a type");
  }
  if (!type && !BUILTIN_SPELLING.test(words.toSorted().join(" "))) {
    throw new CppError("syntax", `'${words.join(" ")}' is not a type.`, start);
  }
  return { ...(type ?? { kind: "builtin", name: builtinName(words), at: start }), isConst };
}

/** Applies any `*` and `&` that follow. */
export function parseIndirections(cursor: Cursor, base: TypeSyntax): TypeSyntax {
  const { at } = base;
  if (cursor.accept("*")) {
    const pointer: TypeSyntax = { kind: "pointer", target: base, isConst: cursor.accept("const"), at };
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
