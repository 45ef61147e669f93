/**
 * The least that code in core/unreal needs of the `Engine`: the program, and the engine's own types by name. Each folder
 * that needs more extends this interface, so that none imports `engine.ts`.
 */
import type { CppError, Diagnostic, FunctionEntity, Program, RecordType, Runtime, Slots } from "../cpp/mod.ts";

export type LogLevel = "error" | "warning" | "log";

export interface EngineProgram {
  readonly program: Program;
  readonly runtime: Runtime;
  /** Takes warnings and notes. Errors are thrown. */
  report(entry: Diagnostic): void;
  /** Writes to the running machine's log, as `UE_LOG` does. */
  log(level: LogLevel, text: string): void;

  /** A class that a loaded module declares. */
  record(name: string): RecordType;
  /** The first overload of a method of such a class. */
  method(className: string, name: string): FunctionEntity;
  /** The slot of a field of such a class. */
  slot(className: string, name: string): number;
  isObjectClass(record: RecordType): boolean;
  /** An `FString`. */
  newString(text: string): Slots;

  /** Errors that are located at the game code that is running. */
  unsupportedHere(what: string): CppError;
  limitHere(limit: string): CppError;
}
