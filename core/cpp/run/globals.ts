/**
 * Gives static variables their starting values, on each machine when it first needs one. The user's variables all start
 * together, in the order in which C++ would initialise them.
 */
import type { Global } from "../check/entities.ts";
import { CppError, type Location } from "../diagnostics.ts";
import type { Slots, Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";

/** Marks a static variable whose initialiser is running, so that one that reads itself is caught. */
const INITIALIZING = {};

export class Globals {
  private readonly initializers = new Map<Global, () => Value>();
  /** Unused variables whose initialisers failed, and which are not tried again. */
  private readonly abandoned = new Set<Global>();
  private isStarting = false;

  constructor(private readonly compiler: Compiler) {}

  /** Forgets the variables of one program. */
  reset(): void {
    this.initializers.clear();
    this.abandoned.clear();
  }

  /** The static variables of the current machine, with `variable` initialised. */
  holding(variable: Global, at: Location): Slots {
    const { runtime } = this.compiler;
    const value = runtime.globals[variable.index];
    if (value === INITIALIZING) throw runtime.fault(`'${variable.name}' is used in its own initialiser.`, at);
    if (value !== undefined) return runtime.globals;
    if (!variable.initializer) throw runtime.fault(`'${variable.name}' is used before its declaration has run.`, at);
    if (variable.startsAt) this.startAll();
    this.start(variable);
    return runtime.globals;
  }

  /**
   * Initialises all of the user's static variables. One initialiser may read or change another variable, so all start
   * before any is used.
   */
  startAll(): void {
    if (this.isStarting) return;
    this.isStarting = true;
    const { checker } = this.compiler;
    try {
      for (const variable of checker.statics.startingOrder()) {
        if (checker.statics.isUsed(variable)) this.start(variable);
        else if (!this.isFromFolder(variable)) this.startUnused(variable);
        else checker.tentatively(() => this.startUnused(variable));
      }
    } finally {
      this.isStarting = false;
    }
  }

  /**
   * Runs an unused variable's initialiser, for its effects on others. Many need more of the engine than RepLab has,
   * which is only a warning.
   */
  private startUnused(variable: Global): void {
    const { runtime } = this.compiler;
    const { depth, site, stepsLeft } = runtime;
    if (this.abandoned.has(variable)) return;
    try {
      this.start(variable);
    } catch (error) {
      if (!(error instanceof CppError)) throw error;
      if ((error.code === "limit" || error.code === "runtime") && !this.isFromFolder(variable)) throw error;
      Object.assign(runtime, { depth, site, stepsLeft });
      this.abandoned.add(variable);
      runtime.warn(
        "skipped-declaration",
        `'${variable.name}' was not initialised. ${error.message}`,
        variable.startsAt,
      );
    }
  }

  private isFromFolder({ startsAt }: Global): boolean {
    return this.compiler.checker.files.tree.isFromFolder(startsAt!.file);
  }

  private start(variable: Global): void {
    const { globals } = this.compiler.runtime;
    if (globals[variable.index] !== undefined) return;
    let initialize = this.initializers.get(variable);
    if (!initialize) this.initializers.set(variable, initialize = this.compiler.standalone(variable.initializer!()));
    let value: Value;
    globals[variable.index] = INITIALIZING;
    try {
      value = initialize();
    } finally {
      globals[variable.index] = value;
    }
  }
}
