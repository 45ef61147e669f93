/** Which of the audit's findings a run may show. It imports only types, so a page can load it without the interpreter. */
import type { AuditDiagnostic } from "../audit/mod.ts";

const SHOWABLE_CODES = [
  "unregistered-property",
  "missing-super",
  "never-replicated",
  "client-write",
  "multicast-from-client",
  "server-only-on-client",
  "reliable-in-tick",
  "unchecked-argument",
  "validate-unused",
  "null-in-notify",
  "write-then-destroy",
  "unmarked-write",
] as const;
export type ShowableCode = typeof SHOWABLE_CODES[number];

/** Whether `writeFindingScenario` is worth trying. It still gives nothing if its trial run does not show the finding. */
export function canShowFinding({ severity, code, class: className }: AuditDiagnostic): boolean {
  return severity === "warning" && className !== undefined && SHOWABLE_CODES.some((showable) => showable === code);
}
