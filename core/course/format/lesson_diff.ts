/**
 * Reads and applies an answer that is written as replacements against the solution, in the notation of a unified diff.
 * A replacement is placed by its text alone and never by line numbers, so it survives edits elsewhere in the solution.
 * Text that is missing from the solution, or that is there more than once, is an error and is never guessed at.
 */
import type { Location, SourceFile } from "../../cpp/mod.ts";
import { inputError, Mistakes } from "../../input/mod.ts";
import { topOf } from "./lesson_files.ts";

/** A line of C++, and where its first character was written. */
export interface PlacedLine {
  readonly text: string;
  readonly at: Location;
}

interface DiffLine extends PlacedLine {
  readonly action: "keep" | "remove" | "add";
}

/** One hunk. The lines that it keeps and removes are the text to find. */
export interface Replacement {
  /** The C++ file's name, without any folder. */
  readonly target: string;
  readonly targetAt: Location;
  readonly lines: readonly DiffLine[];
}

/** `diff -u` puts a tab and a date after the path. */
const FILE_HEADER = /^---\s+(?:[^\t]*[\\/])?([^\t]+)/;
/** What `diff` and `git diff` write besides the changes. */
const TOOL_LINE = /^(diff -|index [\da-f]+\.\.|\\ No newline)/;

function parseLine(text: string, at: Location): DiffLine {
  const code = { text: text.slice(1), at: { ...at, column: 2 } };
  if (text.startsWith("-")) return { ...code, action: "remove" };
  if (text.startsWith("+")) return { ...code, action: "add" };
  if (/^\S/.test(text)) {
    throw inputError("Start this line with '-' to remove it, '+' to add it, or a space to keep it.", at);
  }
  return { text, at, action: "keep" };
}

/** Blank lines around a replacement only set it apart from the next one. */
function withoutOuterBlanks(lines: readonly DiffLine[]): DiffLine[] {
  const isContent = ({ action, text }: DiffLine): boolean => action !== "keep" || text.trim() !== "";
  return lines.slice(Math.max(lines.findIndex(isContent), 0), lines.findLastIndex(isContent) + 1);
}

/** Throws an `InputError`. Text above the first `--- FILE` is a comment, as is text after `@@`. */
export function parseDiff(diff: SourceFile): Replacement[] {
  const hunks: (Replacement & { lines: DiffLine[] })[] = [];
  const written = diff.text.split("\n");
  for (const [index, text] of written.entries()) {
    const isSecondHeader = text.startsWith("+++ ") && FILE_HEADER.test(written[index - 1] ?? "");
    if (isSecondHeader || TOOL_LINE.test(text)) continue;
    const at = { file: diff.name, line: index + 1, column: 1 };
    const target = FILE_HEADER.exec(text)?.[1];
    const current = hunks.at(-1);
    if (target !== undefined) hunks.push({ target, targetAt: at, lines: [] });
    else if (current && text.startsWith("@@")) hunks.push({ ...current, lines: [] });
    else if (current) current.lines.push(parseLine(text, at));
    else if (/^([-+]|@@)/.test(text)) {
      throw inputError("Name the file above this line, as in '--- Door.cpp'.", at);
    }
  }
  const replacements = hunks
    .map((hunk) => ({ ...hunk, lines: withoutOuterBlanks(hunk.lines) }))
    .filter(({ lines }) => lines.length > 0);
  if (replacements.length === 0) {
    throw inputError("This file changes nothing. Write '--- FILE', and then lines with '-' and '+'.", topOf(diff.name));
  }
  return replacements;
}

/** The index of the line of `file` at which the replacement's text starts. Indentation is not compared. */
function findPlace({ lines }: Replacement, file: SourceFile): number {
  const wanted = lines.filter(({ action }) => action !== "add");
  if (lines.every(({ action }) => action === "keep")) {
    throw inputError("This replacement changes nothing: no line of it starts with '-' or '+'.", lines[0].at);
  }
  if (wanted.length === 0) {
    const advice = `Put a line of ${file.name} above or below them, with a space in front.`;
    throw inputError(`Nothing says where these lines go. ${advice}`, lines[0].at);
  }

  const present = file.text.split("\n").map((line) => line.trim());
  const matchLengths = present.map((_, start) => {
    const mismatch = wanted.findIndex(({ text }, offset) => text.trim() !== present[start + offset]);
    return mismatch < 0 ? wanted.length : mismatch;
  });
  const longest = matchLengths.reduce((first, second) => Math.max(first, second));
  const starts = [...matchLengths.keys()].filter((start) => matchLengths[start] === longest);

  if (longest === 0) {
    const advice = "A replacement quotes whole lines of the solution.";
    throw inputError(`${file.name} has no line "${wanted[0].text.trim()}". ${advice}`, wanted[0].at);
  }
  if (longest < wanted.length) {
    const index = starts[0] + longest;
    const instead = index < present.length ? `Its line ${index + 1} is "${present[index]}"` : "It ends there";
    const { text, at } = wanted[longest];
    const cause = `${file.name} has the lines above this one, but not "${text.trim()}" next. ${instead}.`;
    throw inputError(`${cause} If another replacement starts here, put a line of '@@' above it.`, at);
  }
  if (starts.length > 1) {
    const lineNumbers = starts.map((start) => start + 1).join(", ");
    const cause = `${file.name} has this text ${starts.length} times, at lines ${lineNumbers}.`;
    throw inputError(`${cause} Add a line from above or below it, with a space in front.`, wanted[0].at);
  }
  return starts[0];
}

/**
 * The lines of `file` after the replacements. Each is looked for in the unchanged file, so their order does not matter.
 * Throws an `InputError` that lists every replacement that does not fit.
 */
export function applyReplacements(file: SourceFile, replacements: readonly Replacement[]): PlacedLine[] {
  const removers = new Map<number, Location>();
  const addedBefore = new Map<number, PlacedLine[]>();
  const plan = (replacement: Replacement): void => {
    let index = findPlace(replacement, file);
    for (const line of replacement.lines) {
      if (line.action === "add") {
        addedBefore.set(index, [...addedBefore.get(index) ?? [], line]);
        continue;
      }
      if (line.action === "remove") {
        const earlier = removers.get(index);
        if (earlier) throw inputError(`Line ${earlier.line} already removes this line of ${file.name}.`, line.at);
        removers.set(index, line.at);
      }
      index++;
    }
  };
  const mistakes = new Mistakes();
  for (const replacement of replacements) mistakes.attempt(() => plan(replacement));
  if (mistakes.found.length > 0) throw mistakes.toError();

  const original = file.text.split("\n");
  const result: PlacedLine[] = [];
  for (const [index, text] of original.entries()) {
    result.push(...addedBefore.get(index) ?? []);
    if (!removers.has(index)) result.push({ text, at: { file: file.name, line: index + 1, column: 1 } });
  }
  return [...result, ...addedBefore.get(original.length) ?? []];
}
