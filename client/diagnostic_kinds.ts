import type { Diagnostic } from "../core/cpp/mod.ts";
import { STRINGS } from "./strings.ts";

/** The words that tell wrong C++ from unsupported C++ and from a fault at run time. */
export function diagnosticKind({ code, severity }: Diagnostic): string {
  return (severity === "error" ? STRINGS.problems.codes[code] : undefined) ?? STRINGS.problems.severities[severity];
}

/** An `input` diagnostic is about the value in the form, whatever place it names. */
export function isInFile({ code, file }: Diagnostic, name: string): boolean {
  return code !== "input" && file === name;
}
