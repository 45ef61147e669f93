/** Decides which lesson each C++ file of a submission is for. Several lessons may declare the same class. */
import { posix } from "node:path";
import { pathKey } from "../../core/course/format/lesson_files.ts";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { likeness, type Outline, outlineOf, type Slot, slotFor, slotsOf, withoutCopyMark } from "./declarations.ts";
import type { HandedFile } from "./entries.ts";

export interface Source extends Pick<HandedFile, "name" | "path"> {
  readonly text: string;
  /** Why the file could not be read, in which case `text` is empty. */
  readonly fault?: string;
  /** Higher for a later upload, where the platform says. */
  readonly upload?: number;
}

export interface Placed extends Source {
  readonly outline: Outline;
  /** The lessons' files that it stands for. None if it fits no lesson. */
  readonly slots: readonly Slot[];
  /** The lesson that a folder around it is named after. */
  readonly folderLesson?: string;
  readonly isExported?: boolean;
  /** Whether it stands for only one of `slots`, and nothing says which. */
  readonly isAmbiguous?: boolean;
  /** The other lessons that it fits, but less well. */
  readonly passedOver?: readonly string[];
}

/** A lesson must be this much more like a file than another is, to take it from that one. */
const CLEAR_LEAD = 3;
const MAX_KEPT_OUTLINES = 2000;

export function isUntouched({ outline, fault }: Placed, slot: Slot): boolean {
  return fault === undefined && outline.code === slot.start.code;
}

export class Placer {
  private readonly slots: ReadonlyMap<string, readonly Slot[]>;
  /** Cache by text, since every copy of a handout has the same starting files. */
  private readonly outlines = new Map<string, Outline>();

  /** `graded` are the ids of those `lessons` that are being graded. */
  constructor(lessons: readonly Lesson[], private readonly graded: readonly string[]) {
    this.slots = new Map(lessons.map((lesson) => [lesson.id, slotsOf(lesson)]));
  }

  slotsOf(id: string): readonly Slot[] {
    return this.slots.get(id)!;
  }

  outlineOf(text: string): Outline {
    if (this.outlines.size > MAX_KEPT_OUTLINES) this.outlines.clear();
    if (!this.outlines.has(text)) this.outlines.set(text, outlineOf(text));
    return this.outlines.get(text)!;
  }

  place(sources: readonly Source[]): Placed[] {
    const placed = sources.map((source) => this.placeAlone(source));
    return placed.map((file) => file.slots.length > 1 ? this.settle(file, placed) : file);
  }

  private placeAlone(source: Source): Placed {
    const outline = this.outlineOf(source.text);
    const [name, ...folders] = source.name.split("/").reverse();
    const ids = folders.map((folder) => folder.replace(/\.zip$/i, ""))
      .map((folder) => [pathKey(folder), withoutCopyMark(folder)].find((id) => this.slots.has(id)));
    const folderLesson = ids.find((id) => id !== undefined);
    if (folderLesson !== undefined) {
      const own = this.slotsOf(folderLesson);
      const slot = own.find((slot) => pathKey(slot.name) === pathKey(name)) ?? slotFor(name, outline, own);
      if (slot || ids[0]) return { ...source, outline, folderLesson, slots: slot ? [slot] : [] };
    }
    const fitting = [...this.slots.values()].flatMap((slots) => slotFor(name, outline, slots) ?? []);
    const scores = fitting.map((slot) => likeness(outline, slot));
    const near = fitting.filter((_, index) => Math.max(...scores) - scores[index] < CLEAR_LEAD);
    const graded = near.filter(({ lesson }) => this.graded.includes(lesson.id));
    const slots = graded.length > 0 ? graded : near;
    const passedOver = fitting.filter((slot) => !slots.includes(slot)).map(({ lesson }) => lesson.id);
    return { ...source, outline, slots, passedOver };
  }

  /** A file that fits several lessons alike goes with the files beside it, to lessons that have no other for its place. */
  private settle(file: Placed, all: readonly Placed[]): Placed {
    const beside = all.filter(({ name, slots }) =>
      slots.length === 1 && posix.dirname(name) === posix.dirname(file.name)
    )
      .map(({ slots }) => slots[0]);
    const free = file.slots.filter((slot) => !beside.includes(slot));
    const wanted = free.filter((slot) => beside.some(({ lesson }) => lesson === slot.lesson));
    const slots = wanted.length > 0 ? wanted : free.length > 0 ? free : file.slots;
    return { ...file, slots, isAmbiguous: slots.length > 1 };
  }
}
