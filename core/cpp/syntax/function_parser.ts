/**
 * Parses a function from its parameter list on, and the parameter lists of templates. The body, default arguments and
 * member initialisers stay as tokens until the function is checked.
 */
import { CppError } from "../diagnostics.ts";
import { Cursor, isIdentifier, type TokenRange, unsupported } from "./cursor.ts";
import type { Token } from "./lexer.ts";
import {
  CONVERSION,
  type DeclarationCommon,
  DESTRUCTOR,
  type FunctionDeclaration,
  type Initializer,
  type NameSyntax,
  type ParameterSyntax,
  type TemplateParameter,
  type TypeSyntax,
} from "./tree.ts";
import {
  parseArraySuffix,
  parseBracketedDeclarator,
  parseName,
  parseTemplateArgument,
  parseType,
} from "./type_parser.ts";
import { skipMacroIf } from "./unknown_macros.ts";

export function skipAttributes(cursor: Cursor): void {
  while (cursor.is("[") && cursor.is("[", 1)) cursor.group();
}

export function parseTemplateParameters(cursor: Cursor): TemplateParameter[] {
  cursor.expect("<");
  const parameters: TemplateParameter[] = [];
  while (!cursor.accept(">")) {
    if (cursor.is("template")) throw unsupported("templates as template parameters", cursor.peek());
    const isType = (cursor.is("typename") || cursor.is("class")) && !cursor.is("::", 2) && !cursor.is("<", 2);
    if (isType) cursor.next();
    const valueType = isType ? undefined : parseType(cursor);
    if (cursor.is("(")) throw unsupported("pointers to functions as template parameters", cursor.peek());
    const isPack = cursor.accept("...");
    const name = isIdentifier(cursor.peek()) ? cursor.next().text : `(${parameters.length})`;
    const fallback = cursor.accept("=") ? parseTemplateArgument(cursor)[0] : undefined;
    parameters.push({ name, valueType, isPack, fallback });
    if (cursor.is("UE_REQUIRES")) throw unsupported("concepts", cursor.peek());
    if (!cursor.is(">")) cursor.expect(",");
  }
  return parameters;
}

function parseParameter(cursor: Cursor): ParameterSyntax {
  skipAttributes(cursor);
  let type = parseType(cursor);
  const isPack = cursor.accept("...");
  let name: Token | undefined;
  if (cursor.is("(")) ({ name, type } = parseBracketedDeclarator(cursor, type));
  else {
    name = isIdentifier(cursor.peek()) ? cursor.next() : undefined;
    type = cursor.is("(") ? parseBracketedDeclarator(cursor, type).type : parseArraySuffix(cursor, type);
    if (type.kind === "array") type = { kind: "pointer", target: type.element, at: type.at };
  }
  const fallback = cursor.accept("=") ? cursor.until(",") : undefined;
  if (fallback && fallback.start === fallback.end) throw cursor.missing("a default value");
  return { name: name?.text ?? "", type, fallback, isPack, at: name ?? type.at };
}

function parseParameters(range: TokenRange): Pick<FunctionDeclaration, "parameters" | "isVariadic"> {
  const cursor = new Cursor(range);
  const parameters: ParameterSyntax[] = [];
  if (cursor.is("void") && range.end - range.start === 1) cursor.next();
  while (!cursor.atEnd) {
    if (cursor.accept("...")) return { parameters, isVariadic: true };
    parameters.push(parseParameter(cursor));
    if (!cursor.atEnd) cursor.expect(",");
  }
  return { parameters, isVariadic: false };
}

/** Each `auto` parameter makes the function a template with one more type parameter. */
function inventTemplateParameters(declaration: FunctionDeclaration): FunctionDeclaration {
  const invented: TemplateParameter[] = [];
  const replaceAuto = (type: TypeSyntax, isPack: boolean): TypeSyntax => {
    if (type.kind === "pointer" || type.kind === "reference") {
      return { ...type, target: replaceAuto(type.target, isPack) };
    }
    if (type.kind !== "auto") return type;
    const text = `(auto ${invented.length})`;
    invented.push({ name: text, isPack });
    return { kind: "named", name: { qualifiers: [], last: { text, at: type.at } }, isConst: type.isConst, at: type.at };
  };
  const parameters = declaration.parameters.map((parameter) => ({
    ...parameter,
    type: replaceAuto(parameter.type, parameter.isPack),
  }));
  if (invented.length === 0) return declaration;
  return { ...declaration, parameters, template: [...declaration.template ?? [], ...invented] };
}

export function parseBracketedInitializer(cursor: Cursor): Initializer {
  return cursor.is("{")
    ? { style: "braces", tokens: cursor.group() }
    : { style: "parentheses", tokens: cursor.group("(") };
}

export interface FunctionHead {
  readonly common: DeclarationCommon;
  readonly name: NameSyntax;
  readonly returnType: TypeSyntax;
  readonly modifiers: ReadonlySet<string>;
}

/** Parses from the parameter list, which a lambda may leave out, through the body. A final `;` is left. */
export function parseFunction(cursor: Cursor, head: FunctionHead): FunctionDeclaration {
  const signature = cursor.is("(") ? parseParameters(cursor.group()) : { parameters: [], isVariadic: false };
  const { text, at } = head.name.last;
  if ((text === CONVERSION || text === DESTRUCTOR) && signature.parameters.length > 0) {
    throw new CppError("syntax", "A destructor or a conversion operator takes no parameters.", at);
  }
  const modifiers = new Set(head.modifiers);
  let { returnType } = head;
  for (;;) {
    skipAttributes(cursor);
    const { text, line } = cursor.peek();
    if (/^(const|volatile|override|final|mutable|constexpr|&|&&)$/.test(text)) modifiers.add(cursor.next().text);
    else if (cursor.accept("noexcept") || cursor.accept("throw")) {
      if (cursor.is("(")) cursor.group();
    } else if (cursor.accept("->")) returnType = parseType(cursor);
    else if (
      line !== cursor.peek(-1).line || !skipMacroIf(cursor, () => /^([;{=]|const|override)$/.test(cursor.peek().text))
    ) break;
  }
  if (cursor.is("requires")) throw unsupported("concepts", cursor.peek());
  if (cursor.accept("=")) {
    if (!/^(0|default|delete)$/.test(cursor.peek().text)) throw cursor.missing("0, default or delete");
    modifiers.add(cursor.accept("0") ? "pure" : cursor.next().text);
  }
  const memberInitializers = [];
  if (cursor.accept(":")) {
    do {
      memberInitializers.push({ name: parseName(cursor), initializer: parseBracketedInitializer(cursor) });
    } while (cursor.accept(","));
    if (cursor.is("...")) throw unsupported("a pack of base classes", cursor.peek());
    if (!cursor.is("{")) throw cursor.missing("',' or '{'");
  }
  return inventTemplateParameters({
    ...head.common,
    ...signature,
    kind: "function",
    at: head.name.last.at,
    name: head.name,
    returnType,
    modifiers,
    memberInitializers,
    body: cursor.is("{") ? cursor.group() : undefined,
  });
}
