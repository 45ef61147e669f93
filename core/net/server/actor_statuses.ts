/**
 * What one connection knows of each actor. It is held as columns, by the actor's serial number, since the server goes
 * through every actor for every connection at each tick.
 */
import type { EngineObject, Relevance } from "../../unreal/mod.ts";
import type { ActorChannel } from "./actor_channel.ts";
import type { Replicators } from "./replicators.ts";

export class ActorStatuses {
  readonly channel: (ActorChannel | undefined)[] = [];
  readonly isDormant: boolean[] = [];
  /** The actor is due on this connection, and has not yet found room. */
  readonly isStarved: boolean[] = [];
  /** The policy's last verdict. */
  readonly relevance: (Relevance | undefined)[] = [];
  /** The policy left the actor out for that verdict. One that has only just stopped being relevant is still sent. */
  readonly isPassedOver: boolean[] = [];
  /** `RelevantTime`, for an actor that has a channel: when it was last found relevant. */
  readonly lastRelevantMs: number[] = [];
  /** `LastUpdateTime`, likewise: when the actor last had its turn, whether or not it had anything to send. */
  readonly lastUpdateMs: number[] = [];

  /** What the client has been sent of each dormant actor. The actor's next channel starts from these. */
  readonly dormantReplicators: Map<EngineObject, Replicators> = new Map();
  /** For the observer: an actor's last channel, while the client may keep a copy that it fed. */
  readonly closedChannels: Map<EngineObject, ActorChannel> = new Map();
  /** The actors whose copies are now the client's own. */
  readonly tornOff: Set<EngineObject> = new Set();

  /** Gives the columns a row for each of the first `count` actors. A row must exist before it is written. */
  cover(count: number): void {
    while (this.channel.length < count) {
      this.channel.push(undefined);
      this.isDormant.push(false);
      this.isStarved.push(false);
      this.relevance.push(undefined);
      this.isPassedOver.push(false);
      this.lastRelevantMs.push(NaN);
      this.lastUpdateMs.push(NaN);
    }
  }

  /** One actor's row, as it is now. */
  of(actor: EngineObject): ActorStatus {
    const { serial } = actor;
    return {
      channel: this.channel[serial],
      isDormant: this.isDormant[serial] === true,
      isStarved: this.isStarved[serial] === true,
      relevance: this.relevance[serial],
      isPassedOver: this.isPassedOver[serial] === true,
      dormantReplicators: this.dormantReplicators.get(actor),
      closedChannel: this.closedChannels.get(actor),
    };
  }

  /** For an actor that has been destroyed, and whose channel is closed. */
  forget(actor: EngineObject): void {
    const { serial } = actor;
    this.dormantReplicators.delete(actor);
    this.closedChannels.delete(actor);
    this.tornOff.delete(actor);
    if (serial < 0 || serial >= this.channel.length) return;
    this.channel[serial] = this.relevance[serial] = undefined;
    this.isDormant[serial] = this.isStarved[serial] = this.isPassedOver[serial] = false;
  }
}

export interface ActorStatus {
  readonly channel: ActorChannel | undefined;
  readonly isDormant: boolean;
  readonly isStarved: boolean;
  readonly relevance: Relevance | undefined;
  readonly isPassedOver: boolean;
  readonly dormantReplicators: Replicators | undefined;
  readonly closedChannel: ActorChannel | undefined;
}
