/**
 * The format of a learner's exported work, which the page writes and reads back and `deno task grade` reads. It is
 * checked without `zod`, because every lesson's page loads it. Only the files must be sound: any other faulty part is
 * dropped. Keys are only ever added, so an earlier release can grade a later one's export.
 */
import type { SourceFile } from "../../cpp/mod.ts";
import { isRecord, readWorkHistory, type WorkHistory } from "./work_history.ts";

/** What a learner has done in one lesson, as the browser stores it and as an export holds it. */
export interface LessonWork {
  /** By name: only the files that differ from the starting code, so the others follow a lesson that changes. */
  readonly files: Readonly<Record<string, string>>;
  /** By name: a fingerprint of the starting text that each of `files` was made from. */
  readonly startedFrom?: Readonly<Record<string, string>>;
  /** The earlier `files` that the Undo button brings back. They are also kept as a version. */
  readonly replaced?: Readonly<Record<string, string>>;
  /** How many hints are open, by stage. */
  readonly hints?: readonly number[];
  /** The index of the stage that the draft had reached when it last compiled. */
  readonly stage?: number;
  readonly prediction?: number | "skipped";
  /** For the page's own list of progress. Anyone can edit it, so a grader runs the checks again. */
  readonly solved?: boolean;
}

/** By the id of the lesson. */
export type CourseWork = ReadonlyMap<string, LessonWork>;

export interface WorkExport extends WorkHistory {
  readonly lessons: CourseWork;
  /** What the learner typed as their name. Nothing proves it. */
  readonly name?: string;
}

const FORMAT = "replab-work";
export const WORK_VERSION = 1;
/** An export can hold whole projects. This is near the longest text that a browser can hold. */
export const MAX_EXPORT_MB = 500;
export const MAX_NAME_LENGTH = 100;

function isTextByName(value: unknown): value is Record<string, string> {
  return isRecord(value) && Object.values(value).every((text) => typeof text === "string");
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** Gives `undefined` if `files` cannot be read. Any other faulty field is dropped, since no code is lost with it. */
export function readLessonWork(data: unknown): LessonWork | undefined {
  if (!isRecord(data) || !isTextByName(data.files)) return undefined;
  const { files, startedFrom, replaced, hints, stage, prediction, solved } = data;
  return {
    files,
    ...isTextByName(startedFrom) && { startedFrom },
    ...isTextByName(replaced) && { replaced },
    ...Array.isArray(hints) && hints.every(isCount) && { hints },
    ...isCount(stage) && { stage },
    ...(prediction === "skipped" || isCount(prediction)) && { prediction },
    ...solved === true && { solved },
  };
}

/** The learner's name as one line of limited length. Absent if `typed` holds no name. */
function nameIn(typed: unknown): { name?: string } {
  if (typeof typed !== "string") return {};
  const line = typed.normalize().replace(/[\s\p{Cc}]+/gu, " ").trim();
  const name = [...line.slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join("");
  return name === "" ? {} : { name };
}

export function writeWorkExport(lessons: CourseWork, history: WorkHistory = {}, name?: string): string {
  const head = { format: FORMAT, version: WORK_VERSION, ...nameIn(name) };
  const data = { ...head, lessons: Object.fromEntries(lessons), ...history };
  return JSON.stringify(data, null, 2);
}

/** `fault` is a sentence for the user, which starts with "The file". */
export function readWorkExport(text: string): WorkExport | { fault: string } {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    return { fault: `The file is not JSON, or was cut short: ${(error as Error).message}` };
  }
  if (!isRecord(data) || data.format !== FORMAT || !isRecord(data.lessons)) {
    return { fault: `The file is not an export of RepLab: it needs "format": "${FORMAT}" and "lessons".` };
  }
  if (data.version !== WORK_VERSION) {
    const version = typeof data.version === "number" ? `is of version ${data.version}` : "names no version";
    return { fault: `The file ${version}, and this RepLab reads version ${WORK_VERSION}.` };
  }
  const lessons = new Map<string, LessonWork>();
  for (const [id, entry] of Object.entries(data.lessons)) {
    const work = readLessonWork(entry);
    if (work === undefined) return { fault: `The file's lesson "${id}" needs "files", with a text for each name.` };
    lessons.set(id, work);
  }
  const history = readWorkHistory(data);
  return "fault" in history ? history : { lessons, ...nameIn(data.name), ...history };
}

/** The lesson's files as the learner left them. */
export function filesOfWork(startingFiles: readonly SourceFile[], work: LessonWork | undefined): SourceFile[] {
  return startingFiles.map((file) =>
    work && Object.hasOwn(work.files, file.name) ? { name: file.name, text: work.files[file.name] } : file
  );
}
