/** Splits a folder or a download into one submission for each learner, and says who each one is. */
import { basename } from "node:path";
import { topOf } from "../../core/course/format/lesson_files.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { type Diagnostic, diagnostic } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { fileKey } from "./declarations.ts";
import {
  Allowance,
  CPP_NAME,
  type Entry,
  filesOf,
  MAX_DOWNLOAD_MB,
  OTHER_ARCHIVE,
  type Part,
  SET_ASIDE,
} from "./entries.ts";
import { learnerKey, type PlatformName, platformName } from "./platforms.ts";
import { type Enrolled, parseTime, readRoster, ROSTER_KINDS } from "./roster.ts";

export interface SubmittedPart extends Part {
  readonly from?: PlatformName;
}

export interface Submission {
  /** Differs from that of every other submission. For a folder, it is the folder's name. */
  readonly key: string;
  /** As the platform or the roster has it. */
  readonly name?: string;
  readonly id?: string;
  readonly isLate?: boolean;
  /** Set if there is a roster, and this matches nobody on it. */
  readonly isUnlisted?: boolean;
  /** None for a learner on the roster who handed nothing in. */
  readonly parts: readonly SubmittedPart[];
}

export interface ClassOptions {
  /** Every lesson of the course, graded or not. */
  readonly lessons: readonly Lesson[];
  readonly roster: readonly Enrolled[];
  /** In milliseconds since 1970. */
  readonly dueAt?: number;
}

const NOT_A_SUBMISSION = `This was not graded: it is not a folder, an archive, C++, an export, or ${ROSTER_KINDS}.`;

const READ_AS_CLASS =
  "This was read as a class, since its entries hold the same files. If it is one learner's, use --single.";
const DOWNLOAD_NAME = /submissions( ?\(\d+\))?$/i;

function mayHoldWork({ name, open }: Entry): boolean {
  return open !== undefined || [CPP_NAME, OTHER_ARCHIVE, /\.json$/i].some((pattern) => pattern.test(name));
}

function isCsv({ name, isFolder }: Entry): boolean {
  return !isFolder && /\.csv$/i.test(name);
}

function stemOf({ name, isFolder }: Entry): string {
  return isFolder ? name : name.replace(CPP_NAME, "").replace(OTHER_ARCHIVE, "").replace(/\.(zip|json)$/i, "");
}

/** All of `entry` as one learner's work. */
export function wholeSubmission(entry: Entry): Submission {
  return { key: stemOf(entry), parts: [{ entry, name: "" }] };
}

function childrenOf(entry: Entry): Entry[] {
  return entry.open?.(new Allowance(MAX_DOWNLOAD_MB)) ?? [];
}

function learnerCount(entries: readonly Entry[]): number {
  return new Set(entries.flatMap((entry) => platformName(entry) ?? []).map(learnerKey)).size;
}

/** Whether these are the top entries of one learner's work: lessons' folders, or nothing but a lesson's files. */
function isOneLearners(entries: readonly Entry[], { lessons }: ClassOptions): boolean {
  if (learnerCount(entries) > 0) return false;
  if (entries.some(({ name }) => lessons.some(({ id }) => id === name))) return true;
  const keys = lessons.flatMap(({ files }) => files.map(({ name }) => fileKey(name)));
  const work = entries.filter(mayHoldWork);
  return work.every(({ name }) => CPP_NAME.test(name)) && work.some(({ name }) => keys.includes(fileKey(name)));
}

/** Whether two of the entries hold a file of the same name, or an export, as two learners' work does. */
function haveSameFiles(entries: readonly Entry[]): boolean {
  const seen = new Set<string>();
  return entries.some((entry) => {
    const names = filesOf([{ entry, name: "" }]).files.map(({ name }) => basename(name));
    const keys = new Set(names.filter((name) => CPP_NAME.test(name)).map(fileKey));
    if (/\.json$/i.test(entry.name) || names.some((name) => name.includes("replab-work"))) keys.add("export");
    const isRepeated = !keys.isDisjointFrom(seen);
    for (const key of keys) seen.add(key);
    return isRepeated;
  });
}

interface ClassFolder {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** Set if only its contents say that it is a class. */
  readonly inferredAt?: string;
}

/** The class's folder if `entry` is one, or is wrapped around one. `undefined` if it is one learner's. */
function asClass(entry: Entry, options: ClassOptions): ClassFolder | undefined {
  const entries = new Mistakes().attempt(() => childrenOf(entry)) ?? [];
  if (isOneLearners(entries, options)) return undefined;
  const work = entries.filter(mayHoldWork);
  const inner = work.length === 1 && !platformName(work[0]) ? asClass(work[0], options) : undefined;
  if (inner) return { ...inner, entries: [...inner.entries, ...entries.filter((other) => other !== work[0])] };
  const folder = { name: stemOf(entry), entries };
  if (learnerCount(entries) > 0 || (work.length > 0 && DOWNLOAD_NAME.test(folder.name))) return folder;
  const isClass = haveSameFiles(work.filter(({ name }) => !CPP_NAME.test(name) && !SET_ASIDE.test(name)));
  return isClass ? { ...folder, inferredAt: entry.path } : undefined;
}

/** In a folder on disk each entry is a learner's, unless it is itself a download. */
function classFolders(root: Entry, options: ClassOptions): ClassFolder[] | undefined {
  if (!root.isFolder) {
    const whole = asClass(root, options);
    return whole && [whole];
  }
  const entries = childrenOf(root);
  if (isOneLearners(entries, options)) return undefined;
  const isAlone = entries.filter(mayHoldWork).length === 1;
  const downloads = new Map<Entry, ClassFolder>();
  for (const entry of entries.filter((entry) => entry.open && !platformName(entry))) {
    const isDownload = DOWNLOAD_NAME.test(stemOf(entry)) || (isAlone && (!entry.isFolder || entries.some(isCsv))) ||
      learnerCount(new Mistakes().attempt(() => childrenOf(entry)) ?? []) > (isAlone ? 0 : 1);
    const inner = isDownload ? asClass(entry, options) : undefined;
    if (inner) downloads.set(entry, inner);
  }
  return [{ name: root.name, entries: entries.filter((entry) => !downloads.has(entry)) }, ...downloads.values()];
}

function platformSubmissions(entries: readonly Entry[]): Submission[] {
  const parts = entries.flatMap((entry) => {
    const from = platformName(entry);
    return from ? [{ entry, name: from.fileName, from }] : [];
  });
  return [...Map.groupBy(parts, ({ from }) => learnerKey(from)).values()].map((group) => {
    const { name, id, isLate } = group[0].from;
    return {
      key: group.find(({ entry, name }) => entry.isFolder && name === "")?.entry.name ?? `${name}_${id}`,
      name,
      id,
      isLate: group.some(({ from }) => from.isLate) || isLate,
      parts: group,
    };
  });
}

function plainSubmissions({ name: folder, entries }: ClassFolder): Submission[] {
  const work = entries.filter((entry) => mayHoldWork(entry) && !platformName(entry));
  // `gh classroom clone` writes ASSIGNMENT-submissions/ASSIGNMENT-USERNAME.
  const assignment = /^(.+)[-_]submissions$/.exec(folder)?.[1];
  // A loose kim.h and kim.cpp are one submission.
  const groups = Map.groupBy(work, (entry) => !entry.isFolder && CPP_NAME.test(entry.name) ? stemOf(entry) : entry);
  return [...groups.values()].map((group) => {
    const key = stemOf(group[0]);
    const id = assignment && key.startsWith(`${assignment}-`) ? key.slice(assignment.length + 1) : undefined;
    return { key, name: id, id, parts: group.map((entry) => ({ entry, name: "" })) };
  });
}

/** A repository is named ASSIGNMENT-USERNAME, and GitHub's zip of it adds the branch. */
function rowsFor({ key, id }: Submission, roster: readonly Enrolled[]): Enrolled[] {
  const names = [key.toLowerCase(), key.toLowerCase().replace(/-(main|master)$/, "")];
  const sameId = (wanted: string): Enrolled[] => roster.filter((row) => row.id.toLowerCase() === wanted.toLowerCase());
  // A group's repository is listed once for each member.
  const owners = roster.filter(({ repository }) => names.includes(repository?.toLowerCase() ?? ""));
  if (owners.length > 0) return owners.flatMap((row) => row.id ? sameId(row.id) : [row]);
  if (id) return sameId(id);
  const [longest] = roster.map((row) => row.id.toLowerCase())
    .filter((user) => user !== "" && names.some((name) => name === user || name.endsWith(`-${user}`)))
    .sort((first, second) => second.length - first.length);
  return longest ? sameId(longest) : roster.filter(({ name }) => name.toLowerCase() === names[0]);
}

/** Gives each submission its learner's name, and each learner who handed nothing in an empty submission. */
function withRoster(found: readonly Submission[], roster: readonly Enrolled[], dueAt?: number): Submission[] {
  const learners = (rows: readonly Enrolled[]): Enrolled[][] => [
    ...Map.groupBy(rows, ({ id, name }) => id.toLowerCase() || name).values(),
  ];
  const named = (submission: Submission, rows: readonly Enrolled[]): Submission => {
    const time = rows.map(({ submittedAt }) => parseTime(submittedAt ?? "")).find((at) => at !== undefined);
    const isLate = time !== undefined && dueAt !== undefined ? time > dueAt : rows[0].isLate;
    const name = rows.find((row) => row.name)?.name ?? rows[0].id;
    return { ...submission, name, id: rows[0].id, isLate: submission.isLate ?? isLate };
  };
  const absent = new Set(roster);
  const present = found.flatMap((submission) => {
    const rows = rowsFor(submission, roster);
    for (const row of rows) absent.delete(row);
    return rows.length === 0
      ? [{ ...submission, isUnlisted: roster.length > 0 }]
      : learners(rows).map((same) => named(submission, same));
  });
  return [
    ...present,
    ...learners([...absent]).map((rows) => named({ key: rows[0].id || rows[0].name, parts: [] }, rows)),
  ];
}

/** Where two would share a key, as `kim.json` and `kim/` do, each keeps its extension, and failing that gets a number. */
function withDistinctKeys(submissions: readonly Submission[]): Submission[] {
  const byKey = Map.groupBy(submissions, ({ key }) => key);
  const counts = new Map<string, number>();
  return submissions.map((submission) => {
    const key = byKey.get(submission.key)!.length > 1
      ? submission.parts[0]?.entry.name ?? submission.key
      : submission.key;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return { ...submission, key: counts.get(key) === 1 ? key : `${key} (${counts.get(key)})` };
  });
}

/** Throws an `InputError` if `root` or a roster in it cannot be read. */
export function submissionsIn(
  root: Entry,
  options: ClassOptions,
): { submissions: Submission[]; warnings: Diagnostic[] } {
  const folders = classFolders(root, options) ?? [];
  const entries = folders.flatMap((folder) => folder.entries);
  const roster = [...options.roster];
  const warnings = folders.flatMap(({ inferredAt }) =>
    inferredAt ? [diagnostic("note", "input", READ_AS_CLASS, topOf(inferredAt))] : []
  );
  for (const entry of entries.filter((entry) => !mayHoldWork(entry) && !platformName(entry))) {
    const listed = isCsv(entry) ? readRoster(entry) : undefined;
    if (listed) roster.push(...listed);
    else warnings.push(diagnostic("warning", "input", NOT_A_SUBMISSION, topOf(entry.path)));
  }
  const found = folders.length > 0
    ? [...platformSubmissions(entries), ...folders.flatMap(plainSubmissions)]
    : [root].filter(mayHoldWork).map(wholeSubmission);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const submissions = withDistinctKeys(withRoster(found, roster, options.dueAt))
    .sort((first, second) => compare(first.name ?? first.key, second.name ?? second.key));
  return { submissions: found.length > 0 ? submissions : [], warnings };
}
