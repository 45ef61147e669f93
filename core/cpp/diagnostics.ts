/** Lines and columns count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Diagnostic extends Location {
  readonly severity: "error" | "warning" | "note";
  readonly code: string;
  readonly message: string;
}

/** `syntax` and `type` are wrong C++, `unsupported` may be valid C++, and `runtime` is a fault while running. */
export type FailureCode = "syntax" | "type" | "unsupported" | "runtime" | "limit";

/** The file of everything that the host declares. A diagnostic is moved from there to the reader's call. */
export const ENGINE_FILE = "<engine>";

export function diagnostic(severity: Diagnostic["severity"], code: string, message: string, at: Location): Diagnostic {
  return { severity, code, message, file: at.file, line: at.line, column: at.column };
}

const LONGEST_MESSAGE = 2000;

/** A mistake in the reader's code. It is thrown inside the core and returned from it as a diagnostic. */
export class CppError extends Error {
  constructor(readonly code: FailureCode, message: string, public at: Location) {
    // A message quotes names, and a name can be a megabyte long.
    super(message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}...` : message);
  }

  toDiagnostic(): Diagnostic {
    return diagnostic("error", this.code, this.message, this.at);
  }
}

/** A name that nothing declares, which may be engine code that RepLab leaves out. */
export class UnknownNameError extends CppError {}

/** Turns a caught failure into a diagnostic. Anything else is a bug of ours, and is thrown on. */
export function failureDiagnostic(error: unknown, fallback: Location): Diagnostic {
  if (error instanceof CppError) {
    if (error.at.file === ENGINE_FILE) error.at = fallback;
    return error.toDiagnostic();
  }
  // Firefox reports a full stack as an InternalError.
  if (error instanceof Error && /call stack|too much recursion/.test(error.message)) {
    return diagnostic("error", "limit", "The code nests or recurses too deeply to run.", fallback);
  }
  throw error;
}

const MOST_DIAGNOSTICS = 200;

/** Collects diagnostics, without repeats: a loop may raise the same warning a million times. */
export class DiagnosticList {
  private readonly byKey = new Map<string, Diagnostic>();

  readonly add = (entry: Diagnostic): void => {
    const key = `${entry.file}:${entry.line}:${entry.message}`;
    if (this.byKey.size < MOST_DIAGNOSTICS || entry.severity === "error") this.byKey.set(key, entry);
  };

  /** Errors first. */
  toArray(): Diagnostic[] {
    const order = ["error", "warning", "note"];
    return [...this.byKey.values()].sort((first, second) =>
      order.indexOf(first.severity) - order.indexOf(second.severity)
    );
  }
}

/** The command line's exit status: 2 if the code could not run or finish, 1 if it ran into an error, and otherwise 0. */
export function exitStatus(diagnostics: readonly Diagnostic[]): 0 | 1 | 2 {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.some(({ code }) => /^(syntax|type|unsupported|limit|input)$/.test(code))) return 2;
  return errors.length > 0 ? 1 : 0;
}
