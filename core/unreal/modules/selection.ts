/** Which modules a program needs. It depends on the program's text alone, so a page and a terminal choose alike. */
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

let extenders: Map<string, ModuleName> | undefined;

/** The module that adds a member of this name to one of Core's classes. */
function extenderOf(member: string): ModuleName | undefined {
  extenders ??= new Map(
    moduleOutlines().flatMap(([module, { members }]) => members.map((name): [string, ModuleName] => [name, module])),
  );
  return extenders.get(member);
}

/** `names` with all that they need, in the catalog's order. */
export function withDependencies(names: Iterable<ModuleName>): ModuleName[] {
  const needed = new Set<ModuleName>(["Core", ...names]);
  for (const name of needed) for (const other of CATALOG[name].needs) needed.add(other);
  return MODULE_NAMES.filter((name) => needed.has(name));
}

/** An include or a comment, which names nothing; or a word, and the mark that makes it the target of a pointer. */
const WORD = /#include.*|\/\/.*|([A-Za-z_]\w*)( ?[*>])?/g;
/** The same, or a word that is called or qualified, as a member function or a constant is. */
const MEMBER = /#include.*|\/\/.*|::\s*(\w+)|\b(\w+)\s*[(<]/g;

/** A class that is only pointed to needs no module, unless the code could look through a pointer. */
export function modulesNamedIn(texts: readonly string[], always: readonly ModuleName[] = []): ModuleName[] {
  const named = new Set(always);
  const followsPointers = always.includes("Engine") || texts.some((text) => text.includes("->"));
  for (const text of texts) {
    for (const [, word, pointerMark] of text.matchAll(WORD)) {
      const home = word === undefined ? undefined : homeOf(word);
      if (home && (followsPointers || !home.base || !pointerMark)) named.add(home.module);
    }
    for (const [, qualified, called] of text.matchAll(MEMBER)) named.add(extenderOf(qualified ?? called) ?? "Core");
  }
  return withDependencies(named);
}
