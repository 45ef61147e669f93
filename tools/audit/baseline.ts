/** The baseline file: the fingerprints of the findings that a team has accepted. */
import { z } from "zod";
import type { AuditDiagnostic } from "../../core/audit/mod.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { YamlFile } from "../../core/input/yaml_file.ts";

const FORMAT = 1;

const schema = z.strictObject({ format: z.literal(FORMAT), findings: z.array(z.string()) });

/** Sorted, with one finding to a line, so that it merges well. */
export function baselineText(diagnostics: readonly AuditDiagnostic[]): string {
  const findings = diagnostics.flatMap(({ fingerprint }) => fingerprint ?? []).sort();
  return `${JSON.stringify({ format: FORMAT, findings }, null, 2)}\n`;
}

/** Throws an `InputError`. JSON is YAML, whose reader gives a mistake its line. */
export function readBaseline(file: SourceFile): ReadonlySet<string> {
  return new Set(new YamlFile(file).parse(schema).findings);
}
