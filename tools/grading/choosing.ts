/** Picks one lesson's answer from the files that were placed in it, or says why no single answer can be picked. */
import { posix } from "node:path";
import type { Slot } from "./declarations.ts";
import { SET_ASIDE } from "./entries.ts";
import { isUntouched, type Placed } from "./placing.ts";

export interface Choice {
  /** By the lesson's name for each file. Absent if the learner changed none, or if there is a fault. */
  readonly chosen?: ReadonlyMap<string, Placed>;
  readonly fault?: string;
  /** The files that were chosen, their exact copies, and those that `fault` names. */
  readonly accounted: readonly Placed[];
}

/** Those of `files` that `isPreferred`, unless none is. */
function preferring(files: readonly Placed[], isPreferred: (file: Placed) => boolean): readonly Placed[] {
  return files.some(isPreferred) ? files.filter(isPreferred) : files;
}

/** Whether the learner said which lesson the file is for. */
function isCertain({ folderLesson, isExported }: Placed): boolean {
  return folderLesson !== undefined || isExported === true;
}

function folderOf({ name }: Placed): string {
  return posix.dirname(name);
}

/** `slots` are all of one lesson's files. */
export function chooseFiles(slots: readonly Slot[], all: readonly Placed[]): Choice {
  const slotOf = (file: Placed): Slot => file.slots.find((slot) => slots.includes(slot))!;
  const placed = all.filter(slotOf);
  const changed = placed.filter((file) => !isUntouched(file, slotOf(file)));
  if (changed.length === 0) return { accounted: [] };
  const current = preferring(
    preferring(changed, ({ name }) => !SET_ASIDE.test(name)),
    (file) => !file.isAmbiguous || !changed.some(isCertain),
  );
  const chosen = new Map<string, Placed>();
  const accounted: Placed[] = [];
  const refuse = (fault: string, ...named: Placed[]): Choice => ({ fault, accounted: named });
  const differ = (first: Placed, second: Placed): Choice =>
    refuse(`${first.name} and ${second.name} hold different answers. Remove one.`, first, second);

  for (const [slot, rivals] of Map.groupBy(current, slotOf)) {
    const lastUpload = Math.max(...rivals.map(({ upload = 0 }) => upload));
    const latest = rivals.filter(({ upload = lastUpload }) => upload === lastUpload);
    const [file, ...others] = latest.filter((file) => isCertain(file) || !latest.some((other) => other.folderLesson));
    if (file.fault) return refuse(file.fault, file);
    if (file.isAmbiguous) {
      const ids = file.slots.map(({ lesson }) => lesson.id).join(" or ");
      return refuse(
        `${file.name} could be for ${ids}. Put it in a folder named after its lesson, or use --only.`,
        file,
      );
    }
    const other = others.find(({ outline }) => outline.code !== file.outline.code);
    if (other) return differ(file, other);
    chosen.set(slot.name, file);
    accounted.push(...changed.filter(({ outline }) => outline.code === file.outline.code));
  }

  for (const file of placed.filter((file) => !changed.includes(file))) {
    const taken = chosen.get(slotOf(file).name);
    if (!taken) chosen.set(slotOf(file).name, file);
    if (!taken || !changed.includes(taken)) continue;
    // Two whole copies that each change another file are two answers, and must not be mixed into a third.
    const beside = [...chosen.values()].find((other) => changed.includes(other) && folderOf(other) === folderOf(file));
    const hasOwn = changed.some((other) => slotOf(other) === slotOf(file) && folderOf(other) === folderOf(file));
    if (beside && !hasOwn) return differ(beside, taken);
  }
  return { chosen, accounted };
}
