import type { Slots } from "../../cpp/mod.ts";
import {
  type Condition,
  CONDITIONS,
  type EngineObject,
  engineObject,
  type World,
  WRAPPED_SLOT,
} from "../../unreal/mod.ts";
import { type Standing, withheldBecause } from "../layout/conditions.ts";

export interface Member {
  readonly object: EngineObject;
  /** Why this connection does not get it, if it does not. */
  readonly withheld?: string;
}

const NO_MEMBERS: readonly Member[] = [];

function judge(
  object: EngineObject,
  condition: Condition,
  standing: Standing,
  viewer: EngineObject | undefined,
): string | undefined {
  if (condition !== "COND_NetGroup") {
    const reason = withheldBecause(condition, standing);
    return reason && `${object.name} has ${condition}: ${reason}`;
  }
  const isMember = (group: string): boolean =>
    group === "netgroupowner"
      ? standing.isOwner
      : group === "netgroupreplay"
      ? standing.isReplay
      : viewer?.net.groups.has(group) === true;
  return object.net.groups.values().some(isMember)
    ? undefined
    : `${object.name} has COND_NetGroup: this client is in none of its groups`;
}

/** The older way: whatever an override of `ReplicateSubobjects` hands to the channel. */
function handedToChannel(
  world: World,
  holder: EngineObject,
  { isOwner, isInitial, isSimulated, isReplay }: Standing,
): EngineObject[] {
  const { engine, model } = world;
  const { replicateSubobjects } = model.isActor(holder) ? model.methods : model.componentMethods;
  if (!model.overrides(holder, replicateSubobjects)) return [];
  const channel = world.construct(engine.record("UActorChannel"), "ActorChannel");
  const flags = [engine.record("FReplicationFlags"), isOwner, isInitial, isSimulated, isReplay];
  world.send(holder, replicateSubobjects, channel.slots, [engine.record("FOutBunch")], flags);
  return ((channel.slots[model.slotOf("UActorChannel", "__Listed")] as Slots)[WRAPPED_SLOT] as Slots[]).map(
    engineObject,
  );
}

/** An actor's replicated subobjects and components, as one connection stands to them. `viewer` is its controller. */
export function membersOf(
  world: World,
  actor: EngineObject,
  standing: Standing,
  viewer: EngineObject | undefined,
): readonly Member[] {
  const { model, engine } = world;
  const components = model.replicatedComponents(actor);
  const mayHaveSubobjects = model.usesSubobjectList(actor) || model.overrides(actor, model.methods.replicateSubobjects);
  if (components.length === 0 && !mayHaveSubobjects) return NO_MEMBERS;
  const subobjectsOf = (holder: EngineObject, withheld?: string): Member[] => {
    if (!model.usesSubobjectList(holder)) {
      return handedToChannel(world, holder, standing).map((object) => ({ object, withheld }));
    }
    return [...holder.net.listed].filter(([object]) => !model.isA(object, "UActorComponent"))
      .map(([object, condition]) => ({ object, withheld: withheld ?? judge(object, condition, standing, viewer) }));
  };
  const members = subobjectsOf(actor);
  for (const component of components) {
    const { listed } = actor.net;
    // The engine asks once. A component's own condition needs the registered list.
    if (!listed.has(component)) {
      listed.set(
        component,
        CONDITIONS[world.send(actor, model.methods.componentCondition, component.slots) as number] ?? "COND_None",
      );
    }
    const withheld = model.usesSubobjectList(actor)
      ? judge(component, listed.get(component)!, standing, viewer)
      : undefined;
    members.push({ object: component, withheld }, ...subobjectsOf(component, withheld));
  }
  return members.filter(({ object }) => !object.isDestroyed && !object.net.isDestroyedOnClients).map((member) => {
    const { object } = member;
    if (!object.isMadeAtRunTime || world.send(object, engine.method("UObject", "IsSupportedForNetworking"))) {
      return member;
    }
    return { object, withheld: `IsSupportedForNetworking is false for ${object.name}` };
  });
}
