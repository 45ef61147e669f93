import { type Diagnostic, diagnostic, type Location } from "../cpp/mod.ts";

/** Mistakes in a file that a person wrote: a scenario or a part of a lesson. */
export class InputError extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"));
  }
}

export function inputError(message: string, at: Location): InputError {
  return new InputError([diagnostic("error", "input", message, at)]);
}
