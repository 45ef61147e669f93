/** The front door of `core/audit`: a map of a project's replication, and the mistakes in it, with no scenario. */
export type * from "./audit_result.ts";
export { isA, kindOf } from "./code/class_kinds.ts";
export { auditProject, streamAudit } from "./run_audit.ts";
