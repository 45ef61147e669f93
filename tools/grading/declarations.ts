/** Says which of the lessons' files a handed-in C++ file is, from its name and from what it declares. */
import { pathKey } from "../../core/course/format/lesson_files.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { tokenize } from "../../core/cpp/mod.ts";
import { CPP_NAME } from "./entries.ts";

/** What is compared of a file. It is read from tokens alone, so a file that does not compile has one too. */
export interface Outline {
  /** The tokens, without comments or layout. */
  readonly code: string;
  /** The types that it defines, and the classes whose functions it defines. */
  readonly declared: ReadonlySet<string>;
  readonly names: ReadonlySet<string>;
  /** Its lines, comments too, without their spaces. */
  readonly lines: ReadonlySet<string>;
}

/** One of a lesson's files. */
export interface Slot {
  readonly lesson: Lesson;
  readonly name: string;
  readonly start: Outline;
  readonly solution: Outline;
}

/** What browsers, file managers and Canvas add to tell two files of one name apart. */
const COPY_MARK = /([ _-]+(\d+|copy)| ?\(\d+\))+$/i;

export function withoutCopyMark(name: string): string {
  return pathKey(name).replace(COPY_MARK, "");
}

function isHeader(name: string): boolean {
  return /^h/i.test(CPP_NAME.exec(name)?.[1] ?? "");
}

/** What `WallButton.cpp`, `wallbutton-1.cpp` and `WallButton (1).cpp` share. */
export function fileKey(name: string): string {
  return `${withoutCopyMark(name.replace(CPP_NAME, ""))}.${isHeader(name) ? "h" : "cpp"}`;
}

function declaredIn(words: readonly string[]): Set<string> {
  const declared = new Set<string>();
  let depth = 0;
  for (const [index, word] of words.entries()) {
    if (word === "{" || word === "(") depth++;
    else if (word === "}" || word === ")") depth = Math.max(depth - 1, 0);
    else if (word === "class" || word === "struct") {
      const [name, next] = words.slice(index + 1, index + 5).filter((other) => !/^(\w+_API|final)$/.test(other));
      if (next === "{" || next === ":") declared.add(name);
    } else if (depth === 0 && word === "::" && words[index + 2] === "(" && /^[A-Z]/.test(words[index - 1])) {
      if (words[index - 2] !== "=") declared.add(words[index - 1]);
    }
  }
  return declared;
}

export function outlineOf(text: string): Outline {
  const tokens = tokenize({ name: "", text });
  const words = tokens.map((token) => token.text);
  return {
    code: words.join(" "),
    declared: declaredIn(words),
    names: new Set(tokens.filter(({ kind }) => kind === "name").map((token) => token.text)),
    lines: new Set(text.split("\n").map((line) => line.replace(/\s+/g, "")).filter((line) => line.length > 3)),
  };
}

export function slotsOf(lesson: Lesson): Slot[] {
  return lesson.files.map(({ name, text }, index) => ({
    lesson,
    name,
    start: outlineOf(text),
    solution: outlineOf(lesson.solution[index].text),
  }));
}

/** How like the slot's starting code or solution a file is. It means something only beside another slot's likeness. */
export function likeness(file: Outline, { start, solution }: Slot): number {
  const to = ({ code, names, lines }: Outline): number =>
    file.lines.intersection(lines).size + 2 * file.names.intersection(names).size - names.difference(file.names).size +
    Number(code === file.code);
  return Math.max(to(start), to(solution));
}

/** The file of one lesson that this could be: one that declares the same, or else one of the same name. */
export function slotFor(name: string, file: Outline, slots: readonly Slot[]): Slot | undefined {
  const shared = ({ start, solution }: Slot): number =>
    file.declared.intersection(start.declared.union(solution.declared)).size;
  const isNamed = (slot: Slot): number => Number(fileKey(slot.name) === fileKey(name));
  return slots
    .filter((slot) => isHeader(slot.name) === isHeader(name) && shared(slot) + isNamed(slot) > 0)
    .sort((first, second) =>
      Math.sign(shared(second)) - Math.sign(shared(first)) || isNamed(second) - isNamed(first) ||
      shared(second) - shared(first)
    )[0];
}
