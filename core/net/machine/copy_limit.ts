/**
 * Bounds the memory of all machines' copies of actors, which grows with actors times clients. Copies are counted as the
 * server sends them, and a scenario's own actors also as they spawn, so that a crowd is refused before it is built.
 */
import { CppError, type Location, type RecordType } from "../../cpp/mod.ts";
import { type EngineObject, footprintOf } from "../../unreal/mod.ts";
import { entryOf } from "../trace/entry_of.ts";

/** The process then takes about twice as much, which is most of what JavaScript's heap can hold. */
const MAX_MEGABYTES = 1500;
/** What the server keeps for each actor and client, even one that does not get the actor. */
const STATUS_BYTES = 100;

export class CopyLimit {
  private readonly bytesByClient = new Map<string, number>();
  private readonly footprints = new Map<RecordType, number>();
  private bytes = 0;

  constructor(private readonly at: Location) {}

  /** The size of a copy of `actor`. The first of a class that is asked about stands for all, so it should be new. */
  bytesOf(actor: EngineObject): number {
    return entryOf(this.footprints, actor.record, () => footprintOf(actor));
  }

  /** The server has one of the scenario's actors. */
  addOriginal(actor: EngineObject, clientCount: number): void {
    const bytes = this.bytesOf(actor) + STATUS_BYTES * clientCount;
    this.requireRoomFor(bytes, actor);
    this.bytes += bytes;
  }

  /** `client` gets a copy of `actor`. */
  add(client: string, actor: EngineObject): void {
    this.requireRoomFor(this.bytesOf(actor), actor);
    this.count(client, this.bytesOf(actor));
  }

  remove(client: string, actor: EngineObject): void {
    this.count(client, -this.bytesOf(actor));
  }

  /** For a client that joins again, and starts with a new world. */
  removeAll(client: string): void {
    this.count(client, -(this.bytesByClient.get(client) ?? 0));
  }

  /** Throws unless `bytes` more would fit. `actor` is the last that they are for. */
  requireRoomFor(bytes: number, actor: EngineObject): void {
    const most = MAX_MEGABYTES * 2 ** 20;
    if (this.bytes + bytes <= most) return;
    const count = Number((most / this.bytesOf(actor)).toPrecision(2)).toLocaleString("en");
    const message = `The copies of actors are over the limit of ${MAX_MEGABYTES.toLocaleString("en")} MB, ` +
      `which is about ${count} copies of ${actor.record.name} on all machines together. ` +
      "Lower the number of actors or of clients, or make fewer actors relevant to each client.";
    throw new CppError("limit", message, this.at);
  }

  private count(client: string, bytes: number): void {
    this.bytesByClient.set(client, (this.bytesByClient.get(client) ?? 0) + bytes);
    this.bytes += bytes;
  }
}
