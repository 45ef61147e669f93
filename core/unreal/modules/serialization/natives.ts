/** The stream behind an archive in memory. It works on the `TArray<uint8>` itself, so code sees each byte at once. */
import type { Slots } from "../../../cpp/mod.ts";
import { BitStream } from "../../../wire/mod.ts";
import { Archive, archiveIn, type ObjectMap } from "../../archives/archive.ts";
import { WRAPPED_SLOT } from "../../reflection/structs.ts";
import type { EngineForNatives, NativeTable } from "../native.ts";

class BufferStream extends BitStream {
  /** In bits. A writer's buffer grows up to it. */
  limit = Infinity;

  constructor(
    private readonly engine: EngineForNatives,
    private readonly buffer: Slots,
    readonly saving: boolean,
    private readonly wholeBytes: boolean,
  ) {
    super(false);
  }

  bits(value: number, count: number): number {
    if (this.wholeBytes && count % 8 !== 0) throw this.engine.unsupportedHere("a packed value in a byte archive");
    const bytes = this.buffer[WRAPPED_SLOT] as number[];
    const end = this.position + count;
    if (end > this.limit || (!this.saving && end > bytes.length * 8)) this.fail("it went past the end of its buffer");
    if (this.error !== undefined) return 0;
    this.engine.runtime.charge(count + Math.max(end / 8 - bytes.length, 0));
    while (bytes.length * 8 < end) bytes.push(0);
    let moved = 0;
    for (let bit = 0; bit < count; bit++, this.position++) {
      const index = this.position >>> 3;
      const offset = this.position & 7;
      if (this.saving) bytes[index] = bytes[index] & ~(1 << offset) | (value >>> bit & 1) << offset;
      moved |= (bytes[index] >>> offset & 1) << bit;
    }
    return moved >>> 0;
  }
}

function noObjects(engine: EngineForNatives): ObjectMap {
  return {
    serialize: (): never => {
      throw engine.unsupportedHere("an object in an archive that has no package map");
    },
  };
}

function streamIn(frame: Slots): BufferStream {
  return archiveIn(frame, 0).stream as BufferStream;
}

function limitOf(bits: unknown): number {
  return Number(bits) < 0 ? Infinity : Number(bits);
}

export const MEMORY_ARCHIVE_NATIVES: NativeTable = {
  "__FBufferArchive::__Open": (engine) => ([self, buffer, saving, wholeBytes, limit]) => {
    const stream = new BufferStream(engine, buffer as Slots, saving === true, wholeBytes === true);
    stream.limit = limitOf(limit);
    const slots = self as Slots;
    const slot = engine.slot("FArchive", "__Handle");
    const opened = slots[slot];
    if (opened instanceof Archive) {
      opened.stream = stream;
      return;
    }
    const archive = slots[slot] = new Archive(engine, stream, noObjects(engine));
    archive.kind = wholeBytes ? "bytes" : "bits";
  },
  "__FBufferArchive::__UseMap": (engine) => (frame) => {
    if (frame[1] === null || !engine.activeObjects) return undefined;
    Object.assign(archiveIn(frame, 0), { kind: "network", objects: engine.activeObjects });
  },
  "__FBufferArchive::__Limit": () => (frame) => {
    streamIn(frame).limit = limitOf(frame[1]);
  },
  "__FBufferArchive::__Seek": ({ runtime }) => (frame) => {
    if (Number(frame[1]) < 0) throw runtime.fault("An archive cannot seek to before its start.");
    streamIn(frame).position = Number(frame[1]);
  },
  "__FBufferArchive::__Position": () => (frame) => BigInt(streamIn(frame).position),
  "__FBufferArchive::ClearError": () => (frame) => {
    streamIn(frame).error = undefined;
  },
};
