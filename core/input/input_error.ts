/**
 * The error for a mistake in what the user wrote outside C++: a scenario, a part of a lesson or a command's arguments.
 * It carries diagnostics, so every such mistake is reported with a place, as one in C++ is.
 */
import { type Diagnostic, diagnostic, type Location } from "../cpp/mod.ts";

export class InputError extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"));
  }
}

export function inputError(message: string, at: Location): InputError {
  return new InputError([diagnostic("error", "input", message, at)]);
}
