import type { Diagnostic } from "../../core/cpp/mod.ts";
import { STRINGS, wordFor } from "../strings/mod.ts";
import type { RunFailure } from "../worker/worker_client.ts";

/** The words that tell wrong C++ from unsupported C++ and from a fault at run time. */
export function diagnosticKind({ code, severity }: Diagnostic): string {
  const { findings, codes, severities } = STRINGS.problems;
  return wordFor(findings, code) ?? (severity === "error" ? wordFor(codes, code) : undefined) ?? severities[severity];
}

export function failureText(failure: RunFailure): string {
  return failure.kind === "stuck"
    ? STRINGS.problems.stuck
    : STRINGS.problems.crashed({ detail: failure.detail || STRINGS.problems.notLoaded });
}

export function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/** In C++, an `input` diagnostic is about the value in the form, whatever place it names. */
export function isInFile({ code, file }: Diagnostic, name: string): boolean {
  return file === name && (code !== "input" || isYaml(name));
}
