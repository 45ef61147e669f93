/**
 * Finds one machine's objects by path and by network id, as Unreal's `FNetGUIDCache` does, and holds its class default
 * objects. Only the server hands out ids, and an object keeps its id for good.
 */
import type { RecordType } from "../../cpp/mod.ts";
import {
  allocateObject,
  DEFAULT_OBJECT_PREFIX,
  type EngineObject,
  reflectedName,
  type World,
} from "../../unreal/mod.ts";
import type { ClassDefaults, RepLayouts } from "../layout/rep_layout.ts";
import { entryOf } from "../trace/entry_of.ts";

const CODE_PACKAGE = /^\/Script\/(Engine|Game\d*)$/;
const FIRST_SWEEP_SIZE = 256;

export class NetGuidCache {
  readonly level: EngineObject;
  private readonly roots = new Map<string, EngineObject>();
  private readonly defaults = new Map<RecordType, ClassDefaults>();
  private readonly objects = new Map<number, EngineObject>();
  private readonly guids = new WeakMap<EngineObject, number>();
  /** When `objects` has this many, those that are destroyed are dropped. */
  private sweepSize = FIRST_SWEEP_SIZE;
  private lastStaticGuid = 1;
  private lastDynamicGuid = 0;

  /** `namesByGuid` is told the name of each object that gets an id here. */
  constructor(
    private readonly world: World,
    private readonly layouts: RepLayouts,
    private readonly namesByGuid: Map<number, string>,
  ) {
    const named = (name: string, outer: EngineObject): EngineObject => {
      const object = allocateObject(world.engine, world.engine.record("UObject"), name, world);
      object.outer = outer;
      outer.addSubobject(object);
      return object;
    };
    this.level = named("PersistentLevel", named("Level", this.root("/Game/Level")));
  }

  classDefaults(record: RecordType): ClassDefaults {
    let defaults = this.defaults.get(record);
    if (!defaults) {
      defaults = this.layouts.defaultsIn(this.world, record, DEFAULT_OBJECT_PREFIX + reflectedName(record));
      defaults.archetype.outer = this.packageOf(record);
      this.defaults.set(record, defaults);
    }
    return defaults;
  }

  knownDefaults(record: RecordType): ClassDefaults | undefined {
    return this.defaults.get(record);
  }

  /**
   * What a client has of an object before it is sent anything. A component that its actor's constructor made starts as
   * that constructor left it, and not as its own class's default.
   */
  defaultsOf(object: EngineObject): ClassDefaults {
    const defaults = this.classDefaults(object.record);
    const sibling = object.outer && !object.isMadeAtRunTime
      ? this.findByName(this.defaultsOf(object.outer).archetype, object.name)
      : undefined;
    return sibling ? { ...defaults, archetype: sibling } : defaults;
  }

  /**
   * The object in which `object` is found by name. It is `null` for a package, and `undefined` for an object that was
   * made at run time, which has no path.
   */
  outerOf(object: EngineObject): EngineObject | null | undefined {
    if (this.roots.get(object.name) === object) return null;
    if (object.isMadeAtRunTime) return undefined;
    return object.isPlaced ? this.level : object.describes ? this.packageOf(object.describes) : object.outer;
  }

  findByName(outer: EngineObject | null, name: string): EngineObject | undefined {
    if (!outer) return CODE_PACKAGE.test(name) ? this.root(name) : this.roots.get(name);
    if (CODE_PACKAGE.test(outer.name)) {
      const isDefault = name.startsWith(DEFAULT_OBJECT_PREFIX);
      const bare = isDefault ? name.slice(DEFAULT_OBJECT_PREFIX.length) : name;
      const { engine } = this.world;
      const record = engine.classObjects.find(outer.name, bare);
      if (!record || !isDefault) return record && engine.classObjects.of(record);
      return engine.isObjectClass(record) ? this.classDefaults(record).archetype : undefined;
    }
    if (outer === this.level) return this.world.findPlaced(name);
    return outer.subobjects.find((child) => child.name === name);
  }

  objectFor(guid: number): EngineObject | undefined {
    const object = this.objects.get(guid);
    return object?.isDestroyed ? undefined : object;
  }

  guidOf(object: EngineObject): number | undefined {
    return this.guids.get(object);
  }

  register(guid: number, object: EngineObject): void {
    this.objects.set(guid, object);
    this.guids.set(object, guid);
    if (this.objects.size < this.sweepSize) return;
    for (const [id, { isDestroyed }] of this.objects) if (isDestroyed) this.objects.delete(id);
    this.sweepSize = 2 * this.objects.size + FIRST_SWEEP_SIZE;
  }

  /** An odd id if the whole path is the same on every machine, and otherwise an even one. */
  assignGuid(object: EngineObject): number {
    let guid = this.guids.get(object);
    if (guid === undefined) {
      guid = this.hasStablePath(object) ? this.lastStaticGuid += 2 : this.lastDynamicGuid += 2;
      this.register(guid, object);
      this.namesByGuid.set(guid, object.name);
    }
    return guid;
  }

  private hasStablePath(object: EngineObject): boolean {
    const outer = this.outerOf(object);
    return outer === null || (outer !== undefined && this.hasStablePath(outer));
  }

  private packageOf(record: RecordType): EngineObject {
    return this.root(this.world.engine.classObjects.packageOf(record));
  }

  /** A package, which is made when it is first named. */
  private root(name: string): EngineObject {
    const { engine } = this.world;
    return entryOf(this.roots, name, () => allocateObject(engine, engine.record("UObject"), name, this.world));
  }
}
