import { type FunctionEntity, type Location, type RecordType, type Slots, type Value } from "../cpp/mod.ts";
import type { Triple } from "../wire/mod.ts";
import type { ActorModel } from "./actor_model.ts";
import type { Engine } from "./engine.ts";
import { allocateObject, constructObject, type EngineObject } from "./objects.ts";
import type { Rpc } from "./rpcs.ts";

export type LogLevel = "error" | "warning" | "log";
export type NetMode = "dedicated server" | "listen server" | "client";

/** What a world needs from the network around it. */
export interface WorldDriver {
  readonly gameTimeMs: number;
  log(level: LogLevel, text: string, at?: Location): void;
  callRpc(object: EngineObject, rpc: Rpc, values: readonly Value[]): void;
  forceNetUpdate(actor: EngineObject): void;
  actorDestroyed(actor: EngineObject): void;
}

export interface SpawnOptions {
  readonly name: string;
  readonly location: Triple;
  readonly owner?: EngineObject;
  readonly isPlaced?: boolean;
  /** This machine holds a copy of an actor that the server controls. */
  readonly isProxy?: boolean;
}

/** One machine's objects and static variables. Nothing in it is shared with another world. */
export class World {
  readonly globals: Slots = [];
  readonly object: EngineObject;
  actors: EngineObject[] = [];
  gameState: EngineObject | undefined;

  constructor(
    readonly engine: Engine,
    readonly model: ActorModel,
    readonly netMode: NetMode,
    readonly driver: WorldDriver,
  ) {
    this.object = allocateObject(engine, engine.record("UWorld"), "World", this);
  }

  log(level: LogLevel, text: string, at?: Location): void {
    this.driver.log(level, text, at);
  }

  /** Calls a virtual function on this machine. */
  send(object: EngineObject, method: FunctionEntity, ...values: readonly Value[]): void {
    this.engine.enter(this);
    this.engine.program.callVirtual(method, object.slots, ...values);
  }

  /** An actor as its constructor leaves it, in no world's list. */
  construct(record: RecordType, name: string): EngineObject {
    this.engine.enter(this);
    const actor = allocateObject(this.engine, record, name, this);
    constructObject(this.engine, actor);
    this.model.setRoles(actor, "authority", this.model.replicates(actor) ? "simulated proxy" : "none");
    return actor;
  }

  /** Stops short of `BeginPlay`, which a client delays until the first values have arrived. */
  spawn(record: RecordType, { name, location, owner, isPlaced, isProxy }: SpawnOptions): EngineObject {
    const { model } = this;
    const actor = this.construct(record, name);
    actor.isPlaced = isPlaced ?? false;
    model.setLocation(actor, location);
    if (isProxy) model.setRoles(actor, model.remoteRole(actor), "authority");
    if (owner) this.send(actor, model.methods.setOwner, owner.slots);
    if (record.derivesFrom(this.engine.record("AGameStateBase"))) this.gameState = actor;
    this.actors.push(actor);
    actor.slots[model.slots.initialized] = true;
    this.send(actor, model.methods.postInitializeComponents);
    return actor;
  }

  beginPlay(actor: EngineObject): void {
    if (actor.isDestroyed || actor.slots[this.model.slots.begunPlay]) return;
    this.send(actor, this.model.methods.beginPlay);
    actor.slots[this.model.slots.begunPlay] = true;
  }

  tick(deltaSeconds: number): void {
    for (const actor of this.actors) {
      if (!actor.isDestroyed && this.model.ticks(actor)) {
        this.send(actor, this.model.methods.tick, Math.fround(deltaSeconds));
      }
    }
  }

  destroy(actor: EngineObject): void {
    if (!this.actors.includes(actor)) return;
    this.actors = this.actors.filter((other) => other !== actor);
    const endPlayReasonDestroyed = 0;
    this.send(actor, this.model.methods.destroyed);
    if (actor.slots[this.model.slots.begunPlay]) this.send(actor, this.model.methods.endPlay, endPlayReasonDestroyed);
    for (const object of [actor, ...actor.subobjects]) object.isDestroyed = true;
    this.driver.actorDestroyed(actor);
  }
}
