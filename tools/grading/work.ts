/** Reads one submission into an answer for each lesson, with a note on each choice made and each file left unused. */
import { basename, posix } from "node:path";
import { pathKey, topOf } from "../../core/course/format/lesson_files.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { filesOfWork, readWorkExport } from "../../core/course/format/work_export.ts";
import { type Diagnostic, diagnostic, type SourceFile } from "../../core/cpp/mod.ts";
import { InputError, inputError, Mistakes } from "../../core/input/mod.ts";
import { type Choice, chooseFiles } from "./choosing.ts";
import { withoutCopyMark } from "./declarations.ts";
import { CPP_NAME, filesOf, type HandedFile, OTHER_ARCHIVE } from "./entries.ts";
import { isUntouched, type Placed, type Placer, type Source } from "./placing.ts";
import type { Submission } from "./submissions.ts";

export type Answer =
  | { readonly kind: "code"; readonly files: readonly SourceFile[] }
  | { readonly kind: "not attempted" | "unreadable"; readonly reason: string };

export interface Work {
  /** The name that the learner typed for an export. */
  readonly exportedName?: string;
  /** One for each lesson that is graded. */
  readonly answers: readonly Answer[];
  /** A warning is something that the instructor should look at. */
  readonly notes: readonly Diagnostic[];
}

interface Export {
  readonly name?: string;
  readonly files: readonly Placed[];
}

function reasonOf({ file, message }: Diagnostic): string {
  return `${basename(file)}: ${message}`;
}

function readSource(file: HandedFile, upload: number | undefined): Source {
  try {
    return { ...file, upload, text: file.text() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...file, upload, text: "", fault: reasonOf(error.diagnostics[0]) };
  }
}

/** An export's files, as if each lesson had a folder in it. `undefined` for other JSON, such as deno.json. */
function readExport(
  file: HandedFile,
  isAlone: boolean,
  upload: number | undefined,
  lessons: readonly Lesson[],
  placer: Placer,
): Export | undefined {
  const text = file.text();
  if (!isAlone && !`${file.name}\n${text}`.includes("replab-work")) return undefined;
  const result = readWorkExport(text);
  if ("fault" in result) throw inputError(result.fault, topOf(file.path));
  const files = lessons.flatMap(({ id, files }) =>
    filesOfWork(files, result.lessons.get(id)).map(({ name, text }, index) => ({
      name: `${file.name}/${id}/${name}`,
      path: file.path,
      text,
      upload,
      outline: placer.outlineOf(text),
      slots: [placer.slotsOf(id)[index]],
      isExported: true,
    }))
  );
  return { name: result.name, files };
}

/** Says what a submission holds in place of files that can be graded. */
function describeUnread({ parts }: Submission, files: readonly HandedFile[]): Diagnostic[] {
  const typed = parts.filter(({ from }) => from?.typed).map(({ entry, from }) => {
    const message = `This is ${
      from!.typed === "link" ? "a link" : "text typed into the page"
    }, not a file, so it was not graded.`;
    return diagnostic("warning", "input", message, topOf(entry.path));
  });
  const archives = files.filter(({ name }) => OTHER_ARCHIVE.test(name)).map(({ path }) =>
    diagnostic("warning", "input", "Only .zip archives are read. Unpack the archive.", topOf(path))
  );
  return [...typed, ...archives];
}

function rosterWarnings({ key, name = key, parts, isUnlisted }: Submission): Diagnostic[] {
  const warning = (
    message: string,
  ): Diagnostic[] => [diagnostic("warning", "input", message, topOf(parts[0]?.entry.path ?? ""))];
  if (parts.length === 0) return warning(`${name} is on the roster, and no submission was found.`);
  return isUnlisted ? warning(`${name} matches nobody on the roster.`) : [];
}

function whyUnused({ slots, folderLesson, fault }: Placed, lessons: readonly Lesson[]): string {
  if (fault) return fault;
  if (slots.length === 0 && folderLesson) return `It is in the folder of ${folderLesson}, which has no such file.`;
  if (slots.length === 0) return "No lesson has a file of its name, or one that declares what it does.";
  const ids = slots.map(({ lesson }) => lesson.id);
  if (lessons.some(({ id }) => ids.includes(id))) {
    return `It is not the answer that was graded for ${ids.join(" or ")}.`;
  }
  return `It is for ${ids.join(" or ")}, which is not being graded.`;
}

/** Points each `#include` of a renamed file, or of its generated header, at the lesson's name for that file. */
function withLessonNames(lesson: Lesson, chosen: ReadonlyMap<string, Placed>): SourceFile[] {
  const stemOf = (name: string): string => posix.basename(name).replace(CPP_NAME, "");
  const headers = [...chosen].filter(([name]) => /\.h(pp)?$/i.test(name));
  const rename = (line: string, start: string, included: string): string => {
    const [, stem, generated = ""] = /^(.*?)(\.generated)?$/i.exec(stemOf(included))!;
    if (lesson.files.some(({ name }) => name === included)) return line;
    // The file may have been renamed again after the include was written, as Canvas does with `-1`.
    const [own] =
      headers.find(([, file]) =>
        [pathKey(stemOf(file.name)), withoutCopyMark(stemOf(file.name))].includes(pathKey(stem))
      ) ?? [];
    return own === undefined ? line : `${start}"${generated ? `${stemOf(own)}.generated.h` : own}"`;
  };
  return lesson.files.map(({ name, text }) => ({
    name,
    text: chosen.get(name)?.text.replace(/^([ \t]*#[ \t]*include[ \t]*)"([^"\n]+)"/gm, rename) ?? text,
  }));
}

/** What was decided for the learner in grading a lesson on these files. */
function notesOn(lesson: Lesson, chosen: ReadonlyMap<string, Placed>, placer: Placer): Diagnostic[] {
  const [{ path }] = chosen.values();
  return placer.slotsOf(lesson.id).flatMap((slot) => {
    const file = chosen.get(slot.name);
    if (!file) {
      const message = `${lesson.id}: ${slot.name} was not handed in, so the starting file was used.`;
      return slot.start.code === slot.solution.code ? [] : [diagnostic("warning", "input", message, topOf(path))];
    }
    const rivals = file.passedOver?.length ? ` It is less like that of ${file.passedOver.join(" or ")}.` : "";
    if (posix.basename(file.name) === slot.name && rivals === "") return [];
    const message = `${file.name} was graded as ${slot.name} of ${lesson.id}.${rivals}`;
    return [diagnostic("note", "input", message, topOf(file.path))];
  });
}

export function readWork(submission: Submission, lessons: readonly Lesson[], placer: Placer): Work {
  const uploaded = submission.parts.filter(({ from }) => !from?.typed);
  const { files, faults } = filesOf(uploaded);
  const uploadOf = ({ path }: HandedFile): number | undefined =>
    uploaded.find(({ entry }) => path.startsWith(entry.path))?.from?.upload;
  const mistakes = new Mistakes();
  mistakes.found.push(...faults.flatMap(({ diagnostics }) => diagnostics));
  const exports = files.filter(({ name }) => /\.json$/i.test(name))
    .flatMap((file) =>
      mistakes.attempt(() => readExport(file, files.length === 1, uploadOf(file), lessons, placer)) ?? []
    );
  const loose = placer.place(
    files.filter(({ name }) => CPP_NAME.test(name)).map((file) => readSource(file, uploadOf(file))),
  );
  const unread = [
    ...mistakes.found.map((fault): Diagnostic => ({ ...fault, severity: "warning" })),
    ...describeUnread(submission, files),
  ].map((note) => ({ ...note, message: reasonOf(note) }));

  const all = [...loose, ...exports.flatMap((one) => one.files)];
  const choices = lessons.map(({ id }) => chooseFiles(placer.slotsOf(id), all));
  const accounted = new Set(choices.flatMap((choice) => choice.accounted));
  const unused = all.filter((file) => !accounted.has(file) && !file.slots.some((slot) => isUntouched(file, slot)));
  const notes = [
    ...rosterWarnings(submission),
    ...unread,
    ...unused.map((file) =>
      diagnostic("warning", "input", `${file.name} was not used. ${whyUnused(file, lessons)}`, topOf(file.path))
    ),
  ];

  // A lesson with no answer is "not attempted" only if nothing unread could have held one.
  const lost = unread.find((note) =>
    all.length === 0 || !submission.parts.some(({ entry, from }) => from?.typed && entry.path === note.file)
  );
  const noAnswer = (): Answer => {
    if (submission.parts.length === 0) return { kind: "not attempted", reason: "Nothing was handed in." };
    if (lost) return { kind: "unreadable", reason: lost.message };
    if (all.length === 0) return { kind: "unreadable", reason: "It holds no C++ and no export." };
    const left = unused.length > 0 ? ` Not used: ${unused.map(({ name }) => name).join(", ")}.` : "";
    return { kind: "not attempted", reason: `It has no change to the starting code.${left}` };
  };
  const answerOf = ({ chosen, fault }: Choice, lesson: Lesson): Answer => {
    if (fault) return { kind: "unreadable", reason: fault };
    if (!chosen) return noAnswer();
    notes.push(...notesOn(lesson, chosen, placer));
    return { kind: "code", files: withLessonNames(lesson, chosen) };
  };
  const answers = choices.map((choice, index) => answerOf(choice, lessons[index]));
  return { exportedName: exports.find(({ name }) => name)?.name, answers, notes };
}
