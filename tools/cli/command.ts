import { readFileSync } from "node:fs";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { InputError, inputError } from "../../core/course/yaml_file.ts";
import { decodeText, type Diagnostic, exitStatus, type Location, type SourceFile } from "../../core/cpp/mod.ts";

export const COMMAND_LINE: Location = { file: "", line: 0, column: 0 };

export interface Report {
  /** Printed with `--json`, together with the diagnostics. */
  readonly json?: object;
  readonly text?: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Arguments {
  readonly positionals: readonly string[];
  option(name: string): string | undefined;
}

/** `name` is what diagnostics call the file. `at` is where it was asked for. */
export function readSource(path: string, name: string, at: Location = COMMAND_LINE): SourceFile {
  try {
    return { name, text: decodeText(readFileSync(path)) };
  } catch (error) {
    const code = error instanceof Error && "code" in error ? `${error.code}` : "";
    const reason = code === "ENOENT" ? "there is no such file" : code === "EISDIR" ? "it is a folder" : `${error}`;
    throw inputError(`Cannot read ${path}: ${reason}.`, at);
  }
}

/** Control characters in the reader's text must not reach the terminal as commands. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

function formatDiagnostic({ file, line, column, severity, code, message }: Diagnostic): string {
  return `${file ? `${file}:${line}:${column}: ` : ""}${severity} [${code}]: ${message}`;
}

function parseArguments(optionNames: readonly string[]): Arguments {
  const options: ParseArgsOptionsConfig = { json: { type: "boolean" } };
  for (const name of optionNames) options[name] = { type: "string" };
  try {
    const { values, positionals } = parseArgs({ args: Deno.args, options, allowPositionals: true });
    return { positionals, option: (name) => values[name] as string | undefined };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw inputError(`${error.message.split(". ")[0]}. See --help.`, COMMAND_LINE);
  }
}

/** Runs a command, prints its report as text or as one JSON document, and sets the exit status. */
export function runCommand(usage: string, optionNames: readonly string[], run: (given: Arguments) => Report): void {
  if (Deno.args.includes("--help") || Deno.args.includes("-h")) return console.log(usage);
  let report: Report;
  try {
    report = run(parseArguments(optionNames));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report = { diagnostics: error.diagnostics };
  }
  const { json, text, diagnostics } = report;
  if (Deno.args.includes("--json")) console.log("%s", JSON.stringify({ ...json, diagnostics }));
  else {
    if (text) console.log("%s", printable(text));
    if (diagnostics.length > 0) {
      console.error("%s", printable((text ? "\n" : "") + diagnostics.map(formatDiagnostic).join("\n")));
    }
  }
  Deno.exitCode = exitStatus(diagnostics);
}
