/**
 * What game code has told the engine about replicating one object. Unreal spreads it over the push model,
 * `FRepChangedPropertyTracker` and the subobject registry. Natives write it, and the server reads it for all
 * connections.
 */
import type { Field } from "../../cpp/mod.ts";
import type { Condition } from "../reflection/registrations.ts";
import type { EngineObject } from "./objects.ts";

export class NetState {
  /** Marked dirty for the push model, and not yet compared. */
  readonly dirty: Set<Field> = new Set();
  /** Switched off by a custom condition. */
  readonly inactive: Set<Field> = new Set();
  readonly dynamicConditions: Map<Field, Condition> = new Map();
  /** The registered subobject list, and the conditions set for an actor's components. */
  readonly registeredSubobjects: Map<EngineObject, Condition> = new Map();
  /** Net condition groups, in lower case. */
  readonly groups: Set<string> = new Set();
  /** Clients are to delete their copies, although the server keeps its own. */
  isDestroyedOnClients = false;
}
