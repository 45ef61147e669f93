import { Reference, type Slots } from "../../cpp/mod.ts";
import { type Archive, type FastArrayCall, serializeWhole } from "../../unreal/mod.ts";
import { type BitStream, serializeSigned } from "../../wire/mod.ts";
import type { RepLayouts } from "../layout/rep_layout.ts";

/** The slots of `ReplicationID` and `ReplicationKey` in an item, and of `IDCounter` and `ArrayReplicationKey` in an array. */
export const [ID_SLOT, KEY_SLOT] = [1, 2];
export const MAX_CHANGES = 2048;
/** The client may or may not have this, as an update was lost. No real key is this low. */
const IN_DOUBT = -2;

export interface FastArrayHeader {
  readonly key: number;
  readonly baseKey: number;
  readonly deletions: number;
  readonly changes: number;
}

export function serializeFastArrayHeader(stream: BitStream, header?: FastArrayHeader): FastArrayHeader {
  return stream.within({ role: "header" }, () => {
    stream.flag(false, "SupportsItemDeltas");
    const field = (value: number | undefined, part: string): number => serializeSigned(stream, value ?? 0, 32, part);
    const [key, baseKey] = [field(header?.key, "ArrayKey"), field(header?.baseKey, "BaseKey")];
    return {
      key,
      baseKey,
      deletions: field(header?.deletions, "Deletions"),
      changes: field(header?.changes, "Changes"),
    };
  });
}

/** What one connection is believed to hold of one fast array. */
export class FastArraySender {
  private arrayKey: number | undefined;
  private readonly itemKeys = new Map<number, number>();

  isBehind(array: Slots): boolean {
    return array[KEY_SLOT] !== (this.arrayKey ?? 0);
  }

  assumeSent({ items, array }: FastArrayCall): void {
    this.arrayKey = array[KEY_SLOT] as number;
    this.itemKeys.clear();
    for (const item of items.filter((candidate) => candidate[ID_SLOT] !== -1)) {
      this.itemKeys.set(item[ID_SLOT] as number, item[KEY_SLOT] as number);
    }
  }

  /** Writes what has been marked since the last update. Returns what to do if that is lost, or nothing if there was none. */
  write(archive: Archive, layouts: RepLayouts, { items, array, itemType }: FastArrayCall): (() => void) | undefined {
    const { stream } = archive;
    if (this.arrayKey === array[KEY_SLOT]) return undefined;
    for (const item of items.filter((candidate) => candidate[ID_SLOT] === -1)) {
      item[ID_SLOT] = array[ID_SLOT] = (array[ID_SLOT] as number) + 1;
      item[KEY_SLOT] = (item[KEY_SLOT] as number) + 1;
      array[KEY_SLOT] = (array[KEY_SLOT] as number) + 1;
    }
    const present = new Set(items.map((item) => item[ID_SLOT] as number));
    const deleted = [...this.itemKeys.keys()].filter((id) => !present.has(id));
    const changed = [...items.entries()].filter(([, item]) =>
      this.itemKeys.get(item[ID_SLOT] as number) !== item[KEY_SLOT]
    );
    const [key, baseKey] = [array[KEY_SLOT] as number, Math.max(this.arrayKey ?? -1, -1)];
    this.arrayKey = key;
    if (key === 0 && changed.length === 0) return undefined;

    serializeFastArrayHeader(stream, { key, baseKey, deletions: deleted.length, changes: changed.length });
    for (const id of deleted) {
      stream.within({ role: "header" }, () => serializeSigned(stream, id, 32, "DeletedId"));
      this.itemKeys.delete(id);
    }
    for (const [index, item] of changed) {
      stream.part(`[${index}]`, () => {
        stream.within({ role: "header" }, () => serializeSigned(stream, item[ID_SLOT] as number, 32, "Id"));
        serializeWhole(archive, layouts.itemCommands(itemType), new Reference(items, index));
      });
      this.itemKeys.set(item[ID_SLOT] as number, item[KEY_SLOT] as number);
    }
    const touched = [...deleted, ...changed.map(([, item]) => item[ID_SLOT] as number)];
    return () => {
      this.arrayKey = IN_DOUBT;
      for (const id of touched) this.itemKeys.set(id, IN_DOUBT);
    };
  }
}
