import { claimsAbout } from "../../../core/course/checking/lesson_proof.ts";
import type { Diagnostic } from "../../../core/cpp/mod.ts";
import { diagnosticsOf, proveLesson } from "../../lessons/check_lesson.ts";
import type { LoadedLesson } from "../../lessons/course.ts";
import { digestOf } from "../../lessons/figure_cache.ts";
import { WorkerPool } from "../../lessons/worker_pool.ts";

/** A proof waits this long and uses one core, so that the page that reloads after a save is served first. */
const DELAY_MS = 800;
const ONE_WORKER = { maxWorkers: 1 };

const keys = new WeakMap<LoadedLesson, string>();

/** Identifies what a lesson's proof depends on. Editing only the prose does not change it. */
function keyOf(loaded: LoadedLesson): string {
  if (!keys.has(loaded)) keys.set(loaded, digestOf([loaded.folder, JSON.stringify(claimsAbout(loaded))]));
  return keys.get(loaded)!;
}

/** Proves the checks of open lessons in the background, the one that was saved or opened last before the others. */
export class Proofs {
  /** By the id of the lesson: its latest proof that has ended. */
  private readonly ended = new Map<string, { readonly key: string; readonly faults: readonly Diagnostic[] }>();
  private pool = new WorkerPool(ONE_WORKER);
  /** At most one version of each lesson. The last is the one under way, or about to be. */
  private wanted: LoadedLesson[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private isRunning = false;

  constructor(private readonly onProved: (faults: readonly Diagnostic[]) => void) {}

  /** What the lesson's proof found wrong, or undefined until that proof has ended. */
  faultsOf(loaded: LoadedLesson): readonly Diagnostic[] | undefined {
    const proof = this.ended.get(loaded.lesson.id);
    return proof !== undefined && proof.key === keyOf(loaded) ? proof.faults : undefined;
  }

  begin(loaded: LoadedLesson): void {
    if (this.faultsOf(loaded) || this.wanted.some((other) => keyOf(other) === keyOf(loaded))) return;
    this.wanted = [...this.wanted.filter(({ lesson }) => lesson.id !== loaded.lesson.id), loaded];
    if (this.isRunning) {
      this.pool[Symbol.dispose]();
      this.pool = new WorkerPool(ONE_WORKER);
      this.isRunning = false;
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.proveWanted(), DELAY_MS);
  }

  private async proveWanted(): Promise<void> {
    const { pool } = this;
    this.isRunning = true;
    for (let loaded = this.wanted.at(-1); loaded !== undefined; loaded = this.wanted.at(-1)) {
      const { findings } = await proveLesson(loaded, (job) => pool.run(job));
      if (pool !== this.pool) return;
      this.wanted.pop();
      const faults = diagnosticsOf(findings);
      this.ended.set(loaded.lesson.id, { key: keyOf(loaded), faults });
      this.onProved(faults);
    }
    this.isRunning = false;
  }
}
