/** Finds what a scenario's `sources` name among a workspace's files, as the command line does on disk. */
// @ts-types="@types/picomatch"
import picomatch from "picomatch";
import { didYouMean, isCppFile, type Location, type SourceFile } from "../../core/cpp/mod.ts";
import { inputError } from "../../core/input/mod.ts";
import type { ReadSource } from "../../core/scenario/scenario_schema.ts";
import { baseName, foldersOf } from "./file_tree.ts";
import { splitGlob } from "./project_folders.ts";

/** `entry` as a path from the workspace's top. A `..` that would leave the workspace is dropped. */
function pathFrom(scenarioName: string, entry: string): string {
  const parts = scenarioName.split("/").slice(0, -1);
  for (const part of entry.normalize().split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** A file that several entries name is given once. */
export function sourcesAmong(files: readonly SourceFile[], scenarioName: string): ReadSource {
  const byName = new Map(files.map((file) => [file.name, file]));
  const code = files.filter(({ name }) => isCppFile(name));
  const below = (folder: string): SourceFile[] => code.filter(({ name }) => name.startsWith(folder));
  const given = new Set<string>();
  const give = (found: readonly SourceFile[], isFromFolder: boolean): SourceFile[] =>
    found.filter(({ name }) => !given.has(name) && given.add(name))
      .map(({ name, text }) => ({ name, text, ...isFromFolder && { isFromFolder } }));

  function matching({ root, pattern }: { root: string; pattern: string }, at: Location): SourceFile[] {
    const folder = root === "." ? "" : root;
    const matches = picomatch(pattern, { nocase: true });
    // A folder that matches brings everything in it.
    const found = below(folder).filter(({ name }) => {
      const path = name.slice(folder.length);
      return [path, ...foldersOf(path)].some((part) => matches(part));
    });
    if (found.length > 0) return found;
    throw inputError(`No C++ file here matches ${folder}${pattern}.`, at);
  }

  return (entry, at) => {
    const path = pathFrom(scenarioName, entry);
    const file = byName.get(path) ?? byName.get(entry);
    if (file) return give([file], false);
    const inFolder = below(path && `${path}/`);
    if (inFolder.length > 0) return give(inFolder, true);
    const glob = splitGlob(path, (folder) => below(folder).length > 0);
    if (glob) return give(matching(glob, at), true);
    // A file that was dropped on its own has lost its folders.
    const loose = byName.get(baseName(path));
    if (loose) return give([loose], false);
    const names = new Set(code.flatMap(({ name }) => [name, ...foldersOf(name)]));
    const namesake = [...names].find((name) => baseName(name) === baseName(path));
    const suggestion = namesake ? ` Did you mean '${namesake}'?` : didYouMean(path, names);
    const kind = isCppFile(path) ? "file" : "file or folder";
    throw inputError(
      `There is no ${kind} named ${path || entry} here.${suggestion || " Drop it on the page, or make it."}`,
      at,
    );
  };
}
