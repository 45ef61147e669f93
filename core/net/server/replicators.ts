/**
 * One connection's replicators for an actor and its parts: Unreal's `UActorChannel::ReplicationMap`. The actor's own is
 * held apart, since most actors have no other.
 */
import type { EngineObject } from "../../unreal/mod.ts";
import type { ObjectReplicator } from "./object_replicator.ts";

export class Replicators {
  own: ObjectReplicator | undefined;
  /** Those of the components and subobjects. */
  parts: Map<EngineObject, ObjectReplicator> | undefined;

  /** `earlier` are those of a channel that closed for dormancy. */
  constructor(readonly actor: EngineObject, earlier?: Replicators) {
    this.own = earlier?.own;
    this.parts = earlier?.parts;
  }

  get(object: EngineObject): ObjectReplicator | undefined {
    return object === this.actor ? this.own : this.parts?.get(object);
  }

  add(replicator: ObjectReplicator): ObjectReplicator {
    const { object } = replicator.state;
    if (object === this.actor) this.own = replicator;
    else (this.parts ??= new Map()).set(object, replicator);
    return replicator;
  }

  all(): ObjectReplicator[] {
    return [...this.own ? [this.own] : [], ...this.parts?.values() ?? []];
  }
}
