/**
 * The bits of packet and bunch headers, as `UNetConnection` writes them in `WritePacketHeader` and `SendRawBunch`. One
 * function both writes and reads each header, so the two cannot disagree.
 */
import { NET_HISTORY, PROFILE } from "../../unreal/mod.ts";
import {
  type BitRange,
  BitReader,
  BitSlice,
  type BitStream,
  type BitWriter,
  serializeInt,
  serializeIntPacked,
  serializeName,
} from "../../wire/mod.ts";

export const MAX_PACKET_BITS = 1024 * 8;
/** What is left of a packet after the engine's allowances for its own header and a bunch's. */
export const MAX_BUNCH_PAYLOAD_BITS = 7627;
export const PACKET_SEQUENCE_BITS = 14;
export const CHANNEL_SEQUENCE_BITS = 10;
export const END_MARK_BITS = 2;

export const CLOSE_REASON = { destroyed: 0, dormancy: 1, relevancy: 3, tearOff: 4 } as const;

export interface PacketHeader {
  readonly sequence: number;
  readonly ackedSequence: number;
  /** One to eight words. Bit 0 of the first says whether packet `ackedSequence` was delivered. */
  readonly history: readonly number[];
  readonly jitterClockMs?: number;
}

const BLANK_PACKET: PacketHeader = { sequence: 0, ackedSequence: 0, history: [0] };

/** `handshakeBits` depends on the engine's version: see `EngineProfile`. */
export function serializePacketHeader(
  stream: BitStream,
  handshakeBits: number,
  header: PacketHeader = BLANK_PACKET,
): PacketHeader {
  stream.field(0, handshakeBits, "HandshakePrefix");
  const wordCount = stream.field(header.history.length - 1, 4, "HistoryWordsMinus1") + 1;
  const ackedSequence = stream.field(header.ackedSequence, PACKET_SEQUENCE_BITS, "AckedSequence");
  const sequence = stream.field(header.sequence, PACKET_SEQUENCE_BITS, "Sequence");
  const history: number[] = [];
  while (history.length < wordCount) {
    history.push(stream.field(header.history.at(history.length) ?? 0, 32, "AckHistory"));
  }
  if (!stream.flag(header.jitterClockMs !== undefined, "HasTiming")) return { sequence, ackedSequence, history };
  const jitterClockMs = stream.field(header.jitterClockMs ?? 0, 10, "JitterClockMs");
  if (stream.flag(false, "HasServerFrameTime")) stream.field(0, 8, "ServerFrameTime");
  return { sequence, ackedSequence, history, jitterClockMs };
}

export interface BunchHeader {
  readonly channel: number;
  readonly opens?: boolean;
  readonly closeReason?: number;
  readonly isReliable?: boolean;
  readonly hasExports?: boolean;
  readonly sequence?: number;
  readonly partial?: { readonly isFirst: boolean; readonly isLast: boolean };
  readonly channelName?: string;
  readonly payloadBits: number;
}

export interface Bunch extends BunchHeader {
  readonly payload: BitRange;
}

export const NO_BITS: BitRange = new BitSlice(new Uint8Array(0), 0, 0, undefined);
const BLANK_BUNCH: BunchHeader = { channel: 0, payloadBits: 0 };

function serializeChannelName(stream: BitStream, name: string): string {
  return stream.part("ChannelName", () => serializeName(stream, name));
}

/** Returns the header as a bunch, whose payload is for a reader to fill in. */
export function serializeBunchHeader(
  stream: BitStream,
  header: BunchHeader = BLANK_BUNCH,
): BunchHeader & { payload: BitRange } {
  const controls = stream.flag(!!header.opens || header.closeReason !== undefined, "OpensOrCloses");
  const opens = controls && stream.flag(!!header.opens, "Opens");
  const closes = controls && stream.flag(header.closeReason !== undefined, "Closes");
  const closeReason = closes ? serializeInt(stream, header.closeReason ?? 0, 15, "CloseReason") : undefined;
  stream.flag(false, "ReplicationPaused");
  const isReliable = stream.flag(!!header.isReliable, "Reliable");
  const channel = serializeIntPacked(stream, header.channel, "Channel");
  const hasExports = stream.flag(!!header.hasExports, "HasExports");
  if (stream.flag(false, "HasMustBeMappedIds")) stream.fail("a bunch lists ids that must be mapped first");
  const isPartial = stream.flag(header.partial !== undefined, "Partial");
  const sequence = isReliable
    ? stream.field(header.sequence ?? 0, CHANNEL_SEQUENCE_BITS, "ChannelSequence")
    : undefined;
  let partial: BunchHeader["partial"];
  if (isPartial) {
    const isFirst = stream.flag(!!header.partial?.isFirst, "FirstPart");
    if (PROFILE.netVersion >= NET_HISTORY.CustomExports) stream.flag(false, "EndsCustomExports");
    partial = { isFirst, isLast: stream.flag(!!header.partial?.isLast, "LastPart") };
  }
  const channelName = isReliable || opens
    ? serializeChannelName(stream, header.channelName ?? (channel === 0 ? "Control" : "Actor"))
    : undefined;
  const payloadBits = serializeInt(stream, header.payloadBits, MAX_PACKET_BITS, "PayloadBits");
  const payload = NO_BITS;
  return { channel, opens, closeReason, isReliable, hasExports, sequence, partial, channelName, payloadBits, payload };
}

/** Two set bits, then zeros up to a whole byte. */
export function endPacket(writer: BitWriter): void {
  writer.field(3, END_MARK_BITS, "EndMarks");
  writer.field(0, -writer.position & 7, "Padding");
}

export interface Packet {
  readonly header: PacketHeader;
  readonly bunches: readonly Bunch[];
}

/** Returns a reason in place of a packet that cannot be read. */
export function readPacket(bytes: Uint8Array, handshakeBits: number): Packet | string {
  const lastByte = bytes.at(-1);
  if (!lastByte) return "it has no end mark";
  const bitCount = (bytes.length - 1) * 8 + (32 - Math.clz32(lastByte)) - END_MARK_BITS;
  const reader = new BitReader({ bytes, bitCount });
  const header = serializePacketHeader(reader, handshakeBits);
  const bunches: Bunch[] = [];
  while (reader.bitsLeft > 0 && !reader.error) {
    const bunch = serializeBunchHeader(reader);
    bunch.payload = reader.take(bunch.payloadBits);
    bunches.push(bunch);
  }
  return reader.error ?? { header, bunches };
}

/** The full sequence number whose low bits are `wrapped`, and which is nearest to `reference`. */
export function unwrapSequence(wrapped: number, bits: number, reference: number): number {
  return reference + ((wrapped - reference) << (32 - bits) >> (32 - bits));
}
