/**
 * One end of a connection, as Unreal's `UNetConnection`: it packs bunches into packets, unpacks those that arrive, and
 * limits its rate. A lost reliable bunch is sent again from here. A lost unreliable one is only reported to its sender.
 */
import { BitWriter } from "../../wire/mod.ts";
import type { Clock } from "../trace/clock.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { Tally } from "../trace/usage.ts";
import { type Arrived, Channel } from "./channel.ts";
import type { Datagram, Link } from "./link.ts";
import { type BunchWatcher, OutgoingBunch } from "./outgoing_bunch.ts";
import {
  type Bunch,
  CLOSE_REASON,
  endPacket,
  MAX_PACKET_BITS,
  readPacket,
  serializePacketHeader,
} from "./packet_format.ts";
import { PacketNotify } from "./packet_notify.ts";
import { SendBuffer } from "./send_buffer.ts";
import type { CallStop } from "../trace/reasons.ts";

const KEEP_ALIVE_MS = 200;
const TIMEOUT_MS = 60_000;
const MAX_BUNCH_BYTES = 65_536;
/** The IPv4 and UDP headers, which count against the rate limit. */
const PACKET_OVERHEAD_BITS = 28 * 8;
/** The rate limit during the set-up: half of the packets that one header can acknowledge. */
const SET_UP_BITS_A_TICK = 128 * MAX_PACKET_BITS;
const CONTROL_CHANNEL = 0;

export interface TransportSettings {
  /** `RELIABLE_BUFFER`. */
  readonly reliableBuffer: number;
  readonly handshakeBits: number;
  /** What one connection may send. */
  readonly bytesPerSecond: number;
}

/** The machine at this end. */
export interface Endpoint {
  readonly name: string;
  readonly clock: Clock;
  readonly settings: TransportSettings;
  readonly recorder: Recorder;
  /** Called as soon as a whole bunch arrives, even if it must then wait for an earlier one. */
  previewBunch?(bunch: Bunch): void;
  receiveBunch(connection: Connection, bunch: Bunch): void;
  /** Called for each packet that acknowledges a newer one than before. */
  roundTripMeasured(connection: Connection, roundTripMs: number): void;
  connectionClosed(connection: Connection, byPeer: boolean): void;
}

/** What waits for the fate of one packet, in the order of its bunches. */
type AwaitingAck = OutgoingBunch | BunchWatcher | undefined;

/** A large run has thousands of plain updates on their way, and nothing but their watchers is needed again. */
function awaitingAckFor(piece: OutgoingBunch): AwaitingAck {
  return piece.isReliable || piece.partial || piece.onDelivered ? piece : piece.watcher;
}

export class Connection {
  isClosed = false;
  /** How long the bunch that is being delivered was held for its turn. */
  heldMs = 0;
  private readonly clock: Clock;
  private readonly settings: TransportSettings;
  private readonly recorder: Recorder;
  private readonly acks = new PacketNotify();
  /** By index. A corrupted packet can name any index, so the array may be sparse. */
  private readonly channels: Channel[] = [];
  /** These two are by index too, and apart from `channels`, which a small unreliable bunch then never reads. */
  private readonly isOpen: (boolean | undefined)[] = [];
  private readonly tallies: (Tally | undefined)[] = [];
  /** Those that may hold pieces of an unreliable bunch. */
  private readonly reassembling = new Set<Channel>();
  private readonly sendBuffer = new SendBuffer();
  /** The pieces in `sendBuffer`. */
  private buffered: OutgoingBunch[] = [];
  /**
   * `QueuedBits`: how many bits have been sent beyond what the rate allows so far. Below zero, there is room to spare.
   */
  private queuedBits = -Infinity;
  private wasSettingUp = false;
  private owesAck = false;
  /** For the observer: the id of the packet being read. */
  private receivingId = 0;
  /** When the newest packet that the one being read has acknowledged was sent. */
  private ackedSentMs: number | undefined;
  private lastSentMs: number;
  private lastHeardMs: number;

  constructor(
    private readonly endpoint: Endpoint,
    readonly peerName: string,
    private readonly outgoing: Link,
    private readonly incoming: Link,
  ) {
    this.lastSentMs = this.lastHeardMs = endpoint.clock.nowMs;
    this.clock = endpoint.clock;
    this.settings = endpoint.settings;
    this.recorder = endpoint.recorder;
  }

  get isSaturated(): boolean {
    return this.queuedBits + this.sendBuffer.bitCount > 0;
  }

  channel(index: number): Channel {
    return this.channels[index] ??= new Channel();
  }

  /** From now on, unreliable bunches that arrive on the channel are read. */
  open(index: number): void {
    this.isOpen[index] = true;
  }

  /** Returns false if the bunch could not be sent. */
  send(bunch: OutgoingBunch): boolean {
    if (this.isClosed) return this.refuse(bunch, { kind: "callTooLate" });
    const byteCount = Math.ceil(bunch.payload.bitCount / 8);
    if (byteCount > MAX_BUNCH_BYTES) {
      this.logError(
        `LogNetPartialBunch: Error: Attempted to send bunch exceeding max allowed size. BunchSize=${byteCount}, MaximumSize=${MAX_BUNCH_BYTES}`,
      );
      return this.refuse(bunch, {
        kind: "callTooLarge",
        values: { bytes: `${byteCount}`, limit: `${MAX_BUNCH_BYTES}` },
      });
    }
    const pieces = bunch.split();
    const channel = pieces[0].isReliable ? this.channel(bunch.channel) : undefined;
    if (channel && channel.unacknowledged + pieces.length >= this.settings.reliableBuffer) {
      this.close(
        `LogNet: Error: Outgoing reliable buffer overflow on the channel of ${bunch.title}. Closing connection.`,
      );
      return this.refuse(bunch, { kind: "callOverflowed" });
    }
    bunch.wentReliably = channel !== undefined;
    for (const piece of pieces) {
      if (channel) {
        channel.unacknowledged++;
        piece.sequence = ++channel.lastSentSequence;
      }
      this.enqueue(piece);
    }
    return true;
  }

  /** Closes from this end, telling the peer once. */
  close(logLine?: string): void {
    if (this.isClosed) return;
    if (logLine) this.logError(logLine);
    const payload = new BitWriter(this.recorder.labelling).finish();
    const bunch = new OutgoingBunch(CONTROL_CHANNEL, "control", true, payload, { contents: ["close connection"] });
    bunch.closeReason = CLOSE_REASON.destroyed;
    this.send(bunch);
    this.flush();
    this.isClosed = true;
    this.endpoint.connectionClosed(this, false);
  }

  /** Starts a tick. Room that goes unused is kept for two ticks at most. */
  receivePackets(deltaSeconds: number): void {
    const allowance = this.settings.bytesPerSecond * 8 * deltaSeconds;
    const { isSettingUp } = this.clock;
    this.queuedBits = isSettingUp
      ? -SET_UP_BITS_A_TICK
      : Math.max((this.wasSettingUp ? 0 : this.queuedBits) - allowance, -2 * allowance);
    this.wasSettingUp = isSettingUp;
    for (const datagram of this.incoming.takeArrived(this.clock.nowMs)) {
      if (!this.isClosed) this.receivePacket(datagram);
    }
    if (this.clock.nowMs - this.lastHeardMs >= TIMEOUT_MS) {
      this.close("LogNet: Error: UNetConnection::Tick: Connection TIMED OUT. Closing connection.");
    }
  }

  /** Sends what has built up this tick. An idle connection still sends now and then, so that losses are noticed. */
  sendPackets(): void {
    const isDue = this.buffered.length > 0 || this.owesAck ||
      this.clock.nowMs - this.lastSentMs >= KEEP_ALIVE_MS - 1e-6;
    if (isDue && !this.isClosed) this.flush();
  }

  private refuse({ calls }: OutgoingBunch, why: CallStop): false {
    for (const call of calls ?? []) this.recorder.callRefused(call, why);
    return false;
  }

  private logError(text: string): void {
    this.recorder.log(this.endpoint.name, "error", text);
  }

  private enqueue(piece: OutgoingBunch): void {
    while ((piece.framedBits = this.sendBuffer.add(piece)) === 0) this.flush();
    this.buffered.push(piece);
  }

  private awaitAck(packetId: number, waiting: readonly AwaitingAck[]): void {
    const sentMs = this.clock.nowMs;
    this.acks.noteSent((delivered) => {
      this.ackedSentMs = delivered ? sentMs : undefined;
      this.recorder.acknowledge(packetId, delivered, this.receivingId);
      for (const sent of waiting) this.resolve(sent, delivered);
    });
  }

  private resolve(sent: AwaitingAck, delivered: boolean): void {
    if (!(sent instanceof OutgoingBunch)) {
      if (!delivered) sent?.lost();
      return sent?.settled();
    }
    const { isReliable, watcher, unsettled } = sent;
    if (isReliable && !delivered) return this.enqueue(sent);
    if (isReliable) this.channel(sent.channel).unacknowledged--;
    if (delivered) sent.onDelivered?.();
    else watcher?.lost();
    if (!unsettled || --unsettled.count === 0) watcher?.settled();
  }

  private flush(): void {
    const { buffered, recorder, settings, clock: { nowMs } } = this;
    const writer = new BitWriter(recorder.labelling, this.sendBuffer.bitCount);
    const header = { ...this.acks.nextHeader(), jitterClockMs: Math.floor(nowMs) % 1000 };
    writer.context = { name: "Packet", path: [], role: "header" };
    serializePacketHeader(writer, settings.handshakeBits, header);
    this.sendBuffer.moveTo(writer);
    endPacket(writer);
    const packet = writer.finish();
    const id = recorder.nextPacketId;
    let listed: string[] | undefined;
    const contents = (): string[] => listed ??= buffered.flatMap(({ listing }) => listing.contents);
    const datagram = { bytes: packet.bytes, id, ackHeldMs: nowMs - this.lastHeardMs };
    const arrivalMs = this.outgoing.send(datagram, buffered.length > 0, contents, nowMs);
    this.queuedBits += packet.bitCount + PACKET_OVERHEAD_BITS;
    if (this.outgoing.lastMishap) recorder.noteMishap(id, this.outgoing.lastMishap);
    this.awaitAck(id, this.noteCarried(buffered, id));
    const route = { from: this.endpoint.name, to: this.peerName, ordinal: this.outgoing.sentCount, arrivalMs };
    recorder.packet(route, packet, contents);
    this.buffered = [];
    this.owesAck = false;
    this.lastSentMs = nowMs;
  }

  /** Tells the senders and the recorder that `pieces` have left in packet `id`, and returns what waits for its fate. */
  private noteCarried(pieces: readonly OutgoingBunch[], id: number): AwaitingAck[] {
    const { recorder } = this;
    const { usage } = recorder;
    for (const piece of pieces) {
      const { title, watcher, calls, packet: replaced } = piece;
      piece.packet = id;
      usage.addBunch(this.tallies[piece.channel] ??= usage.bunchTallyOf(title, this.peerName), piece.framedBits);
      watcher?.carriedBy(id, replaced);
      if (replaced !== undefined || piece.partial?.isLast === false) continue;
      watcher?.left(usage);
      if (calls) { for (const call of calls) recorder.callLeft(call, id); }
    }
    return pieces.map(awaitingAckFor);
  }

  private receivePacket({ bytes, id, ackHeldMs }: Datagram): void {
    this.receivingId = id;
    this.recorder.noteArrival(id);
    const packet = readPacket(bytes, this.settings.handshakeBits);
    if (typeof packet === "string") {
      return this.close(`LogNet: Error: Received a corrupted packet: ${packet}. Closing connection.`);
    }
    const skipped = this.acks.noteReceived(packet.header);
    if (skipped === undefined) return this.recorder.noteMishap(id, "overtaken");
    if (skipped > 0) {
      for (const channel of this.reassembling) channel.dropUnreliablePieces();
      this.reassembling.clear();
    }
    this.lastHeardMs = this.clock.nowMs;
    this.measureRoundTrip(ackHeldMs);
    this.owesAck ||= packet.bunches.length > 0;
    let isAccepted = true;
    for (const bunch of packet.bunches) if (!this.isClosed && !this.receiveBunch(bunch)) isAccepted = false;
    if (isAccepted) this.acks.acceptLast();
  }

  /**
   * Unreal acknowledges every packet in the frame that reads it. Here the ack of an empty packet waits for the next
   * keep-alive, so that wait is not counted.
   */
  private measureRoundTrip(ackHeldMs: number): void {
    const { ackedSentMs } = this;
    this.ackedSentMs = undefined;
    if (ackedSentMs === undefined || this.isClosed) return;
    this.endpoint.roundTripMeasured(this, Math.max(this.clock.nowMs - ackedSentMs - ackHeldMs, 0));
  }

  /** Returns false for an update that overtook the opening of its channel. Its packet is then reported lost. */
  private receiveBunch(bunch: Bunch): boolean {
    if (bunch.channel === CONTROL_CHANNEL) {
      this.isClosed = true;
      this.endpoint.connectionClosed(this, true);
      return true;
    }
    if (!bunch.isReliable && !this.isOpen[bunch.channel]) {
      this.recorder.noteRefusal(this.receivingId, bunch.channel);
      return false;
    }
    if (!bunch.partial) this.endpoint.previewBunch?.(bunch);
    if (!bunch.isReliable && !bunch.partial) {
      this.deliver(bunch);
      return true;
    }
    const channel = this.channel(bunch.channel);
    if (!bunch.isReliable) this.reassembling.add(channel);
    for (const whole of channel.receive(bunch, this.clock.nowMs)) this.deliver(whole);
    if (channel.waitingCount >= this.settings.reliableBuffer) {
      this.close("LogNet: Error: Too many reliable messages queued up. Closing connection.");
    }
    return true;
  }

  private deliver(whole: Arrived): void {
    this.heldMs = whole.arrivalMs === undefined ? 0 : this.clock.nowMs - whole.arrivalMs;
    if (whole.opens) this.open(whole.channel);
    if (!this.isClosed) this.endpoint.receiveBunch(this, whole);
  }
}
