/**
 * Which modules a program needs, as a game's Build.cs lists them in Unreal. It depends on the program's text alone, so a
 * page and a terminal choose alike. It may choose too many but never too few, as a missing name would be assumed.
 */
import { assumedBase } from "../unknown/engine_names.ts";
import { CATALOG, MODULE_NAMES, type ModuleName } from "./catalog.ts";
import { moduleOutlines } from "./preloaded.ts";

interface Home {
  readonly module: ModuleName;
  /** For a `UObject` class. */
  readonly base?: string;
}

let homes: Map<string, Home> | undefined;

/** The module that declares a global name. Core's names are not listed. */
export function homeOf(name: string): Home | undefined {
  // Where two modules have a name, the later entry wins, and that must be the module that the other needs.
  homes ??= new Map(
    moduleOutlines().toReversed().flatMap(([module, { classes, names }]): [string, Home][] => [
      ...names.map((declared): [string, Home] => [declared, { module }]),
      ...Object.entries(classes).map(([declared, base]): [string, Home] => [declared, { module, base }]),
    ]),
  );
  return homes.get(name);
}

let extenders: Map<string, { readonly module: ModuleName }[]> | undefined;

/** The modules that add a member of this name to another module's class. */
function extendersOf(member: string): ModuleName[] {
  extenders ??= Map.groupBy(
    moduleOutlines().flatMap(([module, { members, onlyWith }]) =>
      onlyWith ? [] : members.map((name) => ({ name, module }))
    ),
    ({ name }) => name,
  );
  return extenders.get(member)?.map(({ module }) => module) ?? [];
}

/** The modules with an `onlyWith` that these words select. */
function behavioursNamedBy(words: ReadonlySet<string>): ModuleName[] {
  const isNamed = (word: string): boolean => words.has(word);
  return moduleOutlines().flatMap(([module, { members, onlyWith }]) =>
    onlyWith?.some(isNamed) && members.some(isNamed) ? [module] : []
  );
}

/** `names` with all that they need, in the catalog's order. */
export function withDependencies(names: Iterable<ModuleName>): ModuleName[] {
  const needed = new Set<ModuleName>(["Core", ...names]);
  for (const name of needed) for (const other of CATALOG[name].needs) needed.add(other);
  return MODULE_NAMES.filter((name) => needed.has(name));
}

/** An include or a comment names nothing. A `//` that may be inside a string or a block comment is left alone. */
const IGNORED = /#include.*|\/\/(?!.*(?:"|\*\/)).*/g;
/** A word, with the mark that makes it the target of a pointer. */
const WORD = /[A-Za-z_]\w*(?: ?[*>])?/g;
const POINTER_MARK = / ?[*>]$/;
/** A word that is qualified or called, as a constant or a member function is. */
const MEMBER = /::\s*\w+|\b\w+(?=\s*[(<])/g;

/** Having one of these changes a run by itself: it gives every pawn another input component, or a character two RPCs. */
export const CHANGES_DEFAULTS: readonly ModuleName[] = ["EnhancedInput", "CharacterMovement"];

/** `always` has Engine for a scenario. A serializer runs with no world, and gets as little as it can. */
export function modulesNamedIn(texts: readonly string[], always: readonly ModuleName[] = []): ModuleName[] {
  const code = texts.join("\n").replace(IGNORED, "");
  const hasWorld = always.includes("Engine");
  // A class that is only pointed to needs no module, unless the code could look through a pointer.
  const followsPointers = hasWorld || code.includes("->");
  const words = new Set<string>();
  for (const marked of new Set(code.match(WORD))) {
    const word = marked.replace(POINTER_MARK, "");
    if (word === marked || followsPointers || !homeOf(word)?.base) words.add(word);
  }
  const members = hasWorld ? words : code.match(MEMBER)?.map((found) => found.replace("::", "").trimStart()) ?? [];
  const named = new Set<ModuleName>();
  for (const word of words) named.add(homeOf(word)?.module ?? "Core");
  for (const member of members) for (const module of extendersOf(member)) named.add(module);
  const needed = withDependencies([...always, ...named]);
  if (!needed.includes("Engine")) return needed;
  // A macro can paste together a name that is nowhere in the text.
  const pasted = code.includes("##") ? MODULE_NAMES.filter((name) => !CHANGES_DEFAULTS.includes(name)) : [];
  // An undeclared `AModularCharacter` is taken as an `ACharacter`.
  const bases = [...words].flatMap((word) => assumedBase(word) ?? []);
  const homesOfBases = bases.flatMap((base) => homeOf(base)?.module ?? []);
  return withDependencies([...needed, ...pasted, ...homesOfBases, ...behavioursNamedBy(new Set([...words, ...bases]))]);
}
