/** An audit's diagnostics in SARIF 2.1.0, which code review tools show beside the code. */
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { AuditDiagnostic } from "../../core/audit/mod.ts";
import type { Location } from "../../core/cpp/mod.ts";

function uriOf(path: string): string {
  return isAbsolute(path)
    ? pathToFileURL(path).href
    : path.split(/[\\/]/).filter((part) => part !== ".").map(encodeURIComponent).join("/");
}

/** `pathOf` gives the path under which a file is reported, which should be relative to the repository. */
export function toSarif(
  diagnostics: readonly AuditDiagnostic[],
  isInBaseline: (entry: AuditDiagnostic) => boolean,
  pathOf: (file: string) => string,
): object {
  const locate = ({ file, line, column }: Location): object => ({
    physicalLocation: {
      artifactLocation: { uri: uriOf(pathOf(file)) },
      region: { startLine: line, startColumn: column },
    },
  });
  const toResult = (entry: AuditDiagnostic): object => {
    const { code, severity, message, effect, fix, lesson, chain = [], fingerprint } = entry;
    const steps = chain.map((link) => ({ location: { ...locate(link), message: { text: link.function } } }));
    return {
      ruleId: code,
      level: severity,
      message: { text: [message, effect, fix && `Fix: ${fix}`].filter(Boolean).join(" ") },
      locations: [locate(entry)],
      codeFlows: steps.length > 1 ? [{ threadFlows: [{ locations: steps }] }] : undefined,
      partialFingerprints: fingerprint && { "replab/v1": fingerprint },
      suppressions: isInBaseline(entry) ? [{ kind: "external", justification: "In the baseline." }] : undefined,
      properties: lesson && { lesson },
    };
  };
  const rules = [...new Set(diagnostics.map(({ code }) => code))].sort().map((id) => ({ id }));
  return {
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "RepLab", rules } }, results: diagnostics.map(toResult) }],
  };
}
