/**
 * Writes and reads object references on one connection, as Unreal's `UPackageMapClient` does. The server repeats an
 * id's path until the client has acknowledged it. A reference that cannot be resolved reads as null.
 */
import type { RecordType } from "../../cpp/mod.ts";
import {
  callIsSupportedForNetworking,
  type EngineObject,
  engineObject,
  type ObjectMap,
  type ObjectPointer,
  type World,
} from "../../unreal/mod.ts";
import {
  type BitRange,
  type BitStream,
  BitWriter,
  EXPORT_HAS_PATH,
  type ExportRecord,
  serializeExport,
  serializeNetGuid,
  serializeString,
} from "../../wire/mod.ts";
import type { NetGuidCache } from "./net_guid_cache.ts";

/** The id that a client writes for an object that has none yet. The object's path follows it. */
const PATH_FOLLOWS = 1;
const MAX_EXPORTS = 2048;
/** About what the paths of an actor's class and level take. */
const USUAL_EXPORT_BITS = 640;
const DEEPEST_PATH = 16;
const NO_GUIDS: readonly number[] = [];

export class PackageMap implements ObjectMap {
  private loadedGuids: number[] | undefined;
  private readonly acknowledged = new Set<number>();
  private toExport = new Set<EngineObject>();
  private readonly paths = new Map<number, { readonly outer: number; readonly name: string }>();

  constructor(private readonly guidCache: NetGuidCache, private readonly world: World) {}

  serialize(stream: BitStream, pointer: ObjectPointer | null, record: RecordType): ObjectPointer | null {
    if (stream.saving) {
      this.write(stream, pointer ? engineObject(pointer) : null);
      return pointer;
    }
    const object = this.read(stream, 0);
    return object?.record.derivesFrom(record) ? object.pointer : null;
  }

  /** The ids that have been read since the last call. */
  takeLoadedGuids(): readonly number[] {
    const { loadedGuids = NO_GUIDS } = this;
    this.loadedGuids = undefined;
    return loadedGuids;
  }

  /** The server's id for an object, whose path goes with the next bunch if the client may not know it. */
  export(object: EngineObject): number {
    const guid = this.guidCache.assignGuid(object);
    if (!this.acknowledged.has(guid) && this.guidCache.outerOf(object) !== undefined) this.toExport.add(object);
    return guid;
  }

  /** Whether what has been written since the last bunch needs paths in front of it. */
  get hasExports(): boolean {
    return this.toExport.size > 0;
  }

  /** Puts those paths in front of `body`. */
  withExports(body: BitRange): { payload: BitRange; onDelivered: () => void } {
    const exported: number[] = [];
    const writer = new BitWriter(body.spans !== undefined, body.bitCount + USUAL_EXPORT_BITS);
    writer.within({ name: "Exports", path: ["Exports"], role: "header" }, () => {
      writer.flag(false, "AreFieldNames");
      writer.field(this.toExport.size, 32, "Count");
      [...this.toExport].forEach((object, index) =>
        writer.part(`[${index}]`, () => serializeExport(writer, this.recordOf(object, exported)))
      );
    });
    writer.append(body);
    this.toExport = new Set();
    return { payload: writer.written(), onDelivered: this.acknowledge.bind(this, exported.slice()) };
  }

  readExports(stream: BitStream): void {
    const count = stream.flag(false) ? Infinity : stream.field(0, 32);
    if (count > MAX_EXPORTS) stream.fail("the list of exports cannot be read");
    for (let index = 0; index < count && !stream.error; index++) {
      for (let record: ExportRecord | undefined = serializeExport(stream); record?.outer; record = record.outer) {
        this.paths.set(record.guid, { outer: record.outer.guid, name: record.name! });
      }
    }
  }

  resolve(guid: number, depth = 0): EngineObject | undefined {
    const known = this.guidCache.objectFor(guid);
    const path = this.paths.get(guid);
    if (known || !path || depth > DEEPEST_PATH) return known;
    const outer = path.outer === 0 ? null : this.resolve(path.outer, depth + 1);
    const found = outer === undefined ? undefined : this.guidCache.findByName(outer, path.name);
    if (found) this.guidCache.register(guid, found);
    return found;
  }

  private acknowledge(guids: readonly number[]): void {
    for (const guid of guids) this.acknowledged.add(guid);
  }

  private recordOf(object: EngineObject | null | undefined, exported: number[]): ExportRecord {
    if (!object) return { guid: 0 };
    const guid = this.guidCache.assignGuid(object);
    const outer = this.guidCache.outerOf(object);
    if (outer === undefined || this.acknowledged.has(guid)) return { guid, flags: 0 };
    exported.push(guid);
    return { guid, flags: EXPORT_HAS_PATH, outer: this.recordOf(outer, exported), name: object.name };
  }

  private isAddressable(object: EngineObject): boolean {
    const outer = this.guidCache.outerOf(object);
    if (outer !== undefined) return outer === null || this.isAddressable(outer);
    if (this.world.netMode === "client") return this.guidCache.guidOf(object) !== undefined;
    // Any actor gets an id. One that does not replicate just never arrives.
    return callIsSupportedForNetworking(this.world, object);
  }

  /** The id to write for a reference. It is 0, as for null, if the other side could never resolve it. */
  private guidToWrite(object: EngineObject): number {
    if (object.isDestroyed) return 0;
    if (!this.isAddressable(object)) {
      this.world.log(
        "warning",
        `LogNetPackageMap: Warning: FNetGUIDCache::SupportsObject: ${object.name} NOT Supported.`,
      );
      return 0;
    }
    return this.world.netMode === "client" ? this.guidCache.guidOf(object) ?? PATH_FOLLOWS : this.export(object);
  }

  private write(stream: BitStream, object: EngineObject | null): void {
    const guid = serializeNetGuid(stream, object ? this.guidToWrite(object) : 0);
    if (!object || guid !== PATH_FOLLOWS) return;
    stream.field(EXPORT_HAS_PATH, 8, "Flags");
    stream.part("Outer", () => this.write(stream, this.guidCache.outerOf(object) ?? null));
    stream.part("Name", () => serializeString(stream, object.name));
  }

  /** `null` for a null reference, and `undefined` for one that cannot be resolved. */
  private read(stream: BitStream, depth: number): EngineObject | null | undefined {
    const guid = serializeNetGuid(stream, 0);
    if (guid === 0) return null;
    if (guid !== PATH_FOLLOWS) {
      (this.loadedGuids ??= []).push(guid);
      return this.resolve(guid);
    }
    if (depth > DEEPEST_PATH) {
      stream.fail("an object's path is too deep");
      return undefined;
    }
    stream.field(0, 8);
    const outer = this.read(stream, depth + 1);
    const name = serializeString(stream, "");
    return outer === undefined ? undefined : this.guidCache.findByName(outer, name);
  }
}
