import { readFileSync } from "node:fs";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import {
  decodeText,
  type Diagnostic,
  didYouMean,
  exitStatus,
  type Location,
  type SourceFile,
} from "../../core/cpp/mod.ts";
import { InputError, inputError } from "../../core/input/mod.ts";
import { systemReason } from "../lessons/disk.ts";
import { describeOwnFault, exitOnOwnFaults, OWN_FAULT_STATUS } from "../own_faults.ts";
import { jsonPieces } from "./json_pieces.ts";
import { COMMAND_LINE, shownPath } from "./paths.ts";
import { OutputError, printable, printLine, printMessage, printPieces, progress } from "./terminal.ts";

export { COMMAND_LINE };

export interface Report {
  /** Printed with `--json`, together with the diagnostics. An iterator in it is printed as an array. */
  readonly json?: object;
  readonly text?: string;
  /** The last line, which follows the diagnostics. */
  readonly summary?: string;
  readonly diagnostics: readonly Diagnostic[];
  /** Further lines to print under a diagnostic. */
  readonly detailsOf?: (entry: Diagnostic) => readonly string[];
  /** Makes the exit status 1, for a failure that is in `text` but not in `diagnostics`. */
  readonly hasFailed?: boolean;
}

export interface Arguments {
  readonly positionals: readonly string[];
  option(name: string): string | undefined;
  flag(name: string): boolean;
}

/** A mistake in how a command was called. */
export function usageError(message: string): InputError {
  return inputError(message, COMMAND_LINE);
}

/** Reads a file, which diagnostics will call `name`. An error is reported at `at`, the place that named the file. */
export function readSource(path: string, name: string, at: Location = COMMAND_LINE): SourceFile {
  try {
    return { name, text: decodeText(readFileSync(path)) };
  } catch (error) {
    throw inputError(`Cannot read ${path}: ${systemReason(error)}.`, at);
  }
}

/** Runs `write`, and turns a refusal by the system into a message about `path`. */
export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw usageError(`Cannot write ${path}: ${systemReason(error)}.`);
  }
}

export function countOption(given: Arguments, name: string, min: number, max: number): number | undefined {
  const text = given.option(name);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw usageError(`--${name} must be a whole number from ${min} to ${max}, not '${text}'.`);
}

export function refusePositionals({ positionals }: Arguments): void {
  if (positionals.length > 0) throw usageError(`'${positionals[0]}' is not an option. See --help.`);
}

/** Rewrites `deno task X` as `replab X` if the user ran the installed command. */
export function asCalled(text: string): string {
  return Deno.env.get("REPLAB_INSTALLED") ? text.replaceAll("deno task ", "replab ") : text;
}

function formatDiagnostic({ file, line, column, severity, code, message }: Diagnostic): string {
  return `${file ? `${shownPath(file)}:${line}:${column}: ` : ""}${severity} [${code}]: ${message}`;
}

export function printDiagnostics(diagnostics: readonly Diagnostic[], detailsOf?: Report["detailsOf"]): void {
  for (const entry of diagnostics) {
    printMessage(printable([formatDiagnostic(entry), ...detailsOf?.(entry) ?? []].join("\n    ")));
  }
}

function parseArguments(optionNames: readonly string[], flagNames: readonly string[]): Arguments {
  const options: ParseArgsOptionsConfig = {};
  for (const name of optionNames) options[name] = { type: "string" };
  for (const name of flagNames) options[name] = { type: "boolean" };
  try {
    const { values, positionals } = parseArgs({ args: Deno.args, options, allowPositionals: true });
    return {
      positionals,
      option: (name) => values[name] as string | undefined,
      flag: (name) => values[name] === true,
    };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const unknown = /^Unknown option '([^']+)'/.exec(error.message)?.[1] ?? "";
    const advice = didYouMean(unknown, Object.keys(options).map((name) => `--${name}`));
    throw usageError(`${error.message.split(". ")[0]}.${advice} See --help.`);
  }
}

/** Reports a bug of ours after which the command can go on, such as one in a worker. It still sets the exit status. */
export function reportOwnFault(error: unknown): void {
  if (Deno.exitCode !== OWN_FAULT_STATUS) printMessage(printable(describeOwnFault(error)));
  Deno.exitCode = OWN_FAULT_STATUS;
}

function printReport({ json, text, summary, diagnostics, detailsOf }: Report): void {
  if (Deno.args.includes("--json")) return printPieces(jsonPieces({ ...json, diagnostics }));
  progress.erase();
  if (text) printLine(printable(text));
  if (text && diagnostics.length > 0) printMessage("");
  printDiagnostics(diagnostics, detailsOf);
  if (summary) printLine(summary);
}

/** Runs a command, prints its report as text or as one JSON document, and sets the exit status. */
export async function runCommand(
  usage: string,
  optionNames: readonly string[],
  run: (given: Arguments) => Report | Promise<Report>,
  flagNames: readonly string[] = ["json"],
): Promise<void> {
  exitOnOwnFaults((message) => printMessage(printable(message)));
  const reportOf = async (): Promise<Report> => {
    try {
      return await run(parseArguments(optionNames, flagNames));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { diagnostics: error.diagnostics };
    }
  };
  try {
    if (Deno.args.includes("--help") || Deno.args.includes("-h")) return printLine(asCalled(usage));
    const report = await reportOf();
    printReport(report);
    Deno.exitCode ||= exitStatus(report.diagnostics) || (report.hasFailed ? 1 : 0);
  } catch (error) {
    if (!(error instanceof OutputError)) throw error;
    printMessage(`Cannot write the output: ${error.message}.`);
    Deno.exit(2);
  }
}
