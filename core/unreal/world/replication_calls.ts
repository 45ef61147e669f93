/**
 * The calls that replication makes into game code, which in Unreal come from `UNetDriver`, `UActorChannel` and
 * `FObjectReplicator`. Their C++ arguments are built here, so that `core/net` need not know how values are laid out.
 */
import {
  type Field,
  type FunctionEntity,
  isAggregate,
  type RecordType,
  Reference,
  type Slots,
  type Value,
} from "../../cpp/mod.ts";
import type { FastArrayTransfer } from "../reflection/fast_arrays.ts";
import { type Condition, CONDITIONS, type Registration, registrationsIn } from "../reflection/registrations.ts";
import { WRAPPED_SLOT } from "../reflection/structs.ts";
import { type EngineObject, engineObject } from "./objects.ts";
import type { World } from "./world.ts";

/** `FReplicationFlags`: what one connection is to one actor at one update. No actor here has physics. */
export interface ReplicationFlags {
  readonly isInitial: boolean;
  readonly isOwner: boolean;
  readonly isSimulated: boolean;
  readonly isReplay: boolean;
}

export function callGetLifetimeReplicatedProps(world: World, archetype: EngineObject): Registration[] {
  const { engine } = world;
  const method = engine.method("UObject", "GetLifetimeReplicatedProps");
  const list = engine.program.creator(method.parameters[0].declared.type, archetype.record.declaration.at)() as Slots;
  world.callVirtual(archetype, method, list);
  return registrationsIn(list);
}

export function callGetReplicatedCustomConditionState(world: World, object: EngineObject): void {
  const { engine, model } = world;
  world.callVirtual(object, model.methods.customConditionState, [engine.record("FCustomPropertyConditionState")]);
}

/**
 * Calls `PreReplication` on an actor and its replicated components. The engine's own body only gathers movement and
 * attachment, so it is skipped for an actor that has neither.
 */
export function callPreReplication(world: World, actor: EngineObject): void {
  const { engine, model } = world;
  const { preReplication, gatherMovement } = model.methods;
  if (model.dormancy(actor) === "partial") throw engine.unsupportedHere("DORM_DormantPartial");
  if (model.overrides(actor, preReplication)) world.callVirtual(actor, preReplication, newTracker(world));
  else if (model.replicatesMovement(actor) || model.attachParent(actor) || actor.slots[model.slots.attachParent]) {
    world.callVirtual(actor, gatherMovement);
  }
  for (const component of model.replicatedComponents(actor)) {
    world.callVirtual(component, model.componentMethods.preReplication, newTracker(world));
  }
}

function newTracker({ engine }: World): Slots {
  return [engine.record("IRepChangedPropertyTracker")];
}

/** What an actor's or a component's `ReplicateSubobjects` hands to the channel. */
export interface HandedSubobjects {
  readonly objects: readonly EngineObject[];
  /** Whether the engine's own body ran, which for an actor sends its components. */
  readonly reachedEngine: boolean;
}

export function callReplicateSubobjects(
  world: World,
  holder: EngineObject,
  { isOwner, isInitial, isSimulated, isReplay }: ReplicationFlags,
): HandedSubobjects {
  const { engine, model } = world;
  const { replicateSubobjects } = model.isActor(holder) ? model.methods : model.componentMethods;
  if (!model.overrides(holder, replicateSubobjects)) return { objects: [], reachedEngine: true };
  const channel = world.construct(engine.record("UActorChannel"), "ActorChannel");
  const flags = [engine.record("FReplicationFlags"), isOwner, isInitial, isSimulated, isReplay];
  world.callVirtual(holder, replicateSubobjects, channel.slots, [engine.record("FOutBunch")], flags);
  const listed = channel.slots[model.slotOf("UActorChannel", "__Listed")] as Slots;
  return {
    objects: (listed[WRAPPED_SLOT] as Slots[]).map(engineObject),
    reachedEngine: channel.slots[model.slotOf("UActorChannel", "__ReachedEngineFor")] === holder.slots,
  };
}

export function callAllowActorComponentToReplicate(
  world: World,
  actor: EngineObject,
  component: EngineObject,
): Condition {
  const index = world.callVirtual(actor, world.model.methods.componentCondition, component.slots) as number;
  return CONDITIONS[index] ?? "COND_None";
}

export function callIsSupportedForNetworking(world: World, object: EngineObject): boolean {
  return Boolean(world.callVirtual(object, world.engine.method("UObject", "IsSupportedForNetworking")));
}

/** Runs the `NetDeltaSerialize` of the fast array in `field`, which hands its items to `transfer`. */
export function callNetDeltaSerialize(
  { engine }: World,
  object: EngineObject,
  field: Field,
  serializer: FunctionEntity,
  transfer: FastArrayTransfer,
): void {
  engine.runtime.site = serializer.declaration.at;
  engine.program.call(serializer, object.read(field) as Slots, [engine.record("FNetDeltaSerializeInfo"), transfer]);
}

/** Runs the RepNotify of `field`. If it has a parameter, it gets `old`, converted to that parameter's type. */
export function callRepNotify(
  world: World,
  object: EngineObject,
  field: Field,
  notify: FunctionEntity,
  old: Value,
): void {
  world.engine.runtime.site = notify.declaration.at;
  if (notify.parameters.length === 0) {
    world.callVirtual(object, notify);
    return;
  }
  const { type, reference } = notify.parameters[0].declared;
  const isWrapped = type.kind === "pointer" && field.declared.type.kind === "record";
  const unwrapped = isWrapped ? (old as Slots)[WRAPPED_SLOT] : old;
  const value = type.kind === "bool" ? Boolean(unwrapped) : unwrapped;
  world.callVirtual(object, notify, reference && !isAggregate(type) ? new Reference([value], 0) : value);
}

/** Calls `PostNetInit` on a client's copy of a spawned actor, unless it has already begun play. */
export function callPostNetInit(world: World, actor: EngineObject): void {
  const { model } = world;
  if (actor.isPlaced || actor.isDestroyed || actor.slots[model.slots.begunPlay]) return;
  world.callVirtual(actor, model.methods.postNetInit);
}

/** Gives a client authority over its copy of an actor, and calls `TornOff`. */
export function tearOff(world: World, actor: EngineObject): void {
  const { model } = world;
  model.setRoles(actor, "authority", "none");
  actor.slots[model.slots.tornOff] = true;
  actor.slots[model.slots.replicates] = false;
  world.callVirtual(actor, model.methods.tornOff);
}

/** Makes a client's copy of a component or subobject that the server made at run time. */
export function constructReplica(world: World, record: RecordType, name: string, outer: EngineObject): EngineObject {
  const { model } = world;
  const object = world.constructCopy(record, name, outer);
  if (model.isA(object, "UActorComponent")) object.slots[model.componentSlots.replicates] = true;
  return object;
}
