/** What a module declares, found without parsing it, so that a program's text can say which modules it needs. */
import { EXTENSION_BASE } from "./extensions.ts";
import type { EngineModule } from "./module.ts";

export interface ModuleOutline {
  /** Each `UObject` class, with its base. */
  readonly classes: Readonly<Record<string, string>>;
  /** Everything else at global scope, macros and plain enumerators included. */
  readonly names: readonly string[];
  /** The members that it adds to Core's classes. */
  readonly members: readonly string[];
}

const CLASS = /^(?:class ([UA]\w+) : public (?!__)(\w+)|__OBJECT_CLASS\((\w+), (\w+)\))/gm;
const PLAIN_ENUM = /^enum (?!class)[^{;]*\{([^}]*)\}/gm;
/** A formatted header indents all but its global declarations. Each pattern captures what such a line declares. */
const DECLARATIONS: readonly RegExp[] = [
  /^(?:template<.*?> )?(?:#define|class|struct|enum class|enum|namespace|using) (\w+)\b(?!<)/gm,
  /^\w+\((\w+)/gm,
  /^(?:template<.*?> )?(?!#|\s|\/\/|template<|using |class |struct |enum )[^(={;\n]*[ *&](\w+)(?:\(| =|\{|;)/gm,
];
const EXTENSION = new RegExp(`^\\S.* : ${EXTENSION_BASE}$`, "gm");
/** In a header that extends classes, a line that is indented once declares a member. */
const MEMBER = /^\t(?:template<.*?> )?(?:(?:struct|using) (\w+)|(?![\s/]|template<)[^(={;\n]*[ *&](\w+)(?:\(| =|\{))/gm;

/** A header that extends one of the module's own `classes` only keeps that class's file short. */
function addedMembers(headers: readonly string[], classes: ModuleOutline["classes"]): string[] {
  const isForeign = (line: string): boolean => !Object.hasOwn(classes, line.split(" ")[1]);
  const text = headers.filter((header) => header.match(EXTENSION)?.some(isForeign)).join("\n");
  return [...new Set([...text.matchAll(MEMBER)].map(([, type, other]) => type ?? other))];
}

export function outlineOf({ headers }: EngineModule): ModuleOutline {
  const text = headers.join("\n").replace(EXTENSION, "");
  const classes = Object.fromEntries([...text.matchAll(CLASS)].map((match) => match.slice(1).filter(Boolean)));
  const enumerators = [...text.matchAll(PLAIN_ENUM)].flatMap(([, list]) => list.match(/\w+/g) ?? []);
  const declared = DECLARATIONS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name]) => name));
  const names = new Set([...declared, ...enumerators]);
  const isListed = (name: string): boolean => /^[A-Za-z]/.test(name) && !Object.hasOwn(classes, name);
  return { classes, names: [...names].filter(isListed), members: addedMembers(headers, classes).filter(isListed) };
}
