/**
 * Reads the answers that prove a lesson's checks: `wrong/NAME` and `also-right/NAME`. Each is the solution with
 * changes, which are replacements in `NAME.diff`, whole files in `NAME/`, or both.
 */
import { didYouMean, type Location, type SourceFile } from "../../cpp/mod.ts";
import { inputError, Mistakes } from "../../input/mod.ts";
import { applyReplacements, parseDiff, type Replacement } from "./lesson_diff.ts";
import { changesIn, findPath, type LessonFolder, sourcesIn, topOf, withChanges } from "./lesson_files.ts";
import type { LessonLayers } from "./lesson_layers.ts";

/** An answer that proves the checks. */
export interface LessonAnswer {
  readonly name: string;
  readonly files: readonly SourceFile[];
  /** For each file that a diff produced, by name: where each of its lines was written. */
  readonly lineOrigins?: ReadonlyMap<string, readonly Location[]>;
  /** The first check that a wrong answer must fail. */
  readonly fails?: string;
  /** A part of that check's message. */
  readonly because?: string;
  /** Where to report that the answer does not pass or fail as it should. */
  readonly at: Location;
}

interface ChangedFile extends SourceFile {
  /** The whole file or the diff that gives it. */
  readonly path: string;
  readonly lineOrigins?: readonly Location[];
}

/** Also matches a diff with a mistaken ending, so that it is reported and not overlooked. */
export const ANSWER_DIFF = /^((?:hidden\/)?wrong|also-right)\/([^/]+)\.(?:diff|patch)(?:\.txt)?$/i;
const ANSWER_FOLDER = /^((?:hidden\/)?wrong|also-right)\/([^/]+)\//i;

/** Such as `wrong/owner-only`. `listed` are the answers that a `checks.yaml` names. */
export function answerNames(folder: LessonFolder, listed: readonly string[]): string[] {
  const found = [...folder.keys()].flatMap((path) => {
    const [, kind, name] = ANSWER_DIFF.exec(path) ?? ANSWER_FOLDER.exec(path) ?? [];
    return kind ? [`${kind.toLowerCase()}/${name}`] : [];
  });
  return [...new Set([...found, ...listed])].sort();
}

function targetOf({ target, targetAt }: Replacement, names: readonly string[]): string {
  const name = findPath(names, target);
  if (name !== undefined) return name;
  throw inputError(`The starting code has no file named ${target}.${didYouMean(target, names)}`, targetAt);
}

/** The files that the diff at `path` changes, taken from the solution that `folder` holds. */
function applyDiff(folder: LessonFolder, path: string): ChangedFile[] {
  const names = sourcesIn(folder, "").map(({ name }) => name);
  const replacements = parseDiff({ name: path, text: folder.get(path)! });
  const mistakes = new Mistakes();
  const changed: ChangedFile[] = [];
  for (const [name, group] of Map.groupBy(replacements, (replacement) => targetOf(replacement, names))) {
    const solved = findPath(folder.keys(), `solution/${name}`) ?? name;
    const lines = mistakes.attempt(() => applyReplacements({ name: solved, text: folder.get(solved)! }, group));
    if (!lines) continue;
    changed.push({
      name,
      path,
      text: lines.map(({ text }) => text).join("\n"),
      lineOrigins: lines.map(({ at }) => at),
    });
  }
  if (mistakes.found.length > 0) throw mistakes.toError();
  return changed;
}

/** What one layer holds of an answer. Its diff applies to the solution in `context`. */
function changesInLayer(layer: LessonFolder, context: LessonFolder, name: string): ChangedFile[] {
  const whole = changesIn(layer, `${name}/`, sourcesIn(context, ""))
    .map((file) => ({ ...file, path: `${name}/${file.name}` }));
  const diffPath = findPath(layer.keys(), `${name}.diff`);
  const replaced = diffPath === undefined ? [] : applyDiff(context, diffPath);
  const twice = whole.find((file) => findPath(replaced.map((other) => other.name), file.name) !== undefined);
  if (twice) throw inputError(`${diffPath} changes this file too, and only one can be meant.`, topOf(twice.path));
  return [...replaced, ...whole];
}

/** Throws an `InputError`. `listedAt` is where `checks.yaml` names the answer, if it does. */
export function readAnswer(
  { builtIn, own, folder }: LessonLayers,
  name: string,
  solution: readonly SourceFile[],
  listedAt?: Location,
): LessonAnswer {
  // A built-in diff that does not fit the course's own code applies to the built-in solution.
  const isReplaced = findPath(own.keys(), `${name}.diff`) !== undefined;
  const inherited = isReplaced
    ? []
    : new Mistakes().attempt(() => changesInLayer(builtIn, folder, name)) ?? changesInLayer(builtIn, builtIn, name);
  const added = changesInLayer(own, folder, name);
  const addedNames = added.map((file) => file.name);
  const changed = [...inherited.filter((file) => findPath(addedNames, file.name) === undefined), ...added];

  if (changed.length === 0) {
    const misnamed = [...own.keys()].find((path) => ANSWER_DIFF.test(path) && path.startsWith(`${name}.`));
    if (misnamed !== undefined) throw inputError(`Rename this file to ${name}.diff.`, topOf(misnamed));
    throw inputError(`The lesson needs ${name}.diff, or C++ files in ${name}/.`, listedAt ?? topOf("lesson.md"));
  }
  return {
    name,
    files: withChanges(solution, changed),
    lineOrigins: new Map(changed.flatMap((file) => file.lineOrigins ? [[file.name, file.lineOrigins]] : [])),
    at: listedAt ?? topOf(changed.at(-1)!.path),
  };
}
