/**
 * The page's side of play. It paces a live run in a worker by the browser's frames, and records what the user does. When
 * play stops, the recording joins the page's experiment, and the ordinary run replays it.
 */
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Diagnostic } from "../../core/cpp/mod.ts";
import type { PlayFrame } from "../../core/play/live_run.ts";
import { MAX_PLAY_MS, MAX_TAKE_EVENTS, takesOf, withPlayed, withTakeFrom } from "../../core/play/recording.ts";
import type { Experiment, KeyBinding, NetworkChange, Take, TakeEvent } from "../../core/scenario/mod.ts";
import type { NetworkRun } from "../network/network_run.ts";
import type { TimeCursor } from "../network/time_cursor.ts";
import { SideRunner } from "../worker/side_runner.ts";
import { type RunOutcome, WorkerClient } from "../worker/worker_client.ts";
import { changesBetween, type HeldKeys, type InputChange } from "./held_keys.ts";
import { defaultKeys } from "./key_map.ts";
import type { PlayAnswer, PlayRequest } from "./play_host.ts";
import { RecentPast } from "./play_scene.ts";

/** A computer that falls further behind than this slows the game down, and does not jump. */
const LONGEST_SLICE_MS = 100;
/**
 * Replaying moves after a correction can make the worker late. Once it has been, this many frames wait their turn, which
 * evens out the next ones. A worker that is never late adds no delay.
 */
const SPARE_FRAMES = 1;
/** After an edit, the keys are looked up again once typing has paused for this long. */
const LOOK_UP_AFTER_MS = 500;
/** Room for the releases that end a take. */
const EVENTS_IN_RESERVE = 100;

type LinkChange = Pick<NetworkChange, "latencyMs" | "loss">;

/** Why play is not going on, if the user did not simply stop it. */
export type Halt =
  | { readonly kind: "paused" | "timeLimit" | "eventLimit" | "workerLost" }
  | { readonly kind: "fault"; readonly diagnostic: Diagnostic };

/** The live run that the worker has. */
interface Live {
  /** With the open take, as it was when the run was opened. */
  readonly opened: Experiment;
  /** The page's experiment that this run goes on from. Any other means that the user has changed something. */
  base: Experiment;
  /** How far the worker has been asked to go. */
  untilMs: number;
  readonly events: TakeEvent[];
  sentCount: number;
}

export class PlaySession {
  readonly status: Signal<"stopped" | "starting" | "playing"> = signal("stopped");
  readonly halt: Signal<Halt | undefined> = signal();
  readonly chosenPlayer: Signal<string | undefined> = signal();
  /** The latest moment of the live run. It stays after a stop, until the replay has caught up. */
  readonly frame: Signal<PlayFrame | undefined> = signal();
  /** The name of the pawn that was played last. */
  readonly pawn: Signal<string | undefined> = signal();
  /** What led up to `frame`. */
  past: RecentPast = new RecentPast();
  readonly held: Signal<HeldKeys> = signal(new Map());
  /** The player's link, as the worker last saw it. */
  private readonly link: Signal<PlayFrame["link"] | undefined> = signal();
  /** The same at the start of the scenario. */
  private readonly firstLink: Signal<PlayFrame["link"] | undefined> = signal();
  /** Where the sliders have been moved since play last stopped. */
  private readonly wantedLink: Signal<LinkChange> = signal({});
  private readonly bindings: Signal<string | undefined> = signal();

  readonly players: ReadonlySignal<readonly string[]> = computed(() =>
    this.run.trace.value?.machines.filter(({ name, netMode }) => netMode !== "dedicated server" && name !== "replay")
      .map(({ name }) => name) ?? ["client1"]
  );
  readonly player: ReadonlySignal<string | undefined> = computed(() => {
    const players = this.players.value;
    const recorded = takesOf(this.run.experiment.value).at(-1)?.on;
    return [this.chosenPlayer.value, recorded, this.run.playSetup.value?.on, "client1", players[0]]
      .find((name) => name !== undefined && players.includes(name));
  });
  /** Absent until the pawn's bindings are known. */
  readonly keys: ReadonlySignal<readonly KeyBinding[] | undefined> = computed(() => {
    const bindings = this.bindings.value;
    return this.run.playSetup.value?.keys ?? (bindings === undefined ? undefined : defaultKeys(JSON.parse(bindings)));
  });
  /** Where play would go on from: the cursor if it has been moved, or else the end of what has been played. */
  readonly fromMs: ReadonlySignal<number> = computed(() => {
    if (this.cursor.wantedMs.value !== undefined) return Math.ceil(this.cursor.nextStepMs());
    return Math.max(0, ...takesOf(this.run.experiment.value).map(({ untilMs }) => untilMs));
  });
  readonly hasRecording: ReadonlySignal<boolean> = computed(() => takesOf(this.run.experiment.value).length > 0);
  readonly latencyMs: ReadonlySignal<number> = computed(() => this.shownLink().latencyMs ?? 0);
  readonly loss: ReadonlySignal<number> = computed(() => this.shownLink().loss ?? 0);

  private readonly client: WorkerClient<PlayRequest, PlayAnswer>;
  private readonly writer: SideRunner<PlayRequest, PlayAnswer>;
  private live: Live | undefined;
  private isAwaiting = false;
  private animation = 0;
  private readonly unshown: PlayFrame[] = [];
  /** Real time that the live run has yet to be asked for. */
  private owedMs = 0;

  constructor(private readonly run: NetworkRun, private readonly cursor: TimeCursor) {
    this.client = new WorkerClient(() => run.createWorker(), (outcome) => batch(() => this.receive(outcome)));
    this.writer = new SideRunner(() => run.createWorker());
  }

  /** Returns the function that ends it. */
  open(): () => void {
    let delayMs = 0;
    const stopLookingUp = effect(() => {
      const [source, on] = [this.run.source.value, this.player.value];
      batch(() => this.forgetRun());
      if (!source || !on) return;
      this.ask({ playing: "open", ...source, experiment: withTakeFrom({}, on, 0) }, delayMs);
      delayMs = LOOK_UP_AFTER_MS;
    });
    const stopFollowing = effect(() => {
      const { experiment, isSettled } = this.run;
      const hasMovedOn = isSettled.value || this.cursor.wantedMs.value !== undefined ||
        experiment.value !== this.live?.base;
      if (this.status.value === "stopped" && hasMovedOn) this.frame.value = undefined;
    });
    return (): void => {
      stopLookingUp();
      stopFollowing();
      this.stop();
      this.client.stop();
      this.writer.stop();
    };
  }

  start(fromMs: number = this.fromMs.peek()): void {
    const [source, on, base] = [this.run.source.peek(), this.player.peek(), this.run.experiment.peek()];
    if (!source || !on || this.status.peek() !== "stopped") return;
    this.halt.value = fromMs >= MAX_PLAY_MS ? { kind: "timeLimit" } : undefined;
    if (this.halt.peek()) return;
    this.cursor.pause();
    if (this.live?.base === base && this.live.untilMs === fromMs) return this.pace();
    const opened = withTakeFrom(base, on, fromMs);
    this.live = { opened, base, untilMs: fromMs, events: [], sentCount: 0 };
    this.status.value = "starting";
    this.ask({ playing: "open", ...source, experiment: opened });
  }

  /** Lets go of every key, and hands the recording to the page. */
  stop(halt?: Halt): void {
    const [status, live] = [this.status.peek(), this.live];
    if (status === "stopped" || !live) return;
    cancelAnimationFrame(this.animation);
    batch(() => {
      this.show(0);
      this.setHeld(new Map());
      this.status.value = "stopped";
      this.halt.value = halt;
      this.wantedLink.value = {};
      // If the page has opened something else meanwhile, the recording is not of that.
      if (status === "starting" || this.run.experiment.peek() !== live.base) this.live = undefined;
      else this.run.experiment.value = live.base = withPlayed(live.opened, live.events, live.untilMs);
    });
  }

  /** `holder` is what presses the key, such as a finger. */
  press(holder: string, key: string): void {
    const binding = this.keys.peek()?.find((candidate) => candidate.key === key);
    if (binding && this.status.peek() !== "stopped") this.setHeld(new Map(this.held.peek()).set(holder, binding));
  }

  /** Points the player's view, level, at `yaw` degrees. */
  aim(yaw: number): void {
    if (this.status.peek() !== "playing") return;
    const { events, untilMs: atMs } = this.live!;
    events.push({ atMs, press: "Pawn.Look", value: [Math.round(yaw * 10) / 10, 0] }, { atMs, release: "Pawn.Look" });
  }

  release(holder: string): void {
    const held = new Map(this.held.peek());
    if (held.delete(holder)) this.setHeld(held);
  }

  /** Changes the network from this moment of play, or from the moment that it next goes on. */
  setNetwork(change: LinkChange): void {
    this.wantedLink.value = { ...this.wantedLink.peek(), ...change };
    if (this.status.peek() === "playing") this.recordLink(change);
  }

  /** The run with its recording, as a scenario file. It is absent if the scenario cannot be read. */
  async scenarioText(): Promise<string | undefined> {
    const source = this.run.source.peek();
    return source &&
      (await this.writer.run({ playing: "write", ...source, experiment: this.run.experiment.peek() }))?.text;
  }

  private recordLink(network: LinkChange): void {
    const live = this.live!;
    live.events.push({ atMs: live.untilMs, network, ...this.link.peek()?.isOwn && { client: this.player.peek() } });
  }

  /** While stopped, it is the network that play would go on with, as far as the page can tell. */
  private shownLink(): LinkChange {
    if (this.status.value === "playing") return { ...this.link.value, ...this.wantedLink.value };
    const experiment = this.run.experiment.value;
    const moves = takesOf(experiment).flatMap(({ events }) => events)
      .filter((event) => "network" in event).filter(({ atMs }) => atMs < this.fromMs.value)
      .sort((first, second) => first.atMs - second.atMs).map(({ network }) => network);
    return Object.assign({}, this.firstLink.value, experiment.network, ...moves, this.wantedLink.value);
  }

  private forgetRun(): void {
    this.stop();
    this.live = undefined;
    this.frame.value = undefined;
    this.halt.value = undefined;
  }

  private setHeld(held: HeldKeys): void {
    const { live } = this;
    const changes: InputChange[] = changesBetween(this.held.peek(), held);
    live?.events.push(...changes.map((change) => ({ atMs: live.untilMs, ...change })));
    this.held.value = held;
  }

  private ask(request: PlayRequest, afterMs: number = 0): void {
    this.isAwaiting = true;
    this.client.run(request, afterMs);
  }

  private receive(outcome: RunOutcome<PlayAnswer>): void {
    this.isAwaiting = false;
    const { frame, diagnostics: [diagnostic] = [] } = outcome.kind === "result" ? outcome.result : {};
    if (!frame) {
      const halt: Halt = diagnostic ? { kind: "fault", diagnostic } : { kind: "workerLost" };
      this.stop(halt);
      this.halt.value = halt;
      this.live = undefined;
      return;
    }
    // A pawn that is dead binds nothing, and its keys should not vanish meanwhile.
    if (frame.bindings.steering.length > 0 || this.status.peek() !== "playing") {
      this.bindings.value = JSON.stringify(frame.bindings);
    }
    this.pawn.value = frame.pawn ?? this.pawn.peek();
    (this.live ? this.link : this.firstLink).value = frame.link;
    if (!this.live) return;
    const isFirst = this.status.peek() === "starting";
    if (isFirst) this.past = new RecentPast();
    this.unshown.push(frame);
    if (this.status.peek() === "playing") return this.advance();
    this.show(0);
    if (isFirst) this.pace();
  }

  /** Shows the next frame that the worker has sent, and skips ahead until no more than `spare` are waiting. */
  private show(spare: number): void {
    const frames = this.unshown.splice(0, Math.max(this.unshown.length - spare, 1));
    for (const frame of frames) this.past.add(frame);
    if (frames.length > 0) this.frame.value = frames.at(-1);
  }

  private pace(): void {
    let lastMs: number | undefined;
    this.owedMs = 0;
    const onFrame = (nowMs: number): void => {
      this.animation = requestAnimationFrame(onFrame);
      this.owedMs = Math.min(this.owedMs + nowMs - (lastMs ?? nowMs), LONGEST_SLICE_MS);
      lastMs = nowMs;
      this.advance();
      this.show(SPARE_FRAMES);
    };
    if (Object.keys(this.wantedLink.peek()).length > 0) this.recordLink(this.wantedLink.peek());
    batch(() => {
      this.status.value = "playing";
      this.cursor.wantedMs.value = undefined;
    });
    this.animation = requestAnimationFrame(onFrame);
  }

  /** Asks for the time that is owed, unless the worker is still busy. Then its answer calls this again. */
  private advance(): void {
    if (this.isAwaiting || this.owedMs < 1) return;
    const live = this.live!;
    // Whole milliseconds keep the recording short, and its times exact.
    const sliceMs = Math.round(this.owedMs);
    this.owedMs -= sliceMs;
    const earlier = (live.opened.interventions!.at(-1) as Take).events;
    if (live.untilMs >= MAX_PLAY_MS) return this.stop({ kind: "timeLimit" });
    if (earlier.length + live.events.length > MAX_TAKE_EVENTS - EVENTS_IN_RESERVE) {
      return this.stop({ kind: "eventLimit" });
    }
    live.untilMs = Math.min(live.untilMs + sliceMs, MAX_PLAY_MS);
    this.ask({ playing: "advance", events: live.events.slice(live.sentCount), untilMs: live.untilMs });
    live.sentCount = live.events.length;
  }
}
