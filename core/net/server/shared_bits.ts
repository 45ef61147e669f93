/**
 * The bits of the values that are the same for every connection, each serialized once in a frame: Unreal's
 * `FRepSerializationSharedInfo`. Labelled packets never use it.
 */
import type { Value } from "../../cpp/mod.ts";
import { type Archive, valueAt, type ValueCommand } from "../../unreal/mod.ts";
import { BitWriter } from "../../wire/mod.ts";
import type { Shadow } from "../layout/shadow_state.ts";

export class SharedBits {
  private readonly writer = new BitWriter(false);
  /** Where each of this frame's values starts in `writer`, and last where they all end. */
  private readonly bounds: number[] = [0];
  /** Values are numbered through the whole run. This is the number of this frame's first. */
  private first = 0;

  startFrame(): void {
    this.first += this.bounds.length - 1;
    this.bounds.length = 1;
    this.writer.reopen(false);
  }

  /** Writes the value of a shareable command of `shadow`. */
  write(archive: Archive, shadow: Shadow, index: number, root: Value): void {
    const { writer, bounds } = this;
    const target = archive.stream as BitWriter;
    if (shadow.sharedAt(index) < this.first) {
      const command = shadow.commands[index] as ValueCommand;
      shadow.setSharedAt(index, this.first + bounds.length - 1);
      archive.stream = writer;
      command.serialize(archive, valueAt(command, root));
      archive.stream = target;
      bounds.push(writer.position);
    }
    const place = shadow.sharedAt(index) - this.first;
    target.append(writer.written(), bounds[place], bounds[place + 1]);
  }
}
