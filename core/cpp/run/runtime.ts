import { CppError, type Diagnostic, diagnostic, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { Slots } from "./values.ts";

/** What running code shares: its budget, its place, and the static variables of the machine it runs on. */
export class Runtime {
  stepsLeft: number = LIMITS.steps;
  depth = 0;
  /** Calls of the reader's functions so far. While it stands still, the host knows all that can have changed. */
  readerCalls = 0;
  /** The reader's innermost call into the engine, which is blamed for whatever goes wrong in there. */
  site: Location = { file: ENGINE_FILE, line: 1, column: 1 };
  globals: Slots = [];
  /** Absent until the first `delete`, so that most programs never pay for the check. */
  deleted: WeakSet<object> | undefined;

  constructor(private readonly report: (warning: Diagnostic) => void) {}

  /** Starts a new piece of work with a full budget. */
  restart(site: Location): void {
    this.stepsLeft = LIMITS.steps;
    this.depth = 0;
    this.site = site;
  }

  blame(at: Location = this.site): Location {
    return at.file === ENGINE_FILE ? this.site : at;
  }

  charge(steps: number, at?: Location): void {
    if ((this.stepsLeft -= Math.ceil(steps)) < 0) throw this.outOfSteps(at);
  }

  outOfSteps(at?: Location): CppError {
    const message = `The code ran past the step budget of ${
      LIMITS.steps / 1e6
    } million steps. Is there a loop that never ends?`;
    return new CppError("limit", message, this.blame(at));
  }

  requireRoom(count: number, bytesEach: number): void {
    if (count * bytesEach <= LIMITS.valueBytes) return;
    throw new CppError(
      "limit",
      `This asks for ${count} elements, which is over the limit of 256 MB of values.`,
      this.site,
    );
  }

  /** Charges for `count` new values. As each costs steps, the step budget bounds the total too. */
  allocate(count: number, bytesEach = 8): void {
    this.requireRoom(count, bytesEach);
    const steps = Math.ceil(count * bytesEach / 4);
    if ((this.stepsLeft -= steps) >= 0) return;
    if (steps < LIMITS.steps / 100) throw this.outOfSteps();
    const message = `Making ${count} more elements goes past the step budget, which keeps values under 256 MB.`;
    throw new CppError("limit", message, this.site);
  }

  fault(message: string, at?: Location): CppError {
    return new CppError("runtime", message, this.blame(at));
  }

  warn(code: string, message: string, at?: Location): void {
    this.report(diagnostic("warning", code, message, this.blame(at)));
  }
}
