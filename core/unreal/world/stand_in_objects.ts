/**
 * The package map for a serializer that runs with no world. Each id but 0 stands for a live object with nothing inside,
 * so code that uses such an object's members is refused and never given a made-up value.
 */
import { type RecordType, type Slots, unsupported } from "../../cpp/mod.ts";
import { type BitStream, serializeNetGuid } from "../../wire/mod.ts";
import type { ObjectMap } from "../archives/archive.ts";
import type { EngineForWorlds } from "./engine_for_worlds.ts";
import { EngineObject, engineObject } from "./objects.ts";

export class StandInObjects implements ObjectMap {
  /** A value may give one id to members of unrelated classes, so an id can stand for several objects. */
  private readonly byId = new Map<number, EngineObject[]>();
  private readonly ids = new Map<EngineObject, number>();

  constructor(private readonly engine: EngineForWorlds) {}

  serialize(stream: BitStream, object: Slots | null, record: RecordType): Slots | null {
    const id = serializeNetGuid(stream, stream.saving && object ? this.idOf(object) : 0);
    return stream.saving ? object : id === 0 ? null : this.objectFor(id, record);
  }

  idOf(slots: Slots): number {
    const object = engineObject(slots);
    let id = this.ids.get(object);
    if (id === undefined) {
      // A class gets the first free static id. In a game it would have whichever came next.
      for (id = 3; this.byId.has(id);) id += 2;
      this.remember(id, object);
    }
    return id;
  }

  objectFor(id: number, record: RecordType): Slots {
    const known = this.byId.get(id)?.findLast((object) => object.record.derivesFrom(record));
    if (known) return known.slots;
    const object = new EngineObject(`Object_${id}`, record, undefined);
    object.isStandIn = true;
    const refuse = (): never => {
      throw unsupported(
        `using the members of a ${record.name} here: it has only the object's network id`,
        this.engine.runtime.site,
      );
    };
    object.slots = new Proxy<Slots>([record, object], {
      get: (slots, key) => Reflect.get(slots, key) ?? refuse(),
      set: refuse,
    });
    this.remember(id, object);
    return object.slots;
  }

  private remember(id: number, object: EngineObject): void {
    this.byId.set(id, [...this.byId.get(id) ?? [], object]);
    this.ids.set(object, id);
  }
}
