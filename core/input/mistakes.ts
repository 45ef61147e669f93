/**
 * Gathers the `InputError`s of steps that do not depend on each other, so that one run reports them all. Any other
 * exception is a bug of RepLab's, and passes through.
 */
import { type Diagnostic, diagnostic, type Location } from "../cpp/mod.ts";
import { InputError } from "./input_error.ts";

export class Mistakes {
  readonly found: Diagnostic[] = [];

  /** The result of `step`, or `undefined` if it threw an `InputError`, whose diagnostics are then kept. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.found.push(...error.diagnostics);
      return undefined;
    }
  }

  add(message: string, at: Location): void {
    this.found.push(diagnostic("error", "input", message, at));
  }

  toError(): InputError {
    return new InputError(this.found);
  }
}
