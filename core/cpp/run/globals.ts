import type { Checker } from "../check/checker.ts";
import type { Global } from "../check/entities.ts";
import type { Location } from "../diagnostics.ts";
import type { Compiler } from "./compiler.ts";
import type { Slots, Value } from "./values.ts";

/** Marks a static variable whose initialiser is running, so that one that reads itself is caught. */
const INITIALIZING = {};

/** Gives static variables their starting values, on each machine when it first needs one. */
export class Globals {
  private readonly initializers = new Map<Global, () => Value>();
  private isStarting = false;

  constructor(private readonly compiler: Compiler, private readonly checker: Checker) {}

  /** The static variables of the current machine, with `variable` initialised. */
  holding(variable: Global, at: Location): Slots {
    const { runtime } = this.compiler;
    const value = runtime.globals[variable.index];
    if (value === INITIALIZING) throw runtime.fault(`'${variable.name}' is used in its own initialiser.`, at);
    if (value !== undefined) return runtime.globals;
    if (!variable.initializer) throw runtime.fault(`'${variable.name}' is used before its declaration has run.`, at);
    if (variable.startsAt && !this.isStarting) this.startAll();
    this.start(variable);
    return runtime.globals;
  }

  /** One may start from the value of another, so all start before any can be changed. */
  private startAll(): void {
    this.isStarting = true;
    try {
      for (const variable of this.checker.startingOrder()) this.start(variable);
    } finally {
      this.isStarting = false;
    }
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
