/**
 * What sending an actor asks of its members, as `UActorChannel::ReplicateActor` does for each connection. The answers
 * are the same for all connections, so they are read once, and kept until something may have changed them.
 */
import type { ActorModel, EngineObject, NetRole } from "../../unreal/mod.ts";
import { mayHaveSubobjects } from "./subobjects.ts";

export class SendingFacts {
  readonly netOwner: EngineObject;
  readonly remoteRole: NetRole;
  readonly isTornOff: boolean;
  readonly wantsDormancy: boolean;
  readonly mayHaveSubobjects: boolean;

  constructor(model: ActorModel, actor: EngineObject) {
    const dormancy = model.dormancy(actor);
    this.netOwner = model.netOwner(actor);
    this.remoteRole = model.remoteRole(actor);
    this.isTornOff = model.isTornOff(actor);
    this.wantsDormancy = dormancy === "all" || dormancy === "initial";
    this.mayHaveSubobjects = mayHaveSubobjects(model, actor);
  }
}
