/**
 * Collects what the protocol code reports as it runs: packets, acks, log lines, RPC events and work. No decision to
 * send depends on it. `labelling` adds spans and changes no bit, and `namesByGuid` only names a client's objects.
 */
import { ENGINE_FILE, type Location } from "../../cpp/mod.ts";
import type { LogLevel } from "../../unreal/mod.ts";
import { type Bits, toHex } from "../../wire/mod.ts";
import type { Clock } from "./clock.ts";
import { dropWhile, NumberedList } from "./numbered_list.ts";
import { MoveLog } from "./move_log.ts";
import { type CallStop, type Clause, sentenceOf } from "./reasons.ts";
import { ShotLog } from "./shot_log.ts";
import { roundTime } from "./trace_reading.ts";
import type { LogLine, PacketRecord, RpcEvent, Trace, Work } from "./trace.ts";
import { Usage } from "./usage.ts";
import type { Witness } from "./witness.ts";

/** Past this many spans, a run keeps only bits and totals. */
const MAX_SPANS = 60_000;

export function sourceOf(at: Location | undefined): { file?: string; line?: number } {
  return at && at.file !== ENGINE_FILE ? { file: at.file, line: at.line } : {};
}

/** A `PacketRecord` before it is put into the trace's form, which a run that wants only a verdict never does. */
interface SentPacket extends Omit<PacketRecord, "hex" | "ack"> {
  readonly bytes: Uint8Array;
  ack?: PacketRecord["ack"];
  hasArrived: boolean;
}

/** What a link did to a packet. */
export type LinkMishap = "droppedByUser" | "droppedByStep" | "droppedByChance" | "corrupted";

export class Recorder {
  /** Names are not sent, so a client's copy of an object takes the name of the server's from here. */
  readonly namesByGuid: Map<number, string> = new Map();
  readonly lines: LogLine[] = [];
  firstStepMs: number | undefined;
  readonly usage: Usage;
  readonly moves: MoveLog;
  readonly shots: ShotLog = new ShotLog();
  readonly work = { comparisons: 0, actorsConsidered: 0 };
  /** Whether what is written now gets spans. */
  labelling = false;
  /** Set while some actor's values are watched. */
  witness: Witness | undefined;
  /** By packet id, for those that were not simply read. */
  private readonly mishaps = new Map<number, LinkMishap | "overtaken">();
  /** By packet id, the channels whose bunches the receiver refused. */
  private readonly refusals = new Map<number, number[]>();
  private readonly packets = new NumberedList<SentPacket>();
  private readonly rpcs = new NumberedList<RpcEvent>();
  /** The bits of each RPC that has been written and has not left, by its event's number. */
  private readonly waitingCalls = new Map<number, number>();
  private readonly workByTick: Trace["workByTick"][number][] = [];
  private workBefore: Work = { ...this.work };
  private spanCount = 0;

  constructor(private readonly clock: Clock) {
    this.usage = new Usage(clock);
    this.moves = new MoveLog(clock, this.rpcs);
  }

  /**
   * The clock's time at the trace's time 0: the start of the first step, or the present if the set-up is still running.
   */
  get startMs(): number {
    return this.firstStepMs ?? this.clock.nowMs;
  }

  get hasRoomForSpans(): boolean {
    return this.spanCount < MAX_SPANS;
  }

  log(machine: string, level: LogLevel, text: string, at?: Location): void {
    this.lines.push({ timeMs: this.clock.nowMs, machine, text, level, ...sourceOf(at) });
  }

  hasLogged(machine: string, part: string): boolean {
    return this.lines.some((line) => line.machine === machine && line.text.includes(part));
  }

  /** Returns the event's number. */
  rpc(event: Omit<RpcEvent, "timeMs" | "file" | "line">, at?: Location): number {
    return this.rpcs.add({ ...event, timeMs: this.clock.nowMs, ...sourceOf(at) });
  }

  /** What has happened to RPCs so far, oldest first. Times count from the start of the set-up. */
  get rpcEvents(): readonly RpcEvent[] {
    return this.rpcs.kept;
  }

  /** Notes the size of an RPC that has been written. It is counted only if the call leaves. */
  callWritten(event: number, bits: number): void {
    this.waitingCalls.set(event, bits);
  }

  /** Notes the packet in which an RPC, or its last piece, first left. */
  callLeft(event: number, packet: number): void {
    const { usage } = this;
    const call = this.rpcs.at(event);
    this.rpcs.update(event, { packet });
    if (call) usage.add(usage.tallyOf(call.object, `${call.name}()`, call.peer!), this.waitingCalls.get(event)!);
    this.waitingCalls.delete(event);
  }

  /** Corrects the event of an RPC whose bunch the connection would not take. */
  callRefused(event: number, rule: CallStop): void {
    const why: CallStop = { kind: "callNotSent", values: { peer: `${this.rpcs.at(event)?.peer}`, rule } };
    this.rpcs.update(event, { outcome: "dropped", detail: sentenceOf(why), why });
    this.waitingCalls.delete(event);
  }

  /** Records the work that the server did in the frame that it has just ended. */
  noteWork(): void {
    const comparisons = this.work.comparisons - this.workBefore.comparisons;
    const actorsConsidered = this.work.actorsConsidered - this.workBefore.actorsConsidered;
    if (comparisons + actorsConsidered > 0) {
      this.workByTick.push({ timeMs: this.clock.nowMs, comparisons, actorsConsidered });
    }
    this.workBefore = { ...this.work };
  }

  get nextPacketId(): number {
    return this.packets.count;
  }

  packet(
    route: Pick<PacketRecord, "from" | "to" | "ordinal" | "arrivalMs">,
    { bytes, bitCount, spans }: Bits,
    contents: readonly string[],
  ): void {
    // A bunch that is sent again may have been written while labels were off.
    const isWhollyLabelled = spans?.reduce((sum, { length }) => sum + length, 0) === bitCount;
    this.spanCount += spans?.length ?? 0;
    this.packets.add({
      id: this.nextPacketId,
      ...route,
      tick: this.clock.ticks,
      sentMs: this.clock.nowMs,
      bitCount,
      // A copy, so that the trace does not keep the whole slab of short-lived bits that these were cut from.
      bytes: bytes.slice(),
      contents,
      hasArrived: false,
      spans: isWhollyLabelled ? spans : undefined,
    });
  }

  /** Notes that the sender of packet `id` has learnt its fate from packet `by`. */
  acknowledge(id: number, delivered: boolean, by: number): void {
    const packet = this.packets.at(id);
    if (packet) packet.ack = { timeMs: this.clock.nowMs, delivered, by };
  }

  noteMishap(id: number, mishap: LinkMishap | "overtaken"): void {
    this.mishaps.set(id, mishap);
  }

  noteArrival(id: number): void {
    const packet = this.packets.at(id);
    if (packet) packet.hasArrived = true;
  }

  /** Notes that packet `id` had an update for a channel that was not open. */
  noteRefusal(id: number, channel: number): void {
    this.refusals.set(id, [...this.refusals.get(id) ?? [], channel]);
  }

  hasArrived(id: number): boolean {
    return this.packets.at(id)?.hasArrived === true;
  }

  /** Why the receiver did not, or will not, read what packet `id` has for `channel`. */
  mishapOf(id: number, channel: number): Clause | undefined {
    const kind = this.mishaps.get(id);
    if (kind && kind !== "corrupted") return { kind };
    return this.refusals.get(id)?.includes(channel) ? { kind: "beforeOpening" } : undefined;
  }

  /** The last packet to `to` that had `item` in it and a bit flipped. */
  lastCorrupted(to: string, item: string): number | undefined {
    return [...this.mishaps].findLast(([id, mishap]) =>
      mishap === "corrupted" && this.packets.at(id)?.to === to && this.packets.at(id)!.contents.includes(item)
    )?.[0];
  }

  /** A packet's times, as the trace gives them. */
  timesOf(id: number): Pick<PacketRecord, "sentMs" | "arrivalMs"> {
    const { sentMs, arrivalMs } = this.packets.at(id)!;
    return { sentMs: this.relative(sentMs), arrivalMs: arrivalMs === undefined ? undefined : this.relative(arrivalMs) };
  }

  packetsTo(machine: string): Pick<PacketRecord, "id" | "spans">[] {
    return this.packets.kept.filter(({ to }) => to === machine);
  }

  /** The bits of all packets so far, or of those to one machine. */
  bitsSent(to?: string): number {
    return this.packets.kept.reduce(
      (sum, packet) => sum + (to === undefined || packet.to === to ? packet.bitCount : 0),
      0,
    );
  }

  /** Drops what a live run no longer shows. After this there can be no trace, and nothing can be explained. */
  forgetBefore(clockMs: number): void {
    const isOld = ({ timeMs }: { readonly timeMs: number }): boolean => timeMs < clockMs;
    this.packets.forgetWhile(({ sentMs }) => sentMs < clockMs);
    this.rpcs.forgetWhile(isOld);
    this.moves.forgetBefore(clockMs);
    this.shots.forgetBefore(clockMs);
    for (const list of [this.lines, this.workByTick, this.usage.traffic]) dropWhile<{ timeMs: number }>(list, isOld);
    for (const byPacket of [this.mishaps, this.refusals]) {
      for (const id of byPacket.keys()) if (!this.packets.at(id)) byPacket.delete(id);
    }
  }

  /** Turns a time of the clock's into one of the trace's. */
  readonly relative = (ms: number): number => roundTime(ms - this.startMs);

  finish(): Omit<Trace, "properties" | "machines" | "absences" | "presences" | "classes"> {
    const { relative, clock: { schedule } } = this;
    return {
      durationMs: relative(this.clock.nowMs),
      firstTick: schedule.tickAt(this.startMs + 1e-6),
      frameRates: schedule.rates,
      totalBits: this.bitsSent(),
      packets: this.packets.kept.map(({ bytes, hasArrived: _, ...packet }) => ({
        ...packet,
        hex: toHex(bytes),
        contents: [...new Set(packet.contents)],
        sentMs: relative(packet.sentMs),
        arrivalMs: packet.arrivalMs === undefined ? undefined : relative(packet.arrivalMs),
        ack: packet.ack && { ...packet.ack, timeMs: relative(packet.ack.timeMs) },
      })),
      log: this.lines.map((line) => ({ ...line, timeMs: relative(line.timeMs) })),
      rpcs: this.rpcs.kept.map((event) => ({ ...event, timeMs: relative(event.timeMs) })),
      bandwidth: this.usage.rows(),
      traffic: this.usage.traffic.map((sample) => ({ ...sample, timeMs: relative(sample.timeMs) })),
      movement: { ...this.moves.finish(relative), shots: this.shots.finish(relative) },
      work: { ...this.work },
      workByTick: this.workByTick.map((entry) => ({ ...entry, timeMs: relative(entry.timeMs) })),
    };
  }
}
