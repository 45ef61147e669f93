/**
 * The rules for a course's folder that has the id of a built-in lesson. Each of its files takes the place of the
 * built-in file of that name, and what is inherited must never keep the course's own files from working.
 */
import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import { CPP_FILE, findPath, type LessonFolder, pathKey, sourcesIn, topOf } from "./lesson_files.ts";

/** A lesson's files. A course may lay files of its own over a built-in lesson. */
export interface LessonLayers {
  readonly builtIn: LessonFolder;
  readonly own: LessonFolder;
  /** The two together. */
  readonly folder: LessonFolder;
}

/** What a folder with these files lacks to be a whole lesson. If it lacks nothing, it inherits nothing. */
export function partsLacking(paths: Iterable<string>): string[] {
  const keys = [...paths].map(pathKey);
  const parts = {
    "lesson.md": keys.includes("lesson.md"),
    "checks.yaml": keys.includes("checks.yaml"),
    "starting code": keys.some((key) => CPP_FILE.test(key)),
    "solution/": keys.some((key) => key.startsWith("solution/") && CPP_FILE.test(key.slice("solution/".length))),
  };
  return Object.entries(parts).flatMap(([part, isThere]) => isThere ? [] : [part]);
}

/** `own`, with each file under the name of the built-in file that it replaces: `Checks.yml` as `checks.yaml`. */
export function spelledAsBuiltIn<File>(own: ReadonlyMap<string, File>, builtIn: Iterable<string>): Map<string, File> {
  const names = new Map([...builtIn].map((name) => [pathKey(name), name]));
  const spelled = new Map<string, File>();
  for (const [name, file] of own) {
    const wanted = names.get(pathKey(name)) ?? name;
    // Two files that both mean one keep their names, so that they are reported.
    spelled.set(spelled.has(wanted) || own.has(wanted) ? name : wanted, file);
  }
  return spelled;
}

function holdsAnswer(layer: LessonFolder, name: string): boolean {
  return [...layer.keys()].some((path) =>
    [`${name}/`, `${name}.diff`].some((start) => pathKey(path).startsWith(start))
  );
}

/** Whether the answer, such as `solution` or `wrong/never`, comes from the built-in lesson alone. */
export function isInherited({ builtIn, own }: LessonLayers, name: string): boolean {
  return holdsAnswer(builtIn, name) && !holdsAnswer(own, name);
}

/**
 * Whether the course leaves out a built-in answer: with an empty diff of that name, or for a wrong one with a
 * `checks.yaml` of its own that does not list it.
 */
export function isLeftOut(layers: LessonLayers, name: string, listed: readonly string[]): boolean {
  const { builtIn, own } = layers;
  if (own.get(`${name}.diff`)?.trim() === "") return holdsAnswer(builtIn, name);
  const [, folder] = /^(.*?)wrong\//.exec(name) ?? [];
  return folder !== undefined && own.has(`${folder}checks.yaml`) && isInherited(layers, name) && !listed.includes(name);
}

/** Warns of each changed starting file that the built-in solution replaces whole. */
export function changesLostInSolution({ builtIn, own }: LessonLayers): Diagnostic[] {
  return sourcesIn(own, "").flatMap(({ name, text }) => {
    const solved = findPath(builtIn.keys(), `solution/${name}`);
    if (solved === undefined || own.has(solved) || builtIn.get(name) === text) return [];
    const message = `The built-in ${solved} does not have your changes to this file. ` +
      `Copy it to this folder's ${solved}, and make there the changes that belong in the solution too.`;
    return [diagnostic("warning", "input", message, topOf(name))];
  });
}
