import { StorageSlot, type StorageSource } from "./storage_slot.ts";

/** A lesson, and the path that it is taken on, by their ids. */
export interface Place {
  readonly lesson: string;
  readonly path?: string;
}

/** The lesson that was last open in the course at `base`. */
export function lastPlaceSlot(base: string, storage: StorageSource = () => localStorage): StorageSlot<Place> {
  return new StorageSlot<Place>(storage, `replab:place:${base}`, {
    version: 1,
    read: ({ lesson, path }) =>
      typeof lesson === "string" ? { lesson, path: typeof path === "string" ? path : undefined } : undefined,
    write: (place) => place,
  });
}
