import type { Diagnostic } from "../../../core/cpp/mod.ts";
import { proveLesson } from "../../lessons/check_lesson.ts";
import type { LoadedLesson } from "../../lessons/course.ts";
import { WorkerPool } from "../../lessons/worker_pool.ts";

/** The page that reloads after a save has the first claim on the machine. */
const DELAY_MS = 800;

/** Proves the checks of the lesson that is being edited, in the background. A newer save takes the older one's place. */
export class Proofs {
  private readonly faults = new WeakMap<LoadedLesson, readonly Diagnostic[]>();
  private pool = new WorkerPool();
  private current?: {
    readonly loaded: LoadedLesson;
    readonly timer: ReturnType<typeof setTimeout>;
    isRunning?: boolean;
  };

  constructor(private readonly onProved: (faults: readonly Diagnostic[]) => void) {}

  /** None until the proof has ended. */
  faultsOf(loaded: LoadedLesson): readonly Diagnostic[] {
    return this.faults.get(loaded) ?? [];
  }

  begin(loaded: LoadedLesson): void {
    if (this.faults.has(loaded) || this.current?.loaded === loaded) return;
    clearTimeout(this.current?.timer);
    if (this.current?.isRunning) {
      this.pool[Symbol.dispose]();
      this.pool = new WorkerPool();
    }
    this.current = { loaded, timer: setTimeout(() => this.prove(), DELAY_MS) };
  }

  private async prove(): Promise<void> {
    const [proof, pool] = [this.current!, this.pool];
    proof.isRunning = true;
    const { findings } = await proveLesson(proof.loaded, (job) => pool.run(job));
    if (this.current !== proof) return;
    this.current = undefined;
    this.faults.set(proof.loaded, findings.flatMap(({ faults }) => faults));
    this.onProved(this.faultsOf(proof.loaded));
  }
}
