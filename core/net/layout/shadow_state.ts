/**
 * The server's copy of each replicated value, against which it finds changes: the shadow state of Unreal's
 * `FRepLayout::CompareProperties`. In place of changelists, each value has the number of the comparison at which it last
 * changed.
 */
import type { Value } from "../../cpp/mod.ts";
import { type ArrayCommand, type Command, elementsAt, valueAt } from "../../unreal/without_world.ts";

/** A command's entries, from its offset. `Value` is the first of several, or for an array its elements' shadows. */
const enum Entry {
  ChangedAt,
  /** Where its bits are in the server's `SharedBits`. */
  SharedAt,
  Value,
}

const NOT_SHARED = -1;
const knownOffsets = new WeakMap<readonly Command[], readonly number[]>();

/** Where each command's entries start, and last where they all end. */
function offsetsOf(commands: readonly Command[]): readonly number[] {
  const known = knownOffsets.get(commands);
  if (known) return known;
  const offsets = [0];
  for (const command of commands) {
    offsets.push(offsets.at(-1)! + Entry.Value + (command.kind === "value" ? command.shadow.size : 1));
  }
  knownOffsets.set(commands, offsets);
  return offsets;
}

/** The values of one object, or of one element of an array, at the last comparison. An `index` is that of a command. */
export class Shadow {
  private readonly offsets: readonly number[];
  /** All commands' entries are in one array, so that a comparison reads memory in order. */
  private readonly kept: Value[];

  constructor(readonly commands: readonly Command[], root: Value, changedAt: number) {
    this.offsets = offsetsOf(commands);
    this.kept = new Array(this.offsets[commands.length]).fill(null);
    commands.forEach((command, index) => {
      const at = this.offsets[index];
      this.noteChange(at, changedAt);
      if (command.kind === "value") command.shadow.keep(valueAt(command, root), this.kept, at + Entry.Value);
      else {
        const shadowOf = (element: Value): Shadow => new Shadow(command.element, element, changedAt);
        this.kept[at + Entry.Value] = elementsAt(command, root).map(shadowOf);
      }
    });
  }

  /** The number of the comparison at which the value last changed. */
  changedAt(index: number): number {
    return this.kept[this.offsets[index] + Entry.ChangedAt] as number;
  }

  /** For an array, the shadow of each element. */
  elementsOf(index: number): Shadow[] {
    return this.kept[this.offsets[index] + Entry.Value] as Shadow[];
  }

  /** What `setSharedAt` was given since the value last changed, or else a negative number. */
  sharedAt(index: number): number {
    return this.kept[this.offsets[index] + Entry.SharedAt] as number;
  }

  setSharedAt(index: number, place: number): void {
    this.kept[this.offsets[index] + Entry.SharedAt] = place;
  }

  /** Brings one value up to date, and returns whether it had changed. */
  compare(index: number, root: Value, comparison: number): boolean {
    const command = this.commands[index];
    const at = this.offsets[index];
    if (command.kind === "value") {
      const value = valueAt(command, root);
      if (!command.shadow.differs(value, this.kept, at + Entry.Value)) return false;
      command.shadow.keep(value, this.kept, at + Entry.Value);
    } else if (!compareElements(command, elementsAt(command, root), this.elementsOf(index), comparison)) return false;
    this.noteChange(at, comparison);
    return true;
  }

  /** The same for every value. */
  compareAll(root: Value, comparison: number): boolean {
    let changed = false;
    for (let index = 0; index < this.commands.length; index++) {
      if (this.compare(index, root, comparison)) changed = true;
    }
    return changed;
  }

  /** As `compare`, but it changes nothing. */
  differs(index: number, root: Value): boolean {
    const command = this.commands[index];
    if (command.kind === "value") {
      return command.shadow.differs(valueAt(command, root), this.kept, this.offsets[index] + Entry.Value);
    }
    const live = elementsAt(command, root);
    const shadows = this.elementsOf(index);
    return live.length !== shadows.length ||
      live.some((element, at) => command.element.some((_, member) => shadows[at].differs(member, element)));
  }

  private noteChange(at: number, comparison: number): void {
    this.kept[at + Entry.ChangedAt] = comparison;
    this.kept[at + Entry.SharedAt] = NOT_SHARED;
  }
}

/** Elements are matched by index. */
function compareElements(command: ArrayCommand, live: Value[], shadows: Shadow[], comparison: number): boolean {
  let changed = live.length !== shadows.length;
  if (live.length < shadows.length) shadows.length = live.length;
  for (let index = 0; index < live.length; index++) {
    if (index === shadows.length) shadows.push(new Shadow(command.element, live[index], comparison));
    else if (shadows[index].compareAll(live[index], comparison)) changed = true;
  }
  return changed;
}
