/**
 * The native side of an `FArchive`: a bit stream, with the package map and the network version that go with it. One
 * serializer both saves and loads, as in Unreal, and the stream decides which.
 */
import type { Location, RecordType, Slots } from "../../cpp/mod.ts";
import type { BitStream, SpanContext } from "../../wire/mod.ts";
import type { EngineProgram } from "../engine_program.ts";
import { PROFILE } from "../profile.ts";
import type { CallNames } from "./field_labels.ts";

/** What archives and serializers need of the `Engine`. */
export interface EngineForArchives extends EngineProgram {
  /** The `UPackageMap` that every serializer is handed. It holds nothing: the archive has the real map. */
  readonly packageMap: Slots;
  /** What `packageMap` stands for: the map of the serializer that is running. */
  activeObjects: ObjectMap | undefined;
}

/** Turns objects into network ids and back: the engine's package map. */
export interface ObjectMap {
  /** Moves a reference. Loading gives null for an id that this side cannot resolve to an object of class `record`. */
  serialize(stream: BitStream, object: Slots | null, record: RecordType): Slots | null;
}

/** The engine's side of an `FArchive`. */
export class Archive {
  readonly slots: Slots;
  readonly packageMap: Slots;
  netVersion: number = PROFILE.netVersion;
  /** A plain bit archive has no way to send a name or an object. A byte archive has no fields narrower than a byte. */
  kind: "network" | "bits" | "bytes" = "network";
  /** What the running call's arguments are called, for labelling. */
  names: CallNames | undefined;
  /** Each bool that went through `<<`, if the stream is labelled. */
  readonly wideBools: SpanContext[] = [];
  /** Where game code called `SetError`, if it did. */
  refusedAt: Location | undefined;

  constructor(engine: EngineForArchives, public stream: BitStream, public objects: ObjectMap) {
    // The class, `__Handle`, and the two flags of FArchive in Archive.h.
    this.slots = [engine.record("FArchive"), this, false, false];
    this.packageMap = engine.packageMap;
  }

  /** Undoes whatever the last serializer set, for use on other bits. It is faster than a new archive. */
  reopen(stream: BitStream): this {
    this.stream = stream;
    this.netVersion = PROFILE.netVersion;
    this.names = this.refusedAt = undefined;
    this.slots[2] = this.slots[3] = false;
    if (this.wideBools.length > 0) this.wideBools.length = 0;
    return this;
  }
}

export function archiveIn(frame: Slots, slot: number): Archive {
  return (frame[slot] as Slots)[1] as Archive;
}
