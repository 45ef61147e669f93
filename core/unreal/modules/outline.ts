/**
 * What a module declares, found without parsing it, so that a program's text can say which modules it needs. The
 * patterns rely on clang-format's layout, and tests/unreal/modules/selection_test.ts compares them with the parser.
 */
import { EXTENSION_BASE } from "./extensions.ts";
import type { EngineModule } from "./module.ts";

export interface ModuleOutline {
  /** Each `UObject` class, with its base. */
  readonly classes: Readonly<Record<string, string>>;
  /**
   * Everything else at global scope, macros and plain enumerators included. So are the fields that it adds to other
   * modules' classes, as code can name those with no `.` or `(` beside them.
   */
  readonly names: readonly string[];
  /** The functions, constants and types that it adds to other modules' classes. */
  readonly members: readonly string[];
  /** If given, `members` holds the fields too, and counts only in a program that has one of these words. */
  readonly onlyWith?: readonly string[];
}

const CLASS = /^(?:class ([UA]\w+) : public (?!__)(\w+)|__OBJECT_CLASS\((\w+), (\w+)\))/gm;
const PLAIN_ENUM = /^enum (?!class)[^{;]*\{([^}]*)\}/gm;
/** A formatted header indents all but its global declarations. Each pattern captures what such a line declares. */
const DECLARATIONS: readonly RegExp[] = [
  /^(?:template<.*?> )?(?:#define|class|struct|enum class|enum|namespace|using) (\w+)\b(?!<)/gm,
  /^\w+\((\w+)/gm,
  /^(?:template<.*?> )?(?!#|\s|\/\/|template<|using |class |struct |enum )[^(={;\n]*[ *&](\w+)(?:\(| =|\{|;)/gm,
];
/** Captures the class that is extended, and the body. */
const EXTENSION = new RegExp(`^\\S.*?(\\w+) : ${EXTENSION_BASE}\\n\\{([^]*?)^\\};`, "gm");
const MACRO = /^#define (\w+).*\\\n((?:.*\\\n)*.*)/gm;
/** In the body of a class, a line that is indented once declares a member. */
const MEMBER =
  /^\t(?:template<.*?> )?(?:(?:struct|using) (\w+)|(?![\s/]|template<|explicit )[^(={;\n]*[ *&](\w+)(?:\(| =|\{))/gm;
/** A field with no initializer, or one that `__Member_Name` computes. */
const FIELD = /^\t(?![\s/])[^(={;\n]* (?:(\w+);|__Member_(\w+)\()/gm;

/** The head of a function that overrides another. */
const OVERRIDE = /^\tvirtual [^{;]*\boverride\b/gm;

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, first, second]) => first ?? second);
}

/** The bodies of the extensions of classes that the module does not declare, and of the macros that those use. */
function foreignMembers(text: string, declared: ReadonlySet<string>): string {
  let members = [...text.matchAll(EXTENSION)].map(([, name, body]) => declared.has(name) ? "" : body).join("\n");
  for (const [, name, body] of [...text.matchAll(MACRO)].toReversed()) {
    if (members.includes(name)) members += `\n${body}`;
  }
  return members;
}

export function outlineOf({ headers, pastedMembers = [], selection }: EngineModule): ModuleOutline {
  const whole = headers.join("\n");
  const text = whole.replace(EXTENSION, "");
  const classes = Object.fromEntries([...text.matchAll(CLASS)].map((match) => match.slice(1).filter(Boolean)));
  const enumerators = captured(text, PLAIN_ENUM).flatMap((list) => list.match(/\w+/g) ?? []);
  const declared = new Set([...DECLARATIONS.flatMap((pattern) => captured(text, pattern)), ...enumerators]);
  // The members of a class whose own name selects the module need no listing.
  const added = foreignMembers(whole, new Set([...declared, ...selection?.words ?? []]));
  // Sorted lists compress better.
  const listed = (names: readonly string[]): string[] =>
    [...new Set(names)].filter((name) => /^[A-Za-z]/.test(name) && !Object.hasOwn(classes, name)).sort();
  if (selection) {
    const members = [FIELD, MEMBER].flatMap((pattern) => captured(added.replace(OVERRIDE, ""), pattern));
    const { onlyWith, words } = selection;
    return { classes, names: listed([...declared]), members: listed([...members, ...words]), onlyWith };
  }
  return {
    classes,
    names: listed([...declared, ...captured(added, FIELD)]),
    members: listed([...captured(added, MEMBER), ...pastedMembers]),
  };
}
