/** What a module declares, found without parsing it, so that a program's text can say which modules it needs. */
import type { EngineModule } from "./module.ts";

export interface ModuleOutline {
  /** Each `UObject` class, with its base. */
  readonly classes: Readonly<Record<string, string>>;
  /** Everything else at global scope, macros and plain enumerators included. */
  readonly names: readonly string[];
}

const CLASS = /^(?:class ([UA]\w+) : public (\w+)|__OBJECT_CLASS\((\w+), (\w+)\))/gm;
const PLAIN_ENUM = /^enum (?!class)[^{;]*\{([^}]*)\}/gm;
/** A formatted header indents all but its global declarations. Each pattern captures what such a line declares. */
const DECLARATIONS: readonly RegExp[] = [
  /^(?:template<.*?> )?(?:#define|class|struct|enum class|enum|namespace|using) (\w+)/gm,
  /^\w+\((\w+)/gm,
  /^(?!#|\s|\/\/|using |class |struct |enum )(?:template<.*?> )?[^(={;\n]*[ *&](\w+)(?:\(| =|\{|;)/gm,
];

export function outlineOf({ headers }: EngineModule): ModuleOutline {
  const text = headers.join("\n");
  const classes = Object.fromEntries([...text.matchAll(CLASS)].map((match) => match.slice(1).filter(Boolean)));
  const enumerators = [...text.matchAll(PLAIN_ENUM)].flatMap(([, list]) => list.match(/\w+/g) ?? []);
  const declared = DECLARATIONS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name]) => name));
  const names = new Set([...declared, ...enumerators]);
  return { classes, names: [...names].filter((name) => /^[A-Za-z]/.test(name) && !Object.hasOwn(classes, name)) };
}
