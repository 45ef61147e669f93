import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Correction } from "../../core/net/trace/movement.ts";
import type { PacketRecord, Trace } from "../../core/net/trace/trace.ts";
import { type Moment, tickAt } from "../../core/net/trace/trace_reading.ts";
import type { Selection } from "../bits/selection.ts";
import { findPacket, lastPacketBy, MOVE_RPCS, openingPacket, type PacketChoice } from "./packet_choice.ts";
import { actorOf, Details, type WantedDetail } from "./details.ts";
import { Experimenter } from "./experimenter.ts";
import type { NetworkRun } from "./network_run.ts";
import { TimeCursor } from "./time_cursor.ts";

/** "Why does this machine have, or lack, this?" Without a member, it is about the object itself. */
export interface Question {
  readonly machine: string;
  readonly object: string;
  readonly member?: string;
}

/** Where the user is looking in a run: the moment, the packet and the open question. The network views share it. */
export class Inspection {
  readonly trace: ReadonlySignal<Trace | undefined>;
  readonly cursor: TimeCursor;
  readonly experimenter: Experimenter;
  readonly details: Details;
  readonly question: Signal<Question | undefined> = signal();
  /** Set while a view shows members' values, which a large run has to fetch. */
  readonly showsMembers: Signal<boolean> = signal(false);
  /** The packet shown by default. It is picked once, so that an edit shows how that same packet changes. */
  private opening?: PacketChoice;
  private lastWhole?: Trace;
  readonly pickedCorrection: Signal<Correction | undefined> = signal();

  /** The correction that the user picked. After an edit, it is the one that answers the same move, if there is one. */
  readonly correction: ReadonlySignal<Correction | undefined> = computed(() => {
    const picked = this.pickedCorrection.value;
    return picked &&
      this.trace.value?.movement.corrections.find(({ actor, client, timeStamp }) =>
        actor === picked.actor && client === picked.client && timeStamp === picked.timeStamp
      );
  });

  /**
   * Whether `trace` is a finished run. Unlike `run.isSettled` it stays true during an edit, so typing redraws no view.
   */
  readonly isWhole: ReadonlySignal<boolean> = computed(() => {
    if (this.run.isSettled.value) this.lastWhole = this.trace.value;
    return this.trace.value === this.lastWhole;
  });

  readonly moment: ReadonlySignal<Moment> = computed(() => {
    const trace = this.trace.value;
    return trace ? this.details.momentAt(trace, this.cursor.timeMs.value) : { machines: [], hasMembers: true };
  });

  /** The packet on show: the one chosen, or else the last with something in it at the cursor. */
  readonly packet: ReadonlySignal<PacketRecord | undefined> = computed(() => {
    const packets = this.trace.value?.packets ?? [];
    const chosen = this.run.chosenPacket.value;
    const cursorMs = this.cursor.wantedMs.value;
    const corrected = packets[this.trace.value?.movement.corrections[0]?.movePacket ?? -1];
    const opening = this.opening ?? corrected ?? openingPacket(packets, this.isAboutRpcs);
    if (this.run.isSettled.value) this.opening = opening;
    if (chosen && chosen.cursorMs === cursorMs) return findPacket(packets, chosen.choice) ?? packets[0];
    if (cursorMs !== undefined) return lastPacketBy(packets, cursorMs, chosen?.choice ?? opening);
    return (opening && findPacket(packets, opening)) ?? openingPacket(packets, this.isAboutRpcs);
  });

  /** Whether a run is under way, and has yet to get past the moment whose packet is wanted. */
  readonly isShortOfPacket: ReadonlySignal<boolean> = computed(() => {
    if (this.isWhole.value) return false;
    const wantedMs = this.cursor.wantedMs.value ?? (this.run.chosenPacket.value?.choice ?? this.opening)?.sentMs;
    return wantedMs !== undefined && (this.trace.value?.durationMs ?? 0) <= Math.max(wantedMs, 0);
  });

  constructor(readonly run: NetworkRun, private readonly isAboutRpcs: boolean) {
    this.trace = run.trace;
    this.cursor = new TimeCursor(run.trace, run.timeMs);
    this.experimenter = new Experimenter(run, this.cursor);
    this.details = new Details(run);
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stopFetching = this.details.start(() => this.wantedDetail());
    const stopNoting = effect(() => {
      if (!this.run.isSettled.value) return;
      const isLarge = this.trace.value?.packets.some(({ spans }) => !spans);
      this.run.labelledTick.value = isLarge ? this.packet.value?.tick : undefined;
    });
    return (): void => {
      stopFetching();
      stopNoting();
      this.run.stop();
      this.cursor.pause();
    };
  }

  /** Shows a packet, and leaves the cursor where it is. */
  show({ from, to, sentMs, ordinal }: PacketRecord): void {
    this.run.chosenPacket.value = { choice: { from, to, sentMs, ordinal }, cursorMs: this.cursor.wantedMs.value };
  }

  /** Shows a packet, and the moment at which it was sent. */
  goTo(packet: PacketRecord): void {
    batch(() => {
      this.cursor.seek(packet.sentMs);
      this.show(packet);
    });
  }

  /** Goes to the moment at which a correction took effect, and selects the bits of its move or of the response. */
  pickCorrection(correction: Correction, selection: Selection, side: keyof typeof MOVE_RPCS = "move"): void {
    const packet = this.trace.value?.packets[(side === "move" ? correction.movePacket : correction.packet) ?? -1];
    batch(() => {
      this.pickedCorrection.value = correction;
      this.cursor.seek(correction.applied?.timeMs ?? correction.sentMs);
      if (!packet) return;
      this.show(packet);
      selection.clear();
      selection.pinned.value = { kind: "member", object: correction.actor, path: `${MOVE_RPCS[side]}()` };
    });
  }

  /** Asking the open question again closes it. */
  ask(question: Question): void {
    const isOpen = this.isAsked(question) && this.question.value?.machine === question.machine;
    this.question.value = isOpen ? undefined : question;
  }

  /** Whether the open question is about this row, on whichever machine. */
  isAsked({ object, member }: Omit<Question, "machine">): boolean {
    return this.question.value?.object === object && this.question.value.member === member;
  }

  private wantedDetail(): WantedDetail | undefined {
    const trace = this.trace.value;
    const packet = this.packet.value;
    const question = this.question.value;
    if (!trace || this.cursor.isPlaying.value || this.experimenter.isTryingLine.value) return undefined;
    const lacksMembers = this.showsMembers.value && !this.moment.value.hasMembers;
    return {
      ticks: [
        ...lacksMembers ? [tickAt(trace, this.cursor.timeMs.value)] : [],
        ...packet && !packet.spans ? [packet.tick] : [],
      ],
      actor: question && actorOf(question.object),
    };
  }
}
