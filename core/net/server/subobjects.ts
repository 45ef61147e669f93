import type { Slots } from "../../cpp/mod.ts";
import {
  type Condition,
  CONDITIONS,
  type EngineObject,
  engineObject,
  type World,
  WRAPPED_SLOT,
} from "../../unreal/mod.ts";
import { type ReplicationFlags, withheldBecause } from "../layout/conditions.ts";

export interface Subobject {
  readonly object: EngineObject;
  /** Why this connection does not get it, if it does not. */
  readonly withheld?: string;
}

const NO_SUBOBJECTS: readonly Subobject[] = [];

function judge(
  object: EngineObject,
  condition: Condition,
  flags: ReplicationFlags,
  viewer: EngineObject | undefined,
): string | undefined {
  if (condition !== "COND_NetGroup") {
    const reason = withheldBecause(condition, flags);
    return reason && `${object.name} has ${condition}: ${reason}`;
  }
  const isMember = (group: string): boolean =>
    group === "netgroupowner"
      ? flags.isOwner
      : group === "netgroupreplay"
      ? flags.isReplay
      : viewer?.net.groups.has(group) === true;
  return object.net.groups.values().some(isMember)
    ? undefined
    : `${object.name} has COND_NetGroup: this client is in none of its groups`;
}

/** The older way: whatever an override of `ReplicateSubobjects` hands to the channel. */
function handedToChannel(
  world: World,
  holder: EngineObject,
  { isOwner, isInitial, isSimulated, isReplay }: ReplicationFlags,
): EngineObject[] {
  const { engine, model } = world;
  const { replicateSubobjects } = model.isActor(holder) ? model.methods : model.componentMethods;
  if (!model.overrides(holder, replicateSubobjects)) return [];
  const channel = world.construct(engine.record("UActorChannel"), "ActorChannel");
  const flagsValue = [engine.record("FReplicationFlags"), isOwner, isInitial, isSimulated, isReplay];
  world.callVirtual(holder, replicateSubobjects, channel.slots, [engine.record("FOutBunch")], flagsValue);
  return ((channel.slots[model.slotOf("UActorChannel", "__Listed")] as Slots)[WRAPPED_SLOT] as Slots[]).map(
    engineObject,
  );
}

/** An actor's replicated subobjects and components, as one connection stands to them. `viewer` is its controller. */
export function subobjectsOf(
  world: World,
  actor: EngineObject,
  flags: ReplicationFlags,
  viewer: EngineObject | undefined,
): readonly Subobject[] {
  const { model, engine } = world;
  const components = model.replicatedComponents(actor);
  const mayHaveSubobjects = model.usesSubobjectList(actor) || model.overrides(actor, model.methods.replicateSubobjects);
  if (components.length === 0 && !mayHaveSubobjects) return NO_SUBOBJECTS;
  const heldBy = (holder: EngineObject, withheld?: string): Subobject[] => {
    if (!model.usesSubobjectList(holder)) {
      return handedToChannel(world, holder, flags).map((object) => ({ object, withheld }));
    }
    return [...holder.net.registeredSubobjects].filter(([object]) => !model.isA(object, "UActorComponent"))
      .map(([object, condition]) => ({ object, withheld: withheld ?? judge(object, condition, flags, viewer) }));
  };
  const subobjects = heldBy(actor);
  for (const component of components) {
    const listed = actor.net.registeredSubobjects;
    // The engine asks once. A component's own condition needs the registered list.
    if (!listed.has(component)) {
      listed.set(
        component,
        CONDITIONS[world.callVirtual(actor, model.methods.componentCondition, component.slots) as number] ??
          "COND_None",
      );
    }
    const withheld = model.usesSubobjectList(actor)
      ? judge(component, listed.get(component)!, flags, viewer)
      : undefined;
    subobjects.push({ object: component, withheld }, ...heldBy(component, withheld));
  }
  return subobjects.filter(({ object }) => !object.isDestroyed && !object.net.isDestroyedOnClients).map((subobject) => {
    const { object } = subobject;
    if (!object.isMadeAtRunTime || world.callVirtual(object, engine.method("UObject", "IsSupportedForNetworking"))) {
      return subobject;
    }
    return { object, withheld: `IsSupportedForNetworking is false for ${object.name}` };
  });
}
