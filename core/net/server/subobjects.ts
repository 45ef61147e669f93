/**
 * Lists the components and subobjects that go in an actor's bunch, as `UActorChannel::DoSubObjectReplication` does:
 * from the registered list, or else from `ReplicateSubobjects`. A component that is withheld takes its subobjects with
 * it.
 */
import {
  callAllowActorComponentToReplicate,
  callIsSupportedForNetworking,
  callReplicateSubobjects,
  type Condition,
  type EngineObject,
  type ReplicationFlags,
  type World,
} from "../../unreal/mod.ts";
import { withheldBecause } from "../layout/conditions.ts";

export interface Subobject {
  readonly object: EngineObject;
  /** Why this connection does not get it, if it does not. */
  readonly withheld?: string;
  /** Only its properties are withheld: nothing has forbidden it, so RPCs that go at once still do. */
  readonly isMerelyUnlisted?: boolean;
}

const NO_SUBOBJECTS: readonly Subobject[] = [];

function withheldByCondition(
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

/** An actor's replicated subobjects and components, for one connection. `viewer` is that connection's controller. */
export function subobjectsOf(
  world: World,
  actor: EngineObject,
  flags: ReplicationFlags,
  viewer: EngineObject | undefined,
): readonly Subobject[] {
  const { model } = world;
  const components = model.replicatedComponents(actor);
  const mayHaveSubobjects = model.usesSubobjectList(actor) || model.overrides(actor, model.methods.replicateSubobjects);
  if (components.length === 0 && !mayHaveSubobjects) return NO_SUBOBJECTS;
  const heldBy = (holder: EngineObject, withheld?: string): Subobject[] => {
    if (!model.usesSubobjectList(holder)) {
      return callReplicateSubobjects(world, holder, flags).objects.map((object) => ({ object, withheld }));
    }
    return [...holder.net.registeredSubobjects].filter(([object]) => !model.isA(object, "UActorComponent"))
      .map(([object, condition]) => ({
        object,
        withheld: withheld ?? withheldByCondition(object, condition, flags, viewer),
      }));
  };
  const handed = model.usesSubobjectList(actor) ? undefined : callReplicateSubobjects(world, actor, flags);
  const subobjects: Subobject[] = handed?.objects.map((object) => ({ object })) ?? heldBy(actor);
  for (const component of components) {
    if (handed && !handed.reachedEngine) {
      const withheld = `${actor.record.name}::ReplicateSubobjects does not call Super, which sends the components`;
      if (!handed.objects.includes(component)) subobjects.push({ object: component, withheld, isMerelyUnlisted: true });
      continue;
    }
    const listed = actor.net.registeredSubobjects;
    // Unreal asks for a component's condition once, and applies it only if the actor uses the registered list.
    if (!listed.has(component)) listed.set(component, callAllowActorComponentToReplicate(world, actor, component));
    const withheld = model.usesSubobjectList(actor)
      ? withheldByCondition(component, listed.get(component)!, flags, viewer)
      : undefined;
    subobjects.push({ object: component, withheld }, ...heldBy(component, withheld));
  }
  return subobjects.filter(({ object }) => !object.isDestroyed && !object.net.isDestroyedOnClients).map((subobject) => {
    const { object } = subobject;
    if (!object.isMadeAtRunTime || callIsSupportedForNetworking(world, object)) {
      return subobject;
    }
    return { object, withheld: `IsSupportedForNetworking is false for ${object.name}` };
  });
}
