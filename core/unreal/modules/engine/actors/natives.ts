/**
 * The natives of `UWorld` and `AActor` for spawning, finding actors and asking about replication. The last kind go to
 * the world's driver, as Unreal's go to its `UNetDriver`.
 */
import { type RecordType, type Slots, type Value } from "../../../../cpp/mod.ts";
import { allocateObject, type EngineObject, engineObject, objectConstructor } from "../../../world/objects.ts";
import type { Placement } from "../../../world/scene_graph.ts";
import { readTransform } from "../../../world/transform_values.ts";
import { compose, readTriple, rotatorOf, type Transform } from "../../../world/transforms.ts";
import { type NetView, NetViewer, RelevancyFacts } from "../../../world/relevancy.ts";
import type { ConnectionView } from "../../../world/world.ts";
import {
  classArgument,
  currentWorld,
  type EngineForNatives,
  type NativeFactory,
  type NativeTable,
  objectOrNone,
  textOf,
} from "../../native.ts";

/** In the order of `ENetMode`. */
const NET_MODES = ["standalone", "dedicated server", "listen server", "client"];
/** In steps. */
const CREATION_COST = 500;

/** The class that the code asked for, which must be the declared one or derive from it. */
function chosenClass(engine: EngineForNatives, declared: RecordType, given: Value): RecordType {
  const record = given === null ? declared : engineObject(given as Slots).describes!;
  if (!record.derivesFrom(declared)) throw engine.runtime.fault(`${record.name} is not a ${declared.name}.`);
  engine.runtime.charge(CREATION_COST);
  return record;
}

function creation(create: (engine: EngineForNatives, declared: RecordType, frame: Slots) => Value): NativeFactory {
  return (engine, entity) => {
    const declared = classArgument(entity);
    engine.program.reach(objectConstructor(engine, declared));
    return (frame) => create(engine, declared, frame);
  };
}

function nameFor(engine: EngineForNatives, record: RecordType, given: Value): string {
  return textOf(given) === "None" ? currentWorld(engine).newName(record) : textOf(given);
}

/** A spawn transform is applied on top of the one that the constructor gave the root. */
function spawnPlacement(ofRoot: Transform, given: Value): Placement {
  const { location, rotation, scale } = compose(ofRoot, readTransform(given as Slots));
  return { location, rotation: rotatorOf(rotation), scale };
}

function netView(viewer: Value, target: Value, location: Value, facing: Value): NetView {
  return {
    viewer: objectOrNone(viewer),
    target: objectOrNone(target),
    location: readTriple(location as Slots),
    facing: readTriple(facing as Slots),
  };
}

/** For each actor between the two halves of spawning: its root's own transform, and the one that was asked for. */
const unfinished = new WeakMap<EngineObject, { readonly ofRoot: Transform; readonly given: string }>();
const connectionViews = new WeakMap<Slots, ConnectionView>();

export const WORLD_NATIVES: NativeTable = {
  __CurrentWorld: (engine) => () => currentWorld(engine).object.slots,
  "UWorld::GetNetMode": (engine) => () => NET_MODES.indexOf(currentWorld(engine).netMode),
  "UWorld::GetTimeSeconds": (engine) => () => currentWorld(engine).driver.gameTimeMs / 1000,

  __ActorsOf: (engine, entity) => {
    const wanted = classArgument(entity);
    return () => {
      const { actors, model } = currentWorld(engine);
      engine.runtime.charge(4 * actors.length);
      return [
        entity.result!.type,
        actors.filter((actor) => model.isA(actor, wanted.name) && (actor.isPlaced || model.isInitialized(actor))).map((
          { slots },
        ) => slots),
      ];
    };
  },
  "UWorld::HasBegunPlay": (engine) => () => currentWorld(engine).hasBegunPlay,
  __Spawn: creation((engine, declared, [, given, name, transform, owner, instigator]) => {
    const world = currentWorld(engine);
    const record = chosenClass(engine, declared, given);
    if (!record.derivesFrom(engine.record("AActor"))) {
      throw record.lineage().find(({ missing }) => missing)?.missing ??
        engine.runtime.fault(`${record.name} is not an actor, so it is made with NewObject, not SpawnActor.`);
    }
    const actor = world.construct(record, nameFor(engine, record, name));
    const ofRoot = world.model.transform(actor);
    unfinished.set(actor, { ofRoot, given: JSON.stringify(readTransform(transform as Slots)) });
    return world.admit(actor, {
      ...spawnPlacement(ofRoot, transform),
      name: actor.name,
      owner: objectOrNone(owner),
      instigator: objectOrNone(instigator),
    }).slots;
  }),
  __NewObject: creation((engine, declared, [, outer, given, name]) => {
    const world = currentWorld(engine);
    const record = chosenClass(engine, declared, given);
    if (record.derivesFrom(engine.record("AActor"))) {
      throw engine.runtime.fault("An actor is made with SpawnActor, not NewObject.");
    }
    return world.construct(
      record,
      nameFor(engine, record, name),
      outer === null ? world.object : engineObject(outer as Slots),
    ).slots;
  }),
  "AActor::FinishSpawning": (engine) => ([self, transform]) => {
    const world = currentWorld(engine);
    const actor = engineObject(self as Slots);
    const begun = unfinished.get(actor);
    const root = world.model.root(actor);
    if (!begun) return undefined;
    unfinished.delete(actor);
    if (root && begun.given !== JSON.stringify(readTransform(transform as Slots))) {
      world.model.scene.setWorld(root, spawnPlacement(begun.ofRoot, transform));
    }
    world.initialize(actor);
  },
  "AActor::IsNetRelevantFor": (engine) => ([self, viewer, target, location]) => {
    const world = currentWorld(engine);
    const facts = new RelevancyFacts(world.model, engineObject(self as Slots));
    return new NetViewer(world, netView(viewer, target, location, location)).byEngineRules(facts).isRelevant;
  },
  "AActor::GetNetPriority": (engine) => ([self, location, facing, viewer, target, , seconds]) => {
    const world = currentWorld(engine);
    const facts = new RelevancyFacts(world.model, engineObject(self as Slots));
    const netViewer = new NetViewer(world, netView(viewer, target, location, facing));
    return Math.fround(netViewer.enginePriority(facts, seconds as number));
  },
  "AActor::__Hurry": (engine) => (frame) =>
    currentWorld(engine).driver.forceNetUpdate?.(engineObject(frame[0] as Slots), frame[1] === true),
  "AActor::IsNetStartupActor": () => (frame) => engineObject(frame[0] as Slots).isPlaced,
  "UObject::MarkAsGarbage": (engine) => (frame) => {
    const world = currentWorld(engine);
    const object = engineObject(frame[0] as Slots);
    if (world.model.isActor(object)) throw engine.runtime.fault("An actor is removed with Destroy, not MarkAsGarbage.");
    object.isDestroyed = true;
    world.driver.objectDestroyed(object);
  },

  "AActor::GetNetConnection": (engine) => (frame) => {
    const view = currentWorld(engine).driver.owningConnection(engineObject(frame[0] as Slots));
    if (!view) return null;
    const { slots } = allocateObject(engine, engine.record("UNetConnection"), "NetConnection", engine.world);
    connectionViews.set(slots, view);
    return slots;
  },
  "UNetConnection::FindActorChannelRef": (engine) => (frame) => {
    const view = connectionViews.get(frame[0] as Slots);
    const count = (): number | undefined =>
      frame[1] === null ? undefined : view?.unacknowledgedBunches(engineObject(frame[1] as Slots));
    if (count() === undefined) return null;
    const { slots } = currentWorld(engine).construct(engine.record("UActorChannel"), "ActorChannel");
    // Code keeps the channel while it sends, so the count must stay live.
    return Object.defineProperty(slots, engine.slot("UActorChannel", "NumOutRec"), {
      get: () => count() ?? 0,
      set: () => {},
    });
  },
  __ReliableBuffer: (engine) => () => engine.reliableBuffer,
};
