/** The two ways for a team to accept a finding: a comment beside it, and a fingerprint in a baseline. */
import type { SourceFile } from "../cpp/mod.ts";
import type { AuditDiagnostic } from "./audit_result.ts";

/** `// replab-ignore client-write, unmarked-write: a reason`. */
const IGNORE_COMMENT = /(?:\/\/|\/\*).*?\breplab-ignore\b:?\s*([a-z\d-]+(?:\s*,\s*[a-z\d-]+)*)/i;

export class SourceLines {
  private readonly texts: ReadonlyMap<string, string>;
  private readonly lines = new Map<string, string[]>();

  constructor(files: readonly SourceFile[]) {
    this.texts = new Map(files.map(({ name, text }) => [name, text]));
  }

  at(file: string, line: number): string {
    if (!this.lines.has(file)) this.lines.set(file, this.texts.get(file)?.split(/\r\n?|\n/) ?? []);
    return this.lines.get(file)![line - 1] ?? "";
  }
}

/** Whether a comment names the finding's code: on its line, or alone above it, where a `UPROPERTY` may come between. */
export function isSilenced({ file, line, code }: AuditDiagnostic, lines: SourceLines): boolean {
  const names = (text: string): boolean =>
    IGNORE_COMMENT.exec(text)?.[1].toLowerCase().split(/\s*,\s*/).includes(code) ?? false;
  if (names(lines.at(file, line))) return true;
  for (let above = line - 1; /^\s*(\/\/|\/\*|U(PROPERTY|FUNCTION)\s*\([^;]*$)/.test(lines.at(file, above)); above--) {
    if (names(lines.at(file, above))) return true;
  }
  return false;
}

/**
 * Gives each finding a fingerprint: its code, what it is about, and the code on its line without spaces or comments. So
 * it stays the same when lines or files move. Equal ones are numbered in order.
 */
export function withFingerprints(findings: readonly AuditDiagnostic[], lines: SourceLines): AuditDiagnostic[] {
  const counts = new Map<string, number>();
  return findings.map((found) => {
    const text = lines.at(found.file, found.line).replace(/\/\/.*|\/\*.*?\*\/|\s/g, "");
    const key = [found.code, found.chain?.at(-1)?.function ?? found.class, found.member, text].filter(Boolean).join(
      " ",
    );
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return { ...found, fingerprint: count === 1 ? key : `${key} #${count}` };
  });
}
