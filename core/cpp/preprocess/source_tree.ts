/**
 * The user's files as a build sees them: which file an `#include` means, and which files each one can see. Unreal Build
 * Tool's include paths are not known, so paths are matched by their ends, without regard to case.
 */
import type { SourceFile } from "../source_text.ts";

/** Whether a file is compiled, as opposed to included. */
export function isTranslationUnit(name: string): boolean {
  return /\.(cpp|cc|cxx)$/i.test(name);
}

export function isHeader(name: string): boolean {
  return /\.(h|hh|hpp|hxx)$/i.test(name);
}

/**
 * The folders and the name of `path`, in lower case since Windows ignores case. A `..` that leads out of the path is
 * dropped.
 */
function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.toLowerCase().split(/[\\/]+/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts;
}

function endsWith(path: readonly string[], suffix: readonly string[]): boolean {
  return suffix.every((part, index) => path[path.length - suffix.length + index] === part);
}

/** Those of `items` with the highest score. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === highest);
}

class Graph {
  private readonly edges = new Map<string, Set<string>>();
  private readonly closures = new Map<string, ReadonlySet<string>>();

  add(from: string, to: string): void {
    if (!this.edges.get(from)?.add(to)) this.edges.set(from, new Set([to]));
    if (this.closures.size > 0) this.closures.clear();
  }

  reachableFrom(start: string): ReadonlySet<string> {
    const known = this.closures.get(start);
    if (known) return known;
    const reached = new Set([start]);
    for (const name of reached) for (const next of this.edges.get(name) ?? []) reached.add(next);
    this.closures.set(start, reached);
    return reached;
  }
}

export class SourceTree {
  private readonly byName = new Map<string, { readonly file: SourceFile; readonly parts: readonly string[] }>();
  private readonly byBaseName = new Map<string, SourceFile[]>();
  private readonly includes = new Graph();
  private readonly includers = new Graph();

  constructor(readonly files: readonly SourceFile[]) {
    for (const file of files) {
      const parts = partsOf(file.name);
      const baseName = parts.at(-1) ?? "";
      this.byName.set(file.name, { file, parts });
      if (!this.byBaseName.get(baseName)?.push(file)) this.byBaseName.set(baseName, [file]);
    }
  }

  isFromFolder(name: string): boolean {
    return this.byName.get(name)?.file.isFromFolder === true;
  }

  /** False for the engine, and for code that is part of a scenario. */
  isProjectFile(name: string): boolean {
    const entry = this.byName.get(name);
    return entry !== undefined && !entry.file.start;
  }

  /**
   * The files that `#include "path"` in `from` may mean: none for the engine's headers, and several only if nothing
   * decides. The build's include paths are not known, so a file matches if its path ends as the include does.
   */
  resolve(path: string, from: string): SourceFile[] {
    const wanted = partsOf(path);
    const namesakes = this.byBaseName.get(wanted.at(-1) ?? "") ?? [];
    if (namesakes.length === 0) return [];
    const beside = partsOf(`${from}/../${path}`).join("/");
    const relative = namesakes.find(({ name }) => this.parts(name).join("/") === beside);
    if (relative) return [relative];
    const matches = namesakes.filter(({ name }) => endsWith(this.parts(name), wanted));
    // A file that was pasted has lost its folders, and so has one at the top of the folder that was given.
    const found = matches.length > 0
      ? matches
      : namesakes.filter(({ name, isFromFolder }) => !isFromFolder || endsWith(wanted, this.parts(name)));
    const isUnderRoot = ({ name }: SourceFile): number =>
      Number(/^(public|private|classes|internal|source)$/.test(this.parts(name).at(-wanted.length - 1) ?? ""));
    const isPublic = ({ name }: SourceFile): number => Number(!this.parts(name).includes("private"));
    return best(best(this.nearest(found, ({ name }) => name, from), isUnderRoot), isPublic);
  }

  noteInclude(from: string, included: string): void {
    this.includes.add(from, included);
    this.includers.add(included, from);
  }

  /** `from` and all that it includes, directly or not. */
  seenFrom(from: string): ReadonlySet<string> {
    return this.includes.reachableFrom(from);
  }

  /** The files whose statics the code in `from` can use. A piece such as an `.inl` shares those of its includers. */
  partsAround(from: string): ReadonlySet<string> {
    const seen = this.seenFrom(from);
    const includers = isHeader(from) ? undefined : this.includers.reachableFrom(from);
    return includers && includers.size > 1 ? new Set([...seen, ...includers]) : seen;
  }

  /** Of `rivals`, those that code in `from` means: the ones that it includes, or else those of its own module. */
  meantFrom<Rival>(rivals: readonly Rival[], fileOf: (rival: Rival) => string, from: string): readonly Rival[] {
    const included = rivals.filter((rival) => this.seenFrom(from).has(fileOf(rival)));
    if (included.length > 0) return included;
    // A header may only declare a class, and leave the `#include` to its .cpp.
    const baseName = this.parts(from).at(-1)?.replace(/\.\w+$/, ".cpp") ?? "";
    const units = (this.byBaseName.get(baseName) ?? []).map(({ name }) => this.seenFrom(name));
    const beside = rivals.filter((rival) => units.some((seen) => seen.has(from) && seen.has(fileOf(rival))));
    return beside.length > 0 ? beside : this.nearest(rivals, fileOf, from);
  }

  /**
   * The `items` whose files share the most folders with `from`. From a scenario, whose folder says nothing, all of
   * them.
   */
  private nearest<Item>(items: readonly Item[], fileOf: (item: Item) => string, from: string): readonly Item[] {
    if (items.length < 2 || !this.isProjectFile(from)) return items;
    const folders = this.parts(from).slice(0, -1);
    return best(items, (item) => {
      const parts = this.parts(fileOf(item));
      const shared = folders.findIndex((folder, index) => folder !== parts[index]);
      return shared < 0 ? folders.length : shared;
    });
  }

  private parts(name: string): readonly string[] {
    return this.byName.get(name)?.parts ?? partsOf(name);
  }
}
