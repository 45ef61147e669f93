import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { nameOfPacket, packetFinder } from "../../core/net/trace/packet_names.ts";
import type { PacketRecord } from "../../core/net/trace/trace.ts";
import type { Experiment, Intervention, NetworkChange } from "../../core/scenario/mod.ts";
import { STRINGS } from "../strings/mod.ts";
import type { NetworkRun } from "./network_run.ts";
import type { TimeCursor } from "./time_cursor.ts";

type Drop = Intervention & { readonly kind: "drop" };

/** The user's actions on a run. Each is added to the experiment, and the run is then replayed. */
export class Experimenter {
  readonly isTryingLine: Signal<boolean> = signal(false);
  readonly interventions: ReadonlySignal<readonly Intervention[]> = computed(() =>
    this.run.experiment.value.interventions ?? []
  );
  readonly network: ReadonlySignal<Required<NetworkChange> | undefined> = computed(() =>
    this.run.network.value && { ...this.run.network.value, ...this.run.experiment.value.network }
  );
  readonly hasOwnNetwork: ReadonlySignal<boolean> = computed(() =>
    Object.keys(this.run.experiment.value.network ?? {}).length > 0
  );

  constructor(private readonly run: NetworkRun, private readonly cursor: TimeCursor) {}

  setNetwork(change: NetworkChange): void {
    const experiment = this.withDropsNamed();
    this.run.experiment.value = { ...experiment, network: { ...experiment.network, ...change } };
  }

  resetNetwork(): void {
    const { network: _, ...rest } = this.withDropsNamed();
    this.run.experiment.value = rest;
  }

  hasDropped(packet: PacketRecord): boolean {
    return this.interventions.value.some((intervention) => this.packetOf(intervention)?.id === packet.id);
  }

  toggleDrop(packet: PacketRecord): void {
    if (this.hasDropped(packet)) this.keep((intervention) => this.packetOf(intervention)?.id !== packet.id);
    else this.run.experiment.value = this.with({ kind: "drop", ...nameOfPacket(this.packets, packet) });
  }

  /** What a drop was meant to lose and, in the finished run, does not. It is empty for a packet of acks alone. */
  sparedBy(drop: Drop): readonly string[] | undefined {
    if (!this.run.isSettled.value) return undefined;
    const packet = this.packetOf(drop);
    const spared = drop.update?.contents.filter((item) => !packet?.contents.includes(item)) ?? [];
    return packet && spared.length === 0 ? undefined : spared;
  }

  /** The packet of the present run that an intervention drops. */
  packetOf(intervention: Intervention): PacketRecord | undefined {
    return intervention.kind === "drop" ? this.packets.find(packetFinder(intervention)) : undefined;
  }

  act(action: number): void {
    this.add({ kind: "action", atMs: this.cursor.nextStepMs(), action });
  }

  /**
   * Tries a console line in a separate run, and adds it to the experiment only if that run finishes. Otherwise returns
   * the error.
   */
  async runLine(on: string, code: string): Promise<string | undefined> {
    const line: Intervention = { kind: "console", atMs: this.cursor.nextStepMs(), on, code };
    this.isTryingLine.value = true;
    const trial = await this.run.rerun(this.with(line));
    this.isTryingLine.value = false;
    if (trial?.trace) {
      this.add(line);
      return undefined;
    }
    const problem = trial?.diagnostics.find(({ severity, code }) => severity === "error" && code !== "expectation");
    return problem?.message ?? STRINGS.experiment.lineNotRun;
  }

  /** Keeps the interventions that pass the test. */
  keep(test: (intervention: Intervention, index: number) => boolean): void {
    const { interventions = [], ...rest } = this.run.experiment.value;
    const kept = interventions.filter(test);
    this.run.experiment.value = kept.length > 0 ? { ...rest, interventions: kept } : rest;
  }

  private get packets(): readonly PacketRecord[] {
    return this.run.trace.value?.packets ?? [];
  }

  /** A link may name a dropped packet by its number alone, which would be another packet's on another network. */
  private withDropsNamed(): Experiment {
    const experiment = this.run.experiment.value;
    const interventions = experiment.interventions?.map((entry) => {
      const packet = entry.kind === "drop" && !entry.update && this.run.isSettled.value && this.packetOf(entry);
      return packet ? { ...entry, ...nameOfPacket(this.packets, packet) } : entry;
    });
    return interventions ? { ...experiment, interventions } : experiment;
  }

  private with(intervention: Intervention): Experiment {
    return { ...this.run.experiment.value, interventions: [...this.interventions.value, intervention] };
  }

  /**
   * Adds an intervention, and moves the cursor so that its effects are seen: to the new end if it was at the end, or
   * else by playing.
   */
  private add(intervention: Intervention): void {
    if (this.cursor.isAtEnd.value) this.cursor.seek(Infinity);
    else if (!this.cursor.isPlaying.value) this.cursor.play();
    this.run.experiment.value = this.with(intervention);
  }
}
