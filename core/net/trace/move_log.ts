/**
 * Joins what a character's owner and the server each report of a move into the trace's corrections and predictions.
 * It keeps a bounded number of moves and samples for each character, and a record of each correction until that is
 * added up.
 */
import type { EngineObject, MoveReport, MoveWitness } from "../../unreal/mod.ts";
import type { Clock } from "./clock.ts";
import { type CorrectionTally, emptyTally, withCorrection } from "./correction_tally.ts";
import type { Correction, MovementTrace, MoveState, Point, Prediction } from "./movement.ts";
import { dropWhile, type NumberedList } from "./numbered_list.ts";
import type { CorrectionTotal } from "./summary.ts";
import type { RpcEvent } from "./trace.ts";

/** More than a client can have unanswered, unless a game raises `MaxSavedMoveCount`. */
const MAX_MOVES_KEPT = 1024;
/** A series that reaches this many samples is thinned to half. */
const MAX_SAMPLES = 8192;
/** Later corrections are kept without their members. */
const MAX_DETAILED_CORRECTIONS = 5000;
const NO_MEMBERS: MoveState["members"] = {};

/** An RPC event as the recorder keeps it. `leftMs` is when its `packet` was sent. */
export interface KeptEvent extends RpcEvent {
  packet?: number;
  leftMs?: number;
}

/** Reads a movement component for a correction's `members`. */
export interface MemberReader {
  read(movement: EngineObject): MoveState["members"];
  /** The stock value of a setting, which `read` leaves out. */
  stockValue(name: string): string | undefined;
}

/** Time and value, over and over, with repeats left out. Thinning keeps the larger of two neighbours. */
class Series {
  readonly samples: number[] = [];

  add(timeMs: number, value: number): void {
    const { samples } = this;
    if (samples.at(-1) === value) return;
    if (samples.length === 2 * MAX_SAMPLES) {
      for (let pair = 0; pair < MAX_SAMPLES / 2; pair++) {
        const from = 4 * pair + (samples[4 * pair + 3] > samples[4 * pair + 1] ? 2 : 0);
        [samples[2 * pair], samples[2 * pair + 1]] = [samples[from], samples[from + 1]];
      }
      samples.length = MAX_SAMPLES;
    }
    samples.push(timeMs, value);
  }

  /** The last sample before `timeMs` stays, since it still holds then. */
  forgetBefore(timeMs: number): void {
    let count = 0;
    while (this.samples[count + 2] < timeMs) count += 2;
    this.samples.splice(0, count);
  }
}

interface SentMove {
  readonly state: MoveState;
  readonly event: KeptEvent;
}

interface Entry extends Omit<Correction, "packet" | "movePacket" | "applied"> {
  readonly track: Track;
  readonly moveEvent: KeptEvent;
  readonly event: KeptEvent;
  applied?: Correction["applied"];
}

/** One character under one client's control. */
interface Track {
  readonly actor: string;
  readonly client: string;
  /** By timestamp, oldest first. */
  readonly moves: Map<number, SentMove>;
  readonly errors: Series;
  readonly unacknowledged: Series;
  /** How many moves the server has checked, and how many corrections it has sent. */
  readonly counts: { moves: number; corrections: number };
  /** The corrections that are no longer kept. */
  tally: CorrectionTally;
  refused?: { readonly timeStamp: number; readonly state: MoveState };
  /** The corrections that have not yet arrived, oldest first. */
  travelling: Entry[];
  /** The corrections that await the owner's replay, and where it was before the first of them. */
  taken?: { readonly from: Point; readonly entries: Entry[] };
}

function correctionOf(entry: Entry, relative: (ms: number) => number): Correction {
  const { track: _, moveEvent, event, applied, sentMs, ...rest } = entry;
  return {
    ...rest,
    sentMs: relative(sentMs),
    movePacket: moveEvent.packet,
    packet: event.packet,
    applied: applied && { ...applied, timeMs: relative(applied.timeMs) },
  };
}

function withEntry(tally: CorrectionTally, entry: Entry, relative: (ms: number) => number): CorrectionTally {
  const { leftMs } = entry.moveEvent;
  return withCorrection(tally, correctionOf(entry, relative), leftMs === undefined ? undefined : relative(leftMs));
}

export class MoveLog implements MoveWitness {
  /** Absent in a run that wants only a verdict. */
  members: MemberReader | undefined;
  private readonly tracks: Track[] = [];
  /** By the actor's name. */
  private readonly current = new Map<string, Track>();
  private entries: Entry[] = [];
  /** In the order of their first corrections. */
  private readonly corrected = new Set<Track>();
  private correctionsSent = 0;

  /** `events` is the recorder's live list. */
  constructor(private readonly clock: Clock, private readonly events: NumberedList<KeptEvent>) {}

  /** How many corrections it holds. */
  get correctionCount(): number {
    return this.entries.length;
  }

  moveSent({ name: actor }: EngineObject, timeStamp: number, report: MoveReport, movement: EngineObject): void {
    const event = this.events.at(this.events.count - 1)!;
    const { machine: client } = event;
    let track = this.current.get(actor);
    if (track?.client !== client) {
      track = this.tracks.find((other) => other.actor === actor && other.client === client);
      if (!track) {
        track = {
          actor,
          client,
          moves: new Map(),
          errors: new Series(),
          unacknowledged: new Series(),
          counts: { moves: 0, corrections: 0 },
          tally: emptyTally(actor, client),
          travelling: [],
        };
        this.tracks.push(track);
      }
      this.current.set(actor, track);
    }
    const { moves } = track;
    moves.set(timeStamp, { state: this.stateOf(report, movement), event });
    if (moves.size > MAX_MOVES_KEPT) moves.delete(moves.keys().next().value!);
  }

  queued({ name }: EngineObject, count: number): void {
    this.current.get(name)?.unacknowledged.add(this.clock.nowMs, count);
  }

  checked({ name }: EngineObject, distance: number): void {
    const track = this.current.get(name);
    if (!track) return;
    track.counts.moves++;
    // The move's location is sent to a hundredth, so finer differences mean nothing.
    track.errors.add(this.clock.nowMs, Math.round(distance * 10) / 10);
  }

  moveRefused({ name }: EngineObject, timeStamp: number, report: MoveReport, movement: EngineObject): void {
    const track = this.current.get(name);
    if (track) track.refused = { timeStamp, state: this.stateOf(report, movement) };
  }

  correctionSent({ name }: EngineObject): void {
    const track = this.current.get(name);
    if (!track?.refused) return;
    const { actor, client, moves, refused: { timeStamp, state } } = track;
    // A corrupted or forged timestamp matches no move. The latest is then the nearest that there is.
    const move = moves.get(timeStamp) ?? [...moves.values()].at(-1)!;
    const entry: Entry = {
      actor,
      client,
      timeStamp,
      sentMs: this.clock.nowMs,
      server: this.withSettingsOf(move.state, state),
      predicted: this.withSettingsOf(state, move.state),
      moveEvent: move.event,
      event: this.events.at(this.events.count - 1)!,
      track,
    };
    this.entries.push(entry);
    this.corrected.add(track);
    this.correctionsSent++;
    track.counts.corrections++;
    if (track.travelling.push(entry) > MAX_MOVES_KEPT) track.travelling.shift();
  }

  correctionTaken({ name }: EngineObject, timeStamp: number, from: Point): void {
    const track = this.current.get(name);
    const index = track?.travelling.findLastIndex((entry) => entry.timeStamp === timeStamp) ?? -1;
    if (!track || index < 0) return;
    (track.taken ??= { from, entries: [] }).entries.push(track.travelling[index]);
    track.travelling.splice(0, index + 1);
  }

  replayed({ name }: EngineObject, replayed: number, to: Point): void {
    const track = this.current.get(name);
    if (!track?.taken) return;
    const { from, entries } = track.taken;
    for (const entry of entries) entry.applied = { timeMs: this.clock.nowMs, from, to, replayed };
    track.taken = undefined;
  }

  /** The moves checked and the corrections sent so far, for the characters that `isWanted` picks. */
  totals(isWanted: (actor: string, client: string) => boolean): Readonly<Track["counts"]> {
    return this.tracks.filter(({ actor, client }) => isWanted(actor, client)).reduce(
      (sum, { counts }) => ({ moves: sum.moves + counts.moves, corrections: sum.corrections + counts.corrections }),
      { moves: 0, corrections: 0 },
    );
  }

  /** Adds up, and forgets, the corrections that can no longer be applied. */
  addUpSettled(relative: (ms: number) => number): void {
    const open = new Set(this.tracks.map(({ taken, travelling }) => taken?.entries[0] ?? travelling[0]));
    const waiting = new Set<Track>();
    this.entries = this.entries.filter((entry) => {
      const { track } = entry;
      if (open.has(entry)) waiting.add(track);
      if (!waiting.has(track)) track.tally = withEntry(track.tally, entry, relative);
      return waiting.has(track);
    });
  }

  correctionTotals(relative: (ms: number) => number): CorrectionTotal[] {
    const kept = Map.groupBy(this.entries, ({ track }) => track);
    return [...new Set([...this.corrected, ...this.tracks])].map((track) => {
      const { last: _last, beforeLast: _beforeLast, ...total } = (kept.get(track) ?? [])
        .reduce((tally, entry) => withEntry(tally, entry, relative), track.tally);
      return total;
    });
  }

  /** Drops the corrections and samples that a live run no longer shows. */
  forgetBefore(clockMs: number): void {
    dropWhile(this.entries, ({ sentMs }) => sentMs < clockMs);
    for (const { errors, unacknowledged } of this.tracks) {
      errors.forgetBefore(clockMs);
      unacknowledged.forgetBefore(clockMs);
    }
  }

  /** `relative` turns a time of the clock's into one of the trace's. */
  corrections(relative: (ms: number) => number, appliedAfterMs?: number): Correction[] {
    const isWanted = ({ applied }: Entry): boolean =>
      appliedAfterMs === undefined || (applied !== undefined && relative(applied.timeMs) > appliedAfterMs);
    return this.entries.filter(isWanted).map((entry) => correctionOf(entry, relative));
  }

  finish(relative: (ms: number) => number): Pick<MovementTrace, "corrections" | "predictions"> {
    const timed = ({ samples }: Series): number[] => samples.map((entry, index) => index % 2 ? entry : relative(entry));
    return {
      corrections: this.corrections(relative),
      predictions: this.tracks.map(({ actor, client, errors, unacknowledged }): Prediction => ({
        actor,
        client,
        errors: timed(errors),
        unacknowledged: timed(unacknowledged),
      })),
    };
  }

  private stateOf(report: MoveReport, movement: EngineObject): MoveState {
    const reader = this.correctionsSent < MAX_DETAILED_CORRECTIONS ? this.members : undefined;
    return { ...report, members: reader?.read(movement) ?? NO_MEMBERS };
  }

  /** `state`, with the stock value of each setting that only the `other` side has changed. */
  private withSettingsOf(other: MoveState, state: MoveState): MoveState {
    const missing = Object.keys(other.members).filter((name) => !Object.hasOwn(state.members, name))
      .flatMap((name): [string, string][] => {
        const stock = this.members?.stockValue(name);
        return stock === undefined ? [] : [[name, stock]];
      });
    return missing.length === 0 ? state : { ...state, members: { ...state.members, ...Object.fromEntries(missing) } };
  }
}
