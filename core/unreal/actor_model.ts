import type { FunctionEntity, RecordType, Slots } from "../cpp/mod.ts";
import type { Triple } from "../wire/mod.ts";
import type { Engine } from "./engine.ts";
import { type EngineObject, engineObject } from "./objects.ts";

/** In the order of `ENetRole`. */
const ROLES = ["none", "simulated proxy", "autonomous proxy", "authority"] as const;
export type NetRole = typeof ROLES[number];

export function roleValue(role: NetRole): number {
  return ROLES.indexOf(role);
}

const FIELDS = {
  replicates: "bReplicates",
  role: "Role",
  remoteRole: "RemoteRole",
  owner: "Owner",
  instigator: "Instigator",
  location: "__Location",
  initialized: "__bInitialized",
  begunPlay: "__bBegunPlay",
  tickFunction: "PrimaryActorTick",
  alwaysRelevant: "bAlwaysRelevant",
  onlyRelevantToOwner: "bOnlyRelevantToOwner",
  usesOwnerRelevancy: "bNetUseOwnerRelevancy",
  cullDistanceSquared: "NetCullDistanceSquared",
  updateFrequency: "NetUpdateFrequency",
} as const;

const METHODS = {
  lifetimeProperties: "GetLifetimeReplicatedProps",
  setOwner: "SetOwner",
  postInitializeComponents: "PostInitializeComponents",
  beginPlay: "BeginPlay",
  tick: "Tick",
  destroyed: "Destroyed",
  endPlay: "EndPlay",
  preNetReceive: "PreNetReceive",
  postNetReceive: "PostNetReceive",
  postRepNotifies: "PostRepNotifies",
  postNetInit: "PostNetInit",
} as const;

function mapValues<Key extends string, Result>(
  table: Record<Key, string>,
  map: (name: string) => Result,
): Record<Key, Result> {
  return Object.fromEntries(Object.entries<string>(table).map(([key, name]) => [key, map(name)])) as Record<
    Key,
    Result
  >;
}

/** Reads and writes the members of the prelude's `AActor` from TypeScript. */
export class ActorModel {
  readonly slots: Record<keyof typeof FIELDS, number>;
  /** The virtual functions that the engine calls. */
  readonly methods: Record<keyof typeof METHODS, FunctionEntity>;
  private readonly ticking = new Map<RecordType, boolean>();

  constructor(private readonly engine: Engine) {
    this.slots = mapValues(FIELDS, (name) => engine.slot("AActor", name));
    this.methods = mapValues(METHODS, (name) => engine.method("AActor", name));
    for (const method of Object.values(this.methods)) engine.program.reach(method);
  }

  replicates(actor: EngineObject): boolean {
    return actor.slots[this.slots.replicates] === true;
  }

  role(actor: EngineObject): NetRole {
    return ROLES[(actor.slots[this.slots.role] as Slots)[1] as number] ?? "none";
  }

  remoteRole(actor: EngineObject): NetRole {
    return ROLES[(actor.slots[this.slots.remoteRole] as Slots)[1] as number] ?? "none";
  }

  setRoles(actor: EngineObject, local: NetRole, remote: NetRole): void {
    (actor.slots[this.slots.role] as Slots)[1] = roleValue(local);
    (actor.slots[this.slots.remoteRole] as Slots)[1] = roleValue(remote);
  }

  /** The live object that a `TObjectPtr` member points to. */
  pointee(actor: EngineObject, slot: number): EngineObject | undefined {
    const target = (actor.slots[slot] as Slots)[1] as Slots | null;
    return target && !engineObject(target).isDestroyed ? engineObject(target) : undefined;
  }

  setPointee(actor: EngineObject, slot: number, target: EngineObject): void {
    (actor.slots[slot] as Slots)[1] = target.slots;
  }

  /** The actor, its owner, that one's owner and so on. A loop, which only a direct write can make, is cut. */
  ownerChain(actor: EngineObject): EngineObject[] {
    const chain: EngineObject[] = [];
    for (
      let link: EngineObject | undefined = actor;
      link && !chain.includes(link);
      link = this.pointee(link, this.slots.owner)
    ) {
      chain.push(link);
    }
    return chain;
  }

  location(actor: EngineObject): Triple {
    const [, x, y, z] = actor.slots[this.slots.location] as number[];
    return [x, y, z];
  }

  setLocation(actor: EngineObject, location: Triple): void {
    (actor.slots[this.slots.location] as Slots).splice(1, 3, ...location);
  }

  /** Whether ticking is on, and the reader's class has a `Tick` to run. */
  ticks(actor: EngineObject): boolean {
    let overrides = this.ticking.get(actor.record);
    if (overrides === undefined) {
      overrides = this.engine.program.override(this.methods.tick, actor.record) !== this.methods.tick;
      this.ticking.set(actor.record, overrides);
    }
    const [, canEverTick, isEnabled] = actor.slots[this.slots.tickFunction] as Slots;
    return overrides && canEverTick === true && isEnabled === true && actor.slots[this.slots.begunPlay] === true;
  }
}
