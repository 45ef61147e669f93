/**
 * Collects what the protocol code reports as it runs: packets, acks, log lines, RPC events and work. No decision to
 * send depends on it. `labelling` adds spans and changes no bit, and `namesByGuid` only names a client's objects.
 * Only a run that wants a whole trace keeps the past. Any other keeps totals, and what a reason may yet name.
 */
import { ENGINE_FILE, type Location } from "../../cpp/mod.ts";
import type { LogLevel } from "../../unreal/mod.ts";
import type { Bits } from "../../wire/mod.ts";
import type { Clock } from "./clock.ts";
import { entryOf } from "./entry_of.ts";
import { dropWhile, NumberedList } from "./numbered_list.ts";
import { type KeptEvent, MoveLog } from "./move_log.ts";
import { PacketArchive, type PacketRoute } from "./packet_archive.ts";
import { type CallStop, type Clause, sentenceOf } from "./reasons.ts";
import { ShotLog } from "./shot_log.ts";
import type { RouteTotal, Summary } from "./summary.ts";
import { roundTime } from "./trace_reading.ts";
import type { LogLine, PacketRecord, RpcEvent, Trace, Work } from "./trace.ts";
import { Usage, type Writable } from "./usage.ts";
import type { Witness } from "./witness.ts";

/** Past this many spans, a run keeps only bits and totals. */
const MAX_SPANS = 60_000;
/** About what a packet, an RPC event or a log line takes in a trace, besides its bytes or text. */
const BYTES_A_RECORD = 200;
const BYTES_A_SAMPLE = 60;

export function sourceOf(at: Location | undefined): { file?: string; line?: number } {
  return at && at.file !== ENGINE_FILE ? { file: at.file, line: at.line } : {};
}

/** What is wanted of a run: a `Trace`, a `Summary`, or only what its checks need. */
export type Keeping = "trace" | "summary" | "verdict";

/** What a reason can say of a packet. */
interface PacketFate {
  sentMs: number;
  /** `NaN` for a packet that was dropped. V8 overwrites a field in place only if it always holds a number. */
  arrivalMs: number;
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
  /** Is shown each packet as it leaves. Its spans are absent unless they cover it. */
  onPacket: ((to: string, spans: PacketRecord["spans"]) => void) | undefined;
  /** Is given each RPC event that is about to be forgotten, with its number. It will not change any more. */
  onForgottenEvent: ((event: RpcEvent, number: number) => void) | undefined;
  /** Absent if the past is not kept. */
  private archive: PacketArchive | undefined;
  private readonly fates = new NumberedList<PacketFate>();
  /** Forgotten fates, to be used again. A fate lives long enough to reach V8's old space, which is seldom collected. */
  private readonly spareFates: PacketFate[] = [];
  /** By packet id, for those that were not simply read. */
  private readonly mishaps = new Map<number, LinkMishap | "overtaken">();
  /** By packet id, the channels whose bunches the receiver refused. */
  private readonly refusals = new Map<number, number[]>();
  /** By packet id. Only a step corrupts a packet, so these are few. */
  private readonly corrupted = new Map<number, Pick<PacketRecord, "to" | "contents">>();
  private readonly routes: RouteTotal[] = [];
  private readonly routesByEnds = new Map<string, Map<string, Writable<RouteTotal>>>();
  private readonly rpcs = new NumberedList<KeptEvent>();
  /** The bits of each RPC that has been written and has not left, by its event's number. */
  private readonly waitingCalls = new Map<number, number>();
  /** The lines that a check will ask for, and that have not been logged yet. */
  private awaitedLines: Pick<LogLine, "machine" | "text">[] = [];
  private readonly workByTick: Trace["workByTick"][number][] = [];
  private workBefore: Work = { ...this.work };
  private spanCount = 0;
  private contentBytes = 0;

  constructor(private readonly clock: Clock, private readonly keeping: Keeping = "trace") {
    this.archive = keeping === "trace" ? new PacketArchive(clock) : undefined;
    this.usage = new Usage(clock, keeping === "trace");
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

  /** How many records it holds of packets, RPCs, log lines, traffic, work and corrections. */
  get recordCount(): number {
    const { archive, fates, mishaps, refusals, rpcs, lines, usage, workByTick, moves } = this;
    return (archive ? fates.count : fates.keptCount) + mishaps.size + refusals.size + rpcs.keptCount + lines.length +
      usage.traffic.length + workByTick.length + moves.correctionCount;
  }

  /** About how large the trace or the summary would be, leaving out what does not grow with time. */
  get recordedBytes(): number {
    const { archive, fates, rpcs, lines, usage, workByTick, moves } = this;
    const records = lines.length + (archive ? fates.count + rpcs.keptCount + 4 * moves.correctionCount : 0);
    return BYTES_A_RECORD * records + BYTES_A_SAMPLE * (usage.traffic.length + workByTick.length) + this.contentBytes;
  }

  log(machine: string, level: LogLevel, text: string, at?: Location): void {
    if (this.keeping === "verdict") {
      const others = this.awaitedLines.filter((line) => line.machine !== machine || !text.includes(line.text));
      if (others.length === this.awaitedLines.length) return;
      this.awaitedLines = others;
    }
    this.contentBytes += 2 * text.length;
    this.lines.push({ timeMs: this.clock.nowMs, machine, text, level, ...sourceOf(at) });
  }

  /** Says in advance what `hasLogged` will be asked. A run that wants only a verdict keeps no other lines. */
  awaitLine(machine: string, part: string): void {
    if (this.awaitedLines.some((line) => line.machine === machine && line.text === part)) return;
    this.awaitedLines.push({ machine, text: part });
  }

  hasLogged(machine: string, part: string): boolean {
    return this.lines.some((line) => line.machine === machine && line.text.includes(part));
  }

  /** Returns the event's number. */
  rpc(event: Omit<RpcEvent, "timeMs" | "file" | "line">, at?: Location): number {
    return this.rpcs.add(Object.assign(event, { timeMs: this.clock.nowMs }, sourceOf(at)));
  }

  get nextEventNumber(): number {
    return this.rpcs.count;
  }

  /** The RPC events that are still kept, from the number `first` on. Times count from the start of the set-up. */
  rpcEventsFrom(first: number): RpcEvent[] {
    return this.rpcs.from(first);
  }

  /** Notes the size of an RPC that has been written. It is counted only if the call leaves. */
  callWritten(event: number, bits: number): void {
    this.waitingCalls.set(event, bits);
  }

  /** Notes the packet in which an RPC, or its last piece, first left. */
  callLeft(event: number, packet: number): void {
    const { usage } = this;
    const call = this.rpcs.at(event)!;
    call.packet = packet;
    call.leftMs = this.clock.nowMs;
    usage.add(usage.tallyOf(call.object, `${call.name}()`, call.peer!), this.waitingCalls.get(event)!);
    this.waitingCalls.delete(event);
  }

  /** Corrects the event of an RPC whose bunch the connection would not take. */
  callRefused(event: number, rule: CallStop): void {
    const call = this.rpcs.at(event)!;
    const why: CallStop = { kind: "callNotSent", values: { peer: `${call.peer}`, rule } };
    Object.assign(call, { outcome: "dropped", detail: sentenceOf(why), why });
    this.waitingCalls.delete(event);
  }

  /** Records the work that the server did in the frame that it has just ended. */
  noteWork(): void {
    const comparisons = this.work.comparisons - this.workBefore.comparisons;
    const actorsConsidered = this.work.actorsConsidered - this.workBefore.actorsConsidered;
    if (this.archive && comparisons + actorsConsidered > 0) {
      this.workByTick.push({ timeMs: this.clock.nowMs, comparisons, actorsConsidered });
    }
    this.workBefore = { ...this.work };
  }

  get nextPacketId(): number {
    return this.fates.count;
  }

  packet(route: PacketRoute, bits: Bits, contents: () => readonly string[]): void {
    const { from, to, arrivalMs } = route;
    const { bytes, bitCount } = bits;
    const fate = this.spareFates.pop() ?? { sentMs: NaN, arrivalMs: NaN, hasArrived: false };
    fate.sentMs = this.clock.nowMs;
    fate.arrivalMs = arrivalMs ?? NaN;
    fate.hasArrived = false;
    const id = this.fates.add(fate);
    const total = this.routesByEnds.get(from)?.get(to) ?? this.addRoute(from, to);
    total.packets++;
    total.bits += bitCount;
    if (arrivalMs === undefined) total.lost++;
    if (this.mishaps.get(id) === "corrupted") this.corrupted.set(id, { to, contents: contents() });
    // A bunch that is sent again may have been written while labels were off.
    const spans = bits.spans?.reduce((sum, { length }) => sum + length, 0) === bitCount ? bits.spans : undefined;
    this.spanCount += bits.spans?.length ?? 0;
    this.onPacket?.(to, spans);
    if (!this.archive) return;
    this.archive.add(total, route, { bytes, bitCount, spans }, contents());
    this.contentBytes += bytes.length + 8 * contents().length;
  }

  /** Notes that the sender of packet `id` has learnt its fate from packet `by`. */
  acknowledge(id: number, delivered: boolean, by: number): void {
    this.archive?.acknowledge(id, delivered, by);
  }

  noteMishap(id: number, mishap: LinkMishap | "overtaken"): void {
    this.mishaps.set(id, mishap);
  }

  noteArrival(id: number): void {
    const packet = this.fates.at(id);
    if (packet) packet.hasArrived = true;
  }

  /** Notes that packet `id` had an update for a channel that was not open. */
  noteRefusal(id: number, channel: number): void {
    this.refusals.set(id, [...this.refusals.get(id) ?? [], channel]);
  }

  hasArrived(id: number): boolean {
    return this.fates.at(id)?.hasArrived === true;
  }

  /** Why the receiver did not, or will not, read what packet `id` has for `channel`. */
  mishapOf(id: number, channel: number): Clause | undefined {
    const kind = this.mishaps.get(id);
    if (kind && kind !== "corrupted") return { kind };
    return this.refusals.get(id)?.includes(channel) ? { kind: "beforeOpening" } : undefined;
  }

  /** The last packet to `to` that had `item` in it and a bit flipped. */
  lastCorrupted(to: string, item: string): number | undefined {
    return [...this.corrupted].findLast(([id, packet]) =>
      packet.to === to && packet.contents.includes(item) && this.mishaps.get(id) === "corrupted"
    )?.[0];
  }

  /** A packet's times, as the trace gives them. */
  timesOf(id: number): Pick<PacketRecord, "sentMs" | "arrivalMs"> {
    const { sentMs, arrivalMs } = this.fates.at(id)!;
    return { sentMs: this.relative(sentMs), arrivalMs: Number.isNaN(arrivalMs) ? undefined : this.relative(arrivalMs) };
  }

  /** The bits of all packets so far, or of those to one machine. */
  bitsSent(to?: string): number {
    return this.routes.reduce((sum, route) => sum + (to === undefined || route.to === to ? route.bits : 0), 0);
  }

  /**
   * Forgets what nothing can ask about any more, if enough has gathered. It must be called between ticks.
   * `packetsInUse` gives the ids that a reason may yet name, by looking in `placeCount` places.
   */
  tidy(packetsInUse: () => ReadonlySet<number>, placeCount: number): void {
    const { fates, rpcs } = this;
    if (fates.isWorthThinning && fates.keptCount > placeCount) {
      const inUse = packetsInUse();
      fates.thin((id, fate) => {
        const isNeeded = inUse.has(id) || this.corrupted.has(id);
        if (!isNeeded) this.spareFates.push(fate);
        return isNeeded;
      });
      for (const byPacket of [this.mishaps, this.refusals]) {
        for (const id of byPacket.keys()) if (!fates.at(id)) byPacket.delete(id);
      }
    }
    if (this.archive || !rpcs.isWorthThinning) return;
    rpcs.thin((number, event) => {
      if (this.waitingCalls.has(number)) return true;
      this.onForgottenEvent?.(event, number);
      return false;
    });
    // The totals have the trace's times, which are not known until the set-up ends.
    if (this.keeping !== "trace" && this.firstStepMs !== undefined) this.moves.addUpSettled(this.relative);
  }

  /** Drops what a live run no longer shows. After this there can be no trace. */
  forgetBefore(clockMs: number): void {
    this.archive = undefined;
    this.contentBytes = 0;
    this.moves.forgetBefore(clockMs);
    this.shots.forgetBefore(clockMs);
    for (const list of [this.lines, this.workByTick, this.usage.traffic]) {
      dropWhile<{ timeMs: number }>(list, ({ timeMs }) => timeMs < clockMs);
    }
  }

  /** Turns a time of the clock's into one of the trace's. */
  readonly relative = (ms: number): number => roundTime(ms - this.startMs);

  summary(): Summary {
    const { relative } = this;
    return {
      durationMs: relative(this.clock.nowMs),
      totalBits: this.bitsSent(),
      routes: this.routes.map((route) => ({ ...route })),
      bandwidth: this.usage.rows(),
      work: { ...this.work },
      log: this.lines.map((line) => ({ ...line, timeMs: relative(line.timeMs) })),
      characters: this.moves.correctionTotals(relative),
    };
  }

  /** The trace's packets, each made as it is asked for. */
  packets(): Generator<PacketRecord> {
    return this.archive!.records(this.relative);
  }

  /** The recorder's part of a trace, but for the packets. */
  finish(): Omit<Trace, "packets" | "properties" | "machines" | "absences" | "presences" | "classes"> {
    const { relative, clock: { schedule } } = this;
    return {
      durationMs: relative(this.clock.nowMs),
      firstTick: schedule.tickAt(this.startMs + 1e-6),
      frameRates: schedule.rates,
      totalBits: this.bitsSent(),
      log: this.lines.map((line) => ({ ...line, timeMs: relative(line.timeMs) })),
      rpcs: this.rpcs.from(0).map(({ leftMs: _, ...event }) => ({ ...event, timeMs: relative(event.timeMs) })),
      bandwidth: this.usage.rows(),
      traffic: this.usage.traffic.map((sample) => ({ ...sample, timeMs: relative(sample.timeMs) })),
      movement: { ...this.moves.finish(relative), shots: this.shots.finish(relative) },
      work: { ...this.work },
      workByTick: this.workByTick.map((entry) => ({ ...entry, timeMs: relative(entry.timeMs) })),
    };
  }

  private addRoute(from: string, to: string): Writable<RouteTotal> {
    const route = { from, to, packets: 0, lost: 0, bits: 0 };
    entryOf(this.routesByEnds, from, () => new Map<string, Writable<RouteTotal>>()).set(to, route);
    this.routes.push(route);
    return route;
  }
}
