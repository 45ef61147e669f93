/** RepLab's stand-in for the engine, a module at a time. Each is parsed once, when a program first needs it. */
import { joinPreludes, parsePrelude, type Prelude } from "../../cpp/mod.ts";
import { CATALOG, MODULE_NAMES, type ModuleName } from "./catalog.ts";
import { withExtensionsMerged } from "./extensions.ts";
import { type EngineModule, joinParts } from "./module.ts";
import { moduleOutlines, PRELOADED } from "./preloaded.ts";
import { withDependencies } from "./selection.ts";

export { MODULE_NAMES, type ModuleName } from "./catalog.ts";
export { homeOf, modulesNamedIn } from "./selection.ts";

const loaded: Partial<Record<ModuleName, EngineModule>> = { ...PRELOADED };

/** Thrown only in a page's worker, which starts with Core alone. The core cannot wait, so the worker awaits `load` and asks again. */
export class ModulesMissing extends Error {
  constructor(private readonly names: readonly ModuleName[]) {
    super(`These engine modules are not loaded: ${names.join(", ")}`);
  }

  async load(): Promise<void> {
    await Promise.all(this.names.map(async (name) => loaded[name] = await CATALOG[name].load()));
  }
}

/** The modules of one program, as one. */
export interface ModuleSet extends EngineModule {
  readonly names: readonly ModuleName[];
  readonly prelude: Prelude;
}

const parsed = new Map<ModuleName, Prelude>();
const sets = new Map<string, ModuleSet>();

function preludeOf(name: ModuleName): Prelude {
  let prelude = parsed.get(name);
  if (!prelude) {
    const needed = withDependencies([name]).filter((other) => other !== name).map(preludeOf);
    parsed.set(name, prelude = parsePrelude(loaded[name]!.headers.join("\n"), joinPreludes(needed)));
  }
  return prelude;
}

/** `wanted` and all that they need. It gives the same object for the same modules. Throws `ModulesMissing`. */
export function moduleSet(wanted: readonly ModuleName[] = MODULE_NAMES): ModuleSet {
  const names = withDependencies(wanted);
  let set = sets.get(names.join());
  if (!set) {
    const missing = names.filter((name) => !loaded[name]);
    if (missing.length > 0) throw new ModulesMissing(missing);
    const joined = joinPreludes(names.map(preludeOf));
    // Game code may point to a class of a module that is left out. Its stand-in is then kept with the checked engine.
    const classes = moduleOutlines().flatMap(([, outline]) => Object.keys(outline.classes));
    const words = new Set([...joined.words, ...classes]);
    const prelude: Prelude = { ...joined, words, declarations: withExtensionsMerged(joined.declarations) };
    set = { ...joinParts(names.map((name) => loaded[name]!)), names, prelude };
    sets.set(names.join(), set);
  }
  return set;
}

/** The declarations and macros of every module. */
export function enginePrelude(): Prelude {
  return moduleSet().prelude;
}
