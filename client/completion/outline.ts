import { ENGINE_FILE, type Location, type Prelude } from "../../core/cpp/mod.ts";
import type { TokenRange } from "../../core/cpp/syntax/cursor.ts";
import type { Declaration, FunctionDeclaration, NameSyntax, TypeSyntax } from "../../core/cpp/syntax/tree.ts";

export type NameKind = "variable" | "function" | "class" | "enum" | "constant" | "namespace" | "macro" | "keyword";

/** Something that is declared, as text. Nothing here is checked, so it also works on code that does not compile. */
export interface OutlineEntry {
  readonly name: string;
  readonly kind: NameKind;
  readonly signature: string;
  /** The type of a variable, a function's return type, or the type that an alias stands for. */
  readonly type?: string;
  readonly typeParameters?: readonly string[];
  readonly bases?: readonly string[];
  readonly members?: readonly OutlineEntry[];
  /** Where it is declared. Absent for the engine's declarations. */
  readonly at?: Location;
}

function rangeText({ tokens, start, end }: TokenRange): string {
  return tokens.slice(start, end).map(({ text, spaceBefore }) => (spaceBefore ? " " : "") + text).join("").trim();
}

function nameText({ qualifiers, last }: NameSyntax): string {
  return [...qualifiers, last].map(({ text, templateArguments }) => {
    const given = templateArguments?.map((item) => item.kind === "type" ? typeText(item.type) : rangeText(item.tokens));
    return given ? `${text}<${given.join(", ")}>` : text;
  }).join("::");
}

function typeText(type: TypeSyntax): string {
  const constness = type.isConst ? "const " : "";
  switch (type.kind) {
    case "builtin":
      return constness + type.name;
    case "named":
      return constness + nameText(type.name);
    case "pointer":
      return `${typeText(type.target)}*`;
    case "reference":
      return typeText(type.target) + (type.rvalue ? "&&" : "&");
    case "array":
      return `${typeText(type.element)}[${rangeText(type.length)}]`;
    default:
      return `${constness}auto`;
  }
}

function placeOf({ file, line, column }: Location): Location | undefined {
  return file === ENGINE_FILE ? undefined : { file, line, column };
}

export function parametersOf({ parameters }: FunctionDeclaration): OutlineEntry[] {
  return parameters.map(({ name, type, fallback, at }) => ({
    name,
    kind: "variable",
    type: typeText(type),
    signature: `${typeText(type)} ${name}`.trim() + (fallback ? ` = ${rangeText(fallback)}` : ""),
    at: placeOf(at),
  }));
}

function entriesOf(declaration: Declaration): OutlineEntry[] {
  const at = placeOf(declaration.at);
  const typeParameters = declaration.template?.map(({ name }) => name);
  const brackets = typeParameters?.length ? `<${typeParameters.join(", ")}>` : "";
  // The engine's private members cannot be used, and a definition outside its class repeats a declaration.
  if (at === undefined && declaration.access === "private") return [];
  switch (declaration.kind) {
    case "variable": {
      const name = declaration.name.last.text;
      const type = typeText(declaration.type);
      if (declaration.name.qualifiers.length > 0) return [];
      return [{ name, kind: "variable", type, signature: `${type} ${name}`, at }];
    }
    case "function": {
      if (declaration.name.qualifiers.length > 0 || declaration.modifiers.has("delete")) return [];
      const name = declaration.name.last.text;
      const type = typeText(declaration.returnType);
      const parameters = parametersOf(declaration).map(({ signature }) => signature).join(", ");
      const signature = `${type} ${name}${brackets}(${parameters})${
        declaration.modifiers.has("const") ? " const" : ""
      }`;
      return [{ name, kind: "function", type, typeParameters, signature, at }];
    }
    case "record": {
      if (!declaration.members || declaration.name.last.templateArguments) return [];
      const name = declaration.name.last.text;
      const bases = declaration.bases.map(typeText);
      const signature = name + brackets + (bases.length > 0 ? ` : ${bases.join(", ")}` : "");
      return [{ name, kind: "class", typeParameters, bases, members: outlineOf(declaration.members), signature, at }];
    }
    case "enum": {
      const { name, isScoped, enumerators } = declaration;
      if (!enumerators) return [];
      const members = enumerators.map(({ at: token }): OutlineEntry => {
        return { name: token.text, kind: "constant", signature: `${name}::${token.text}`, at: placeOf(token) };
      });
      return [{ name, kind: "enum", members, signature: `enum ${name}`, at }, ...isScoped ? [] : members];
    }
    case "alias": {
      const name = declaration.name;
      const type = typeText(declaration.type);
      return [{ name, kind: "class", type, signature: `using ${name} = ${type}`, at }];
    }
    case "namespace": {
      const name = declaration.name;
      const members = outlineOf(declaration.members);
      return name ? [{ name, kind: "namespace", members, signature: `namespace ${name}`, at }] : members;
    }
    default:
      return [];
  }
}

export function outlineOf(declarations: readonly Declaration[]): OutlineEntry[] {
  return declarations.flatMap(entriesOf);
}

export function outlineOfMacros(macros: Prelude["macros"]): OutlineEntry[] {
  return [...macros].map(([name, { parameters }]) => {
    const list = parameters ? `(${parameters.join(", ").replace("__VA_ARGS__", "...")})` : "";
    return { name, kind: "macro", signature: name + list };
  });
}
