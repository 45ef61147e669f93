import type { Diagnostic } from "../../core/cpp/mod.ts";
import { STRINGS, wordFor } from "../strings/mod.ts";
import type { RunFailure } from "../worker/worker_client.ts";

/** The label of a diagnostic, which tells wrong C++ from unsupported C++ and from a fault at run time. */
export function diagnosticKind({ code, severity }: Diagnostic): string {
  const { findings, auditFindings, codes, severities } = STRINGS.problems;
  return wordFor(findings, code) ?? wordFor(auditFindings, code) ??
    (severity === "error" ? wordFor(codes, code) : undefined) ?? severities[severity];
}

export function failureText(failure: RunFailure): string {
  return failure.kind === "stuck"
    ? STRINGS.problems.stuck
    : STRINGS.problems.crashed({ detail: failure.detail || STRINGS.problems.notLoaded });
}

export function isYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

/**
 * Whether a diagnostic belongs to a file. An `input` diagnostic at a C++ line does not: it is about the value in the
 * form.
 */
export function isInFile({ code, file }: Diagnostic, name: string): boolean {
  return file === name && (code !== "input" || isYaml(name));
}
