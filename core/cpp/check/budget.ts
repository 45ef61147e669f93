/**
 * Bounds the checker's own work: its steps, its template instances, and how deeply definitions wait for each other.
 * Code that would keep the checker busy without end gets a `limit` error instead.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import type { EngineLayer } from "./engine_layer.ts";
import type { Scope } from "./scope.ts";

export class CheckBudget {
  private stepsLeft: number = LIMITS.checkerSteps;
  private instanceCount = 0;
  private tokenCount = 0;
  private definitionDepth = 0;

  constructor(private readonly layer: EngineLayer) {}

  /** Renews the budget for new source, and adds to it in proportion to that source's length. */
  allowFor(tokenCount: number): void {
    this.tokenCount += tokenCount;
    this.stepsLeft = Math.max(this.stepsLeft, LIMITS.checkerSteps) + tokenCount * LIMITS.checkerStepsPerToken;
  }

  /** Spends `count` steps. The checker needs a budget because some code can be read in exponentially many ways. */
  step(at: Location, count = 1): void {
    if ((this.stepsLeft -= count) < 0) {
      throw new CppError("limit", "This code takes too many steps to check. Simplify it.", at);
    }
  }

  /** Counts a new template instance. A very long name also shows a template that expands without end. */
  countInstance(name: string, scope: Scope, at: Location): void {
    if (scope.isShared) this.layer.instanceCount++;
    const allowed = Math.max(LIMITS.templateInstances, Math.floor(this.tokenCount / LIMITS.tokensPerTemplateInstance));
    if (++this.instanceCount <= allowed && name.length < 2000) return;
    throw new CppError("limit", `Templates expand without end (more than ${allowed} instances).`, at);
  }

  /** Runs `define`, which may need other definitions first. */
  defining<T>(at: Location, define: () => T): T {
    if (this.definitionDepth >= LIMITS.definitionDepth) {
      const message = `Definitions depend on each other more than ${LIMITS.definitionDepth} deep. ` +
        "Does a template, or a default value, name itself without end?";
      throw new CppError("limit", message, at);
    }
    this.definitionDepth++;
    try {
      return define();
    } catch (error) {
      // A limit can strike anywhere, and leave a definition half made.
      if (!(error instanceof CppError) || error.code === "limit") this.layer.isSpoiled = true;
      throw error;
    } finally {
      this.definitionDepth--;
    }
  }
}
