import { claimsAbout } from "../../../core/course/lesson_proof.ts";
import type { Diagnostic } from "../../../core/cpp/mod.ts";
import { proveLesson } from "../../lessons/check_lesson.ts";
import type { LoadedLesson } from "../../lessons/course.ts";
import { digestOf } from "../../lessons/figure_cache.ts";
import { WorkerPool } from "../../lessons/worker_pool.ts";

/** The page that reloads after a save has the first claim on the machine, so a proof waits, and takes one core. */
const DELAY_MS = 800;
const ONE_WORKER = { mostWorkers: 1 };

interface Proof {
  readonly key: string;
  readonly timer: ReturnType<typeof setTimeout>;
  isRunning?: boolean;
}

const keys = new WeakMap<LoadedLesson, string>();

/** Stays the same while only the prose changes. */
function keyOf(loaded: LoadedLesson): string {
  if (!keys.has(loaded)) keys.set(loaded, digestOf([loaded.folder, JSON.stringify(claimsAbout(loaded))]));
  return keys.get(loaded)!;
}

/** Proves the checks of the lesson that is being edited, in the background. A newer save takes the older one's place. */
export class Proofs {
  /** By the id of the lesson: its latest proof that has ended. */
  private readonly ended = new Map<string, { readonly key: string; readonly faults: readonly Diagnostic[] }>();
  private pool = new WorkerPool(ONE_WORKER);
  private current?: Proof;

  constructor(private readonly onProved: (faults: readonly Diagnostic[]) => void) {}

  /** Nothing until the proof has ended. */
  faultsOf(loaded: LoadedLesson): readonly Diagnostic[] | undefined {
    const proof = this.ended.get(loaded.lesson.id);
    return proof !== undefined && proof.key === keyOf(loaded) ? proof.faults : undefined;
  }

  begin(loaded: LoadedLesson): void {
    if (this.faultsOf(loaded) || this.current?.key === keyOf(loaded)) return;
    clearTimeout(this.current?.timer);
    if (this.current?.isRunning) {
      this.pool[Symbol.dispose]();
      this.pool = new WorkerPool(ONE_WORKER);
    }
    this.current = { key: keyOf(loaded), timer: setTimeout(() => this.prove(loaded), DELAY_MS) };
  }

  private async prove(loaded: LoadedLesson): Promise<void> {
    const [proof, pool] = [this.current!, this.pool];
    proof.isRunning = true;
    const { findings } = await proveLesson(loaded, (job) => pool.run(job));
    if (this.current !== proof) return;
    this.current = undefined;
    const faults = findings.flatMap((finding) => finding.faults);
    this.ended.set(loaded.lesson.id, { key: proof.key, faults });
    this.onProved(faults);
  }
}
