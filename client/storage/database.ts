import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface Write {
  readonly key: string;
  /** Absent to delete the record. */
  readonly value?: unknown;
  /** Leaves a record that is already there. */
  readonly isIfAbsent?: boolean;
  /** A fingerprint of what the writer took to be stored. With it, the stored record goes to `Rescue` first. */
  readonly seen?: string;
}

/** Writes that are made together. `serial` counts the changes of one `page`. */
export interface Change {
  readonly page: string;
  readonly serial: number;
  readonly writes: readonly Write[];
}

/** Gives the writes that keep a stored value, if another tab wrote it and this write would destroy it. */
export type Rescue = (write: Write, stored: unknown) => readonly Write[];

export interface Database {
  /** Makes all the changes or none, skipping those that were made before. Resolves to the keys written. */
  commit(changes: readonly Change[]): Promise<string[]>;
  /** The records whose keys start with any of `prefixes`. */
  read(prefixes: readonly string[]): Promise<Map<string, unknown>>;
}

interface Schema extends DBSchema {
  records: { key: string; value: { key: string; value: unknown } };
  /** By page: the serial of its last change that was made. */
  serials: { key: string; value: number };
}

const VERSION = 1;

/** No key made of some parts starts with a key made of other parts. */
export function keyOf(...parts: readonly string[]): string {
  return parts.map((part) => JSON.stringify(part)).join("");
}

export class IndexedDatabase implements Database {
  private connection?: Promise<IDBPDatabase<Schema>>;

  constructor(private readonly name: string, private readonly rescue: Rescue) {}

  async commit(changes: readonly Change[]): Promise<string[]> {
    const transaction = (await this.open()).transaction(["records", "serials"], "readwrite");
    const records = transaction.objectStore("records");
    const serials = transaction.objectStore("serials");
    const written = new Set<string>();
    const make = async (write: Write): Promise<void> => {
      const { key, value, isIfAbsent, seen } = write;
      const stored = isIfAbsent || seen !== undefined ? await records.get(key) : undefined;
      if (stored && isIfAbsent) return;
      if (stored) await Promise.all(this.rescue(write, stored.value).map(make));
      written.add(key);
      await (value === undefined ? records.delete(key) : records.put({ key, value }));
    };
    const makeAll = async (): Promise<void> => {
      for (const { page, serial, writes } of changes) {
        if (serial <= (await serials.get(page) ?? 0)) continue;
        await Promise.all(writes.map(make));
        await serials.put(serial, page);
      }
    };
    await Promise.all([makeAll(), transaction.done]);
    return [...written];
  }

  async read(prefixes: readonly string[]): Promise<Map<string, unknown>> {
    const { store, done } = (await this.open()).transaction("records");
    const ranges = prefixes.map((prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    const [found] = await Promise.all([Promise.all(ranges.map((range) => store.getAll(range))), done]);
    return new Map(found.flat().map(({ key, value }) => [key, value]));
  }

  /** A connection that failed or was closed is opened again at the next use. */
  private async open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => this.connection = undefined;
    try {
      return await (this.connection ??= openDB<Schema>(this.name, VERSION, {
        upgrade(database): void {
          database.createObjectStore("records", { keyPath: "key" });
          database.createObjectStore("serials");
        },
        blocking(_from, _to, { target }): void {
          (target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      }));
    } catch (error) {
      forget();
      throw error;
    }
  }
}
