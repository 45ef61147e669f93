/**
 * The natives of `FCharacterNetworkSerializationPackedBits`, the one parameter of each movement RPC. Its bits keep their
 * labels when the RPC copies them into a packet.
 */
import type { Slots } from "../../../../cpp/mod.ts";
import {
  BitReader,
  type Bits,
  type BitStream,
  BitWriter,
  serializeIntPacked,
  type Span,
} from "../../../../wire/mod.ts";
import { Archive, archiveIn } from "../../../archives/archive.ts";
import { whileSerializing } from "../../../reflection/structs.ts";
import { engineObject } from "../../../world/objects.ts";
import { fieldCost } from "../../core/natives/archive.ts";
import { currentWorld, type EngineForNatives, type NativeTable } from "../../native.ts";

const PACKED_BITS = "FCharacterNetworkSerializationPackedBits";
/** The engine's `p.NetPackedMovementMaxBits`, recalled. */
const MAX_BITS = 4096;
const NO_BITS: Bits = { bytes: new Uint8Array(), bitCount: 0 };

/** Reads and sets the bits that a value of the struct holds. */
function contents(engine: EngineForNatives): { get(self: Slots): Bits; set(self: Slots, bits: Bits): void } {
  const [count, handle] = ["__NumBits", "__Bits"].map((name) => engine.slot(PACKED_BITS, name));
  return {
    get: (self) => self[count] ? self[handle] as Bits : NO_BITS,
    set: (self, bits) => {
      self[count] = bits.bitCount;
      self[handle] = bits;
    },
  };
}

/** Runs the container's `Serialize` on `stream`. It fails if no connection owns the character. */
function serializer(engine: EngineForNatives): (self: Slots, movement: Slots, stream: BitStream) => boolean {
  const serialize = engine.method(PACKED_BITS, "__Serialize");
  return (self, movement, stream) => {
    const { driver, model } = currentWorld(engine);
    const connection = driver.owningConnection(model.actorOf(engineObject(movement))!);
    if (!connection) return false;
    const archive = new Archive(engine, stream, connection.packageMap);
    const run = (): unknown => engine.program.callVirtual(serialize, self, movement, archive.slots, archive.packageMap);
    return whileSerializing(engine, archive, run) === true && stream.error === undefined;
  };
}

/** Puts each move's fields in a group of their own, for the packet inspector. */
function grouped(span: Span): Span {
  const [, move, label] = /^(New|Pending|Old)MoveData\.(.+)/.exec(span.label) ?? [];
  return move ? { ...span, label, path: [`${move} move`] } : span;
}

export const PACKED_BITS_NATIVES: NativeTable = {
  [`${PACKED_BITS}::__Write`]: (engine) => {
    const [{ set }, serialize] = [contents(engine), serializer(engine)];
    return ([self, movement]) => {
      const writer = new BitWriter(currentWorld(engine).driver.labelsBits);
      const succeeded = serialize(self as Slots, movement as Slots, writer);
      set(self as Slots, { ...writer.finish(), spans: writer.spans?.map(grouped) });
      return succeeded && writer.position <= MAX_BITS;
    };
  },
  [`${PACKED_BITS}::__Read`]: (engine) => {
    const [{ get }, serialize] = [contents(engine), serializer(engine)];
    return ([self, movement]) => serialize(self as Slots, movement as Slots, new BitReader(get(self as Slots)));
  },
  [`${PACKED_BITS}::NetSerialize`]: (engine) => {
    const { get, set } = contents(engine);
    return (frame) => {
      const self = frame[0] as Slots;
      const { stream } = archiveIn(frame, 1);
      engine.runtime.charge(fieldCost(stream));
      const count = stream.within({ role: "header" }, () => serializeIntPacked(stream, get(self).bitCount, "NumBits"));
      if (stream instanceof BitWriter) stream.append(get(self));
      else if (stream instanceof BitReader) {
        const start = stream.position;
        stream.take(count);
        set(self, stream.readSince(start));
      } else throw engine.unsupportedHere("a character's packed moves outside a packet");
      return true;
    };
  },
};
