/**
 * How senders and receivers tell the observer that a value has just been written to a bunch, or read from one. Unreal
 * has no counterpart. Nothing comes back, so no decision can depend on it.
 */
import type { Field } from "../../cpp/mod.ts";
import type { EngineObject } from "../../unreal/mod.ts";

export interface Witness {
  /** `sender` stands for one connection's replicator. `part` is a handle's label, or the ids of a fast array's items. */
  wrote(sender: object, object: EngineObject, field: Field, part: string | readonly number[]): void;
  /** Until `hasRead`, whatever changes in the property comes from the server. */
  willRead(object: EngineObject, field: Field): void;
  hasRead(object: EngineObject, field: Field): void;
}
