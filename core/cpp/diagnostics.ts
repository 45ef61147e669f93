/**
 * Places in the source, diagnostics, and the errors that carry them out of the core. A mistake in game code is thrown
 * as a `CppError` and reported as a diagnostic. A full stack is reported as a limit, and any other exception is
 * RepLab's own bug.
 */

/** Lines and columns count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Whether `at` is further on than `other` in the same file. */
export function comesAfter(at: Location, other: Location): boolean {
  return at.file === other.file && (at.line - other.line || at.column - other.column) > 0;
}

export interface Diagnostic extends Location {
  readonly severity: "error" | "warning" | "note";
  readonly code: string;
  readonly message: string;
}

/** `syntax` and `type` are wrong C++, `unsupported` may be valid C++, and `runtime` is a fault while running. */
export type FailureCode = "syntax" | "type" | "unsupported" | "runtime" | "limit";

/** The file name of all engine code. A diagnostic there is moved to the call in game code that led to it. */
export const ENGINE_FILE = "<engine>";

export function diagnostic(severity: Diagnostic["severity"], code: string, message: string, at: Location): Diagnostic {
  return { severity, code, message, file: at.file, line: at.line, column: at.column };
}

const MAX_MESSAGE_LENGTH = 2000;

/**
 * A mistake in game code. It is thrown inside the core and returned from it as a diagnostic. It is an `instanceof Error`,
 * but does not run that constructor, which costs more than most checks do: the checker makes many errors that it never
 * reports.
 */
export class CppError implements Error {
  static {
    Object.setPrototypeOf(CppError.prototype, Error.prototype);
  }

  declare readonly name: string;
  readonly message: string;
  /** Further refusals that the same check met. */
  readonly others: readonly CppError[] = [];

  constructor(readonly code: FailureCode, message: string, readonly at: Location) {
    // A message quotes names, and a name can be a megabyte long.
    this.message = message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}...` : message;
  }

  /** A copy with `changes`. The original stays as it is, since it may be cached and thrown again. */
  with(changes: Partial<Pick<CppError, "at" | "message" | "others">>): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, changes);
  }

  toDiagnostic(): Diagnostic {
    return diagnostic("error", this.code, this.message, this.at);
  }
}

/** A name that nothing declares, and that the engine or a file that was not given may own. */
export class UnknownNameError extends CppError {
  unknownName = "";
  /** The classes that it was looked for in, nearest first. */
  owners: readonly string[] = [];
  /** A sentence that suggests a similar name, or nothing. */
  hint = "";
}

/** Code that is wrong by RepLab's declarations, but may be right by the engine's or the project's fuller ones. */
export class MayBeValidError extends CppError {
  constructor(message: string, at: Location, readonly doubt: string = " If the engine allows it, RepLab does not.") {
    super("type", message, at);
  }
}

/** A mismatch of types, which is certain unless one of the engine's is involved. */
export function mismatch(involvesEngine: boolean, message: string, at: Location): CppError {
  return involvesEngine ? new MayBeValidError(message, at) : new CppError("type", message, at);
}

/** The first of `errors`, carrying the rest. */
export function joinErrors([first, ...rest]: readonly CppError[]): CppError {
  const all = new Set([...first.others, ...rest.flatMap((error) => [error, ...error.others])]);
  all.delete(first);
  return first.with({ others: [...all] });
}

/** Turns a caught failure into a diagnostic. Anything else is a bug of ours, and is thrown on. */
export function failureDiagnostic(error: unknown, fallback: Location): Diagnostic {
  if (error instanceof CppError) {
    return (error.at.file === ENGINE_FILE ? error.with({ at: fallback }) : error).toDiagnostic();
  }
  // Firefox reports a full stack as an InternalError.
  if (error instanceof Error && /call stack|too much recursion/.test(error.message)) {
    return diagnostic("error", "limit", "The code nests or recurses too deeply to run.", fallback);
  }
  throw error;
}

/** Like `failureDiagnostic`, with a diagnostic for each of the error's `others` too. */
export function failureDiagnostics(error: unknown, fallback: Location): Diagnostic[] {
  return [error, ...error instanceof CppError ? error.others : []].map((each) => failureDiagnostic(each, fallback));
}

/** The most warnings or notes that are kept with one code. Errors are not capped. */
const MAX_DIAGNOSTICS = 200;

/** Collects diagnostics, without repeats: a loop may raise the same warning a million times. */
export class DiagnosticList {
  private readonly byKey = new Map<string, Diagnostic>();
  private readonly counts = new Map<string, number>();

  readonly add = (entry: Diagnostic): void => {
    const key = `${entry.file}:${entry.line}:${entry.message}`;
    const count = this.counts.get(entry.code) ?? 0;
    if (this.byKey.has(key) || (count >= MAX_DIAGNOSTICS && entry.severity !== "error")) return;
    this.byKey.set(key, entry);
    this.counts.set(entry.code, count + 1);
  };

  /** Errors first. A trap that was reached is listed as its error alone. */
  toArray(): Diagnostic[] {
    const order = ["error", "warning", "note"];
    const all = [...this.byKey.values()];
    const errors = all.filter(({ severity }) => severity === "error");
    const wasReached = (trap: Diagnostic): boolean =>
      errors.some(({ file, line, column }) => file === trap.file && line === trap.line && column === trap.column);
    return all.filter((entry) => entry.code !== "trap" || !wasReached(entry))
      .sort((first, second) => order.indexOf(first.severity) - order.indexOf(second.severity));
  }
}

const STOPPING_CODES: ReadonlySet<string> = new Set<FailureCode>(["syntax", "type", "unsupported", "limit"]);

/** Whether an error says that the code could not run or finish, as opposed to having run and gone wrong. */
export function couldNotRun(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity, code }) => severity === "error" && STOPPING_CODES.has(code));
}

/** The command line's exit status: 2 for bad input or code that could not run, 1 for any other error, or else 0. */
export function exitStatus(diagnostics: readonly Diagnostic[]): 0 | 1 | 2 {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (couldNotRun(errors) || errors.some(({ code }) => code === "input")) return 2;
  return errors.length > 0 ? 1 : 0;
}
