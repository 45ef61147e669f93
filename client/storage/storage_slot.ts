import type { Json, JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { asObject } from "../values/form_values.ts";

/** `set aside`: what was stored could not be read, and is kept under another key. */
export type StorageNotice = "blocked" | "set aside";

/** Storage is reached through a function, because in a browser that blocks it, even reading `localStorage` throws. */
export type StorageSource = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface StoredFormat<Value> {
  readonly version: number;
  /** Gives nothing if the object is not of this format. */
  read(stored: JsonObject): Value | undefined;
  write(value: Value): object;
}

const CHANGED_HERE = "replab-storage";

/** The browser tells only other tabs of a write. This tells the rest of this page, as after an import. */
export function announceStorageChange(): void {
  dispatchEvent(new Event(CHANGED_HERE));
}

/** Returns the function that stops it. */
export function watchStorage(changed: () => void, isWanted: (key: string) => boolean = () => true): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("storage", ({ key }) => key !== null && isWanted(key) && changed(), { signal });
  addEventListener(CHANGED_HERE, changed, { signal });
  // A page restored by the Back button has missed the storage events from while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && changed(), { signal });
  return (): void => listening.abort();
}

/** The keys that start with `prefix`, sorted. Blocked storage has none. */
export function keysIn(source: () => Storage, prefix: string): string[] {
  try {
    const storage = source();
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
    return keys.filter((key) => key.startsWith(prefix)).sort();
  } catch {
    return [];
  }
}

/** One key of the browser's storage, holding a JSON object with a `version`. It never destroys what it cannot read. */
export class StorageSlot<Value> {
  constructor(
    private readonly storage: StorageSource,
    private readonly key: string,
    private readonly format: StoredFormat<Value>,
  ) {}

  load(): { value?: Value; notice?: StorageNotice } {
    try {
      const stored = this.storage().getItem(this.key);
      if (stored === null) return {};
      const value = this.parse(stored);
      return value === undefined ? { notice: "set aside" } : { value };
    } catch {
      return { notice: "blocked" };
    }
  }

  /** Returns whether it was saved. */
  update(change: (stored: Value | undefined) => Value): boolean {
    try {
      const { version, write } = this.format;
      this.storage().setItem(this.key, JSON.stringify({ version, ...write(change(this.takeStored())) }));
      return true;
    } catch {
      return false;
    }
  }

  clear(): void {
    try {
      this.takeStored();
      this.storage().removeItem(this.key);
    } catch {
      // The storage is blocked, or has no room to set unreadable data aside. The key stays as it is.
    }
  }

  /** Calls `changed` when another tab may have written. Returns the function that stops it. */
  watch(changed: () => void): () => void {
    return watchStorage(changed, (key) => key === this.key);
  }

  private parse(stored: string): Value | undefined {
    try {
      const object = asObject(JSON.parse(stored) as Json);
      return object.version === this.format.version ? this.format.read(object) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * The stored value. Unreadable data may be a newer version's, so it is copied to another key before it is written
   * over.
   */
  private takeStored(): Value | undefined {
    const storage = this.storage();
    const stored = storage.getItem(this.key);
    if (stored === null) return undefined;
    const value = this.parse(stored);
    if (value !== undefined) return value;
    for (let copy = 1;; copy++) {
      const copyKey = `${this.key}:unreadable:${copy}`;
      if ((storage.getItem(copyKey) ?? stored) !== stored) continue;
      storage.setItem(copyKey, stored);
      return undefined;
    }
  }
}

/** The notice to show after an attempt to save. */
export function noticeAfterSave(before: StorageNotice | undefined, wasSaved: boolean): StorageNotice | undefined {
  return !wasSaved ? "blocked" : before === "blocked" ? undefined : before;
}
