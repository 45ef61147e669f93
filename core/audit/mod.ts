/** The front door of `core/audit`: a map of a project's replication, and the mistakes in it, with no scenario. */
export type * from "./audit_result.ts";
export { auditProject, streamAudit } from "./run_audit.ts";
