/**
 * The state that all running code shares: the step budget, the call depth, the current machine's static variables and
 * the assumptions so far. A fault inside the engine is reported at the call in game code that led to it.
 */
import type { FunctionEntity } from "../check/entities.ts";
import type { Notice } from "../check/ir.ts";
import { CppError, type Diagnostic, diagnostic, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { Slots, Value } from "../values.ts";

function about(name: string, { file, line }: Location): string {
  return `the assumption about ${name}, at ${file}:${line}.`;
}

export class Runtime {
  stepsLeft: number = LIMITS.steps;
  depth = 0;
  /**
   * Counts the calls of game code. If it has not changed, only engine code has run, so the host may trust what it has
   * cached.
   */
  gameCodeCalls = 0;
  /** The innermost call from game code, which is blamed for whatever goes wrong inside the engine. */
  site: Location = { file: ENGINE_FILE, line: 1, column: 1 };
  /** The static variables of the machine that is running, by `Global.index`. The host swaps them. */
  globals: Slots = [];
  /** The objects that were deleted. Absent until the first `delete`, so that most programs never pay for the check. */
  deleted: WeakSet<object> | undefined;
  /** Set while a serializer runs, where nothing may be assumed. */
  isSerializing = false;
  /** The notices that were reported, each with its places in game code. */
  readonly notices: Map<Notice, Set<Location>> = new Map();
  /** The uses of a null pointer that were let pass, and have been reported. */
  readonly nullReceivers: Set<symbol> = new Set();
  /**
   * A sentence to append to a fault's message, naming its likeliest cause since `restart`, such as the latest
   * assumption.
   */
  suspicion = "";
  /**
   * Called before each expression statement of game code, and after it with its place, so that the host can see what it
   * changed.
   */
  watchStatement: ((ended?: Location) => void) | undefined = undefined;
  /** Called as each function of game code starts, with its object. */
  watchCall: ((entity: FunctionEntity, self: Value) => void) | undefined = undefined;

  constructor(private readonly report: (warning: Diagnostic) => void = () => {}) {}

  /** Forgets one program's state. The object stays the same, because the engine's kept routines refer to it. */
  reset(report?: (warning: Diagnostic) => void): void {
    Object.assign(this, new Runtime(report));
  }

  /** Starts a new piece of work with a full budget. */
  restart(site: Location): void {
    this.stepsLeft = LIMITS.steps;
    this.depth = 0;
    this.site = site;
    this.isSerializing = false;
    this.suspicion = "";
  }

  /** `at`, or the current call from game code if `at` is inside the engine. */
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
    return new CppError("limit", message + this.assumptionBehind(message, this.blame(at)), this.blame(at));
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
    return new CppError("runtime", message + this.assumptionBehind(message, this.blame(at)), this.blame(at));
  }

  /** The error of a trap, placed in game code, now that the run has got to it. */
  refusal({ code, message, at }: CppError): CppError {
    return new CppError(code, message, this.blame(at));
  }

  /**
   * Reports `notice`, once for each place, as the run has got to code that RepLab does not know. Inside a serializer it
   * throws.
   */
  take(notice: Notice): void {
    const at = this.blame(notice.at);
    if (this.isSerializing) {
      throw new CppError("unsupported", `${notice.error.message} Nothing is assumed inside a serializer.`, at);
    }
    if (notice.severity === "warning") this.suspicion = ` This may follow from ${about(notice.name, at)}`;
    const places = this.notices.get(notice) ?? new Set();
    if (places.has(at)) return;
    this.notices.set(notice, places.add(at));
    this.report(diagnostic(notice.severity, notice.code, notice.message, at));
  }

  warn(code: string, message: string, at?: Location): void {
    this.report(diagnostic("warning", code, message, this.blame(at)));
  }

  note(code: string, message: string, at?: Location): void {
    this.report(diagnostic("note", code, message, this.blame(at)));
  }

  /** A sentence for a fault at `at`, if an assumption led to it or may have. */
  private assumptionBehind(message: string, at: Location): string {
    for (const [{ severity, name, storedIn }, places] of [...this.notices].reverse()) {
      for (const place of severity === "warning" ? places : []) {
        const isSameLine = place.file === at.file && place.line === at.line;
        if (isSameLine || message.includes(`'${storedIn}'`)) return ` This follows from ${about(name, place)}`;
      }
    }
    return this.suspicion;
  }
}
