/**
 * Lists the components and subobjects that go in an actor's bunch, as `UActorChannel::DoSubObjectReplication` does:
 * from the registered list, or else from `ReplicateSubobjects`. A component that is withheld takes its subobjects with
 * it.
 */
import {
  type ActorModel,
  callAllowActorComponentToReplicate,
  callIsSupportedForNetworking,
  callReplicateSubobjects,
  type Condition,
  type EngineObject,
  type ReplicationFlags,
  type World,
} from "../../unreal/mod.ts";
import { withheldBecause } from "../layout/conditions.ts";
import type { Clause, ClauseKind } from "../trace/reasons.ts";

export interface Subobject {
  readonly object: EngineObject;
  /** Why this connection does not get it, if it does not. */
  readonly withheld?: Clause;
  /** Only its properties are withheld: nothing has forbidden it, so RPCs that go at once still do. */
  readonly isMerelyUnlisted?: boolean;
}

export const NO_SUBOBJECTS: readonly Subobject[] = [];

function withheldByCondition(
  object: EngineObject,
  condition: Condition,
  flags: ReplicationFlags,
  viewer: EngineObject | undefined,
): Clause | undefined {
  const because = (kind: ClauseKind): Clause => ({
    kind: "partCondition",
    values: { object: object.name, condition, rule: { kind } },
  });
  if (condition !== "COND_NetGroup") {
    const reason = withheldBecause(condition, flags);
    return reason && because(reason);
  }
  const isMember = (group: string): boolean =>
    group === "netgroupowner"
      ? flags.isOwner
      : group === "netgroupreplay"
      ? flags.isReplay
      : viewer?.net.groups.has(group) === true;
  return [...object.net.groups].some(isMember) ? undefined : because("notInGroup");
}

/** Whether `subobjectsOf` will list `object`, as far as that can be told without running game code. */
export function awaitsListing(model: ActorModel, actor: EngineObject, object: EngineObject): boolean {
  const components = model.replicatedComponents(actor);
  if (model.isA(object, "UActorComponent")) return components.includes(object);
  return [actor, ...components].some((holder) =>
    model.usesSubobjectList(holder) && holder.hasNetState && holder.net.registeredSubobjects.has(object)
  );
}

/** If this is false, `subobjectsOf` lists nothing for any connection. */
export function mayHaveSubobjects(model: ActorModel, actor: EngineObject): boolean {
  return model.usesSubobjectList(actor) || model.overrides(actor, model.methods.replicateSubobjects) ||
    model.replicatedComponents(actor).length > 0;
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
  const heldBy = (holder: EngineObject, withheld?: Clause): Subobject[] => {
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
      const withheld: Clause = { kind: "skipsSuper", values: { class: actor.record.name } };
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
    return { object, withheld: { kind: "notSupported", values: { object: object.name } } };
  });
}
