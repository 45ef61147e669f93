import type { EngineObject } from "../unreal/mod.ts";
import type { ClassDefaults, ClassLayout, ReplicatedProperty } from "./class_layout.ts";
import { captureShadow, compareShadow, type Shadow } from "./shadow_state.ts";

export interface Usage {
  bits: number;
  sends: number;
}

/** The server's state for one actor, shared by all connections. */
export class ReplicatedActor {
  /** One for each handle. They start as the class's defaults, which a client has without being told. */
  readonly shadows: readonly Shadow[];
  comparison = 0;
  nextUpdateMs = -Infinity;
  private readonly usage = new Map<ReplicatedProperty, Map<string, Usage>>();

  constructor(readonly actor: EngineObject, readonly layout: ClassLayout, readonly defaults: ClassDefaults) {
    this.shadows = layout.handles.map(({ command }) => captureShadow(command, defaults.archetype.slots, 0));
  }

  compare(): void {
    this.comparison++;
    this.layout.handles.forEach(({ command, property }, index) => {
      const isSendable = (this.defaults.registrations.get(property.field)?.condition ?? "COND_Never") !== "COND_Never";
      if (isSendable) compareShadow(command, this.actor.slots, this.shadows[index], this.comparison);
    });
  }

  usageOf(property: ReplicatedProperty, client: string): Usage {
    const byClient = this.usage.get(property) ?? new Map<string, Usage>();
    if (!byClient.has(client)) this.usage.set(property, byClient.set(client, { bits: 0, sends: 0 }));
    return byClient.get(client)!;
  }

  noteSent(property: ReplicatedProperty, client: string, bits: number): void {
    const usage = this.usageOf(property, client);
    usage.bits += bits;
    usage.sends++;
  }
}
