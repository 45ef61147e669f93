/**
 * The server's shared state for each object that it has replicated: Unreal's `FNetworkObjectList`. An object's state is
 * made when it is first considered, and only the server's own work makes one, never the observer's.
 */
import {
  type ActorModel,
  callGetReplicatedCustomConditionState,
  type EngineObject,
  type World,
} from "../../unreal/mod.ts";
import type { NetGuidCache } from "../machine/net_guid_cache.ts";
import { type ComparingMachine, ReplicatedObject } from "./replicated_object.ts";

/** A placed actor that starts dormant is not sent at all until it is flushed. */
export function isInitiallyDormant(model: ActorModel, actor: EngineObject): boolean {
  return actor.isPlaced && model.dormancy(actor) === "initial";
}

/** Why the server does not consider an actor for replication at all, or `undefined` if it does. */
export function inactivityOf(
  model: ActorModel,
  actor: EngineObject,
): "destroyed" | "doesNotReplicate" | "notSpawned" | "dormant" | undefined {
  if (actor.isDestroyed) return "destroyed";
  if (!model.replicates(actor)) return "doesNotReplicate";
  if (!model.isInitialized(actor)) return "notSpawned";
  return isInitiallyDormant(model, actor) ? "dormant" : undefined;
}

export function isActive(model: ActorModel, actor: EngineObject): boolean {
  return inactivityOf(model, actor) === undefined;
}

export class NetworkObjects {
  private readonly states = new WeakMap<EngineObject, ReplicatedObject>();

  constructor(
    private readonly server: ComparingMachine,
    private readonly world: World,
    private readonly guidCache: NetGuidCache,
  ) {}

  find(object: EngineObject): ReplicatedObject | undefined {
    return this.states.get(object);
  }

  findOrAdd(object: EngineObject): ReplicatedObject {
    let state = this.states.get(object);
    if (!state) {
      state = this.create(object);
      this.states.set(object, state);
      callGetReplicatedCustomConditionState(this.world, object);
    }
    return state;
  }

  /** For the observer: the state that `object` has, or else the one that it would start with, which is not kept. */
  peek(object: EngineObject): ReplicatedObject {
    return this.states.get(object) ?? this.create(object);
  }

  private create(object: EngineObject): ReplicatedObject {
    return new ReplicatedObject(this.server, object, this.guidCache.defaultsOf(object));
  }
}
