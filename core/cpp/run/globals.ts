import type { Checker } from "../check/checker.ts";
import type { Global } from "../check/entities.ts";
import { CppError, type Location } from "../diagnostics.ts";
import type { Slots, Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";

/** Marks a static variable whose initialiser is running, so that one that reads itself is caught. */
const INITIALIZING = {};

/** Gives static variables their starting values, on each machine when it first needs one. */
export class Globals {
  private readonly initializers = new Map<Global, () => Value>();
  /** Unused ones whose initialisers failed. */
  private readonly abandoned = new Set<Global>();
  private isStarting = false;

  constructor(private readonly compiler: Compiler, private readonly checker: Checker) {}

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

  /** One may start from the value of another, or change it, so all start before any is used. */
  startAll(): void {
    if (this.isStarting) return;
    this.isStarting = true;
    try {
      for (const variable of this.checker.statics.startingOrder()) {
        if (this.checker.statics.isUsed(variable)) this.start(variable);
        else if (!this.isFromFolder(variable)) this.startUnused(variable);
        else this.checker.tentatively(() => this.startUnused(variable));
      }
    } finally {
      this.isStarting = false;
    }
  }

  /** It runs for its effects on the others. Pasted files have many that need more of the engine than RepLab has. */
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
    return this.checker.files.tree.isFromFolder(startsAt!.file);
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
