import type { JSX } from "preact";
import { diagnosticKind, failureText, isInFile } from "../../client/editor/diagnostic_kinds.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { RunFailure } from "../../client/worker/worker_client.ts";
import type { Diagnostic, Location, SourceFile } from "../../core/cpp/mod.ts";
import { CapNotice, capped, shortened } from "../common/caps.tsx";
import { CodeSentence } from "../common/code_sentence.tsx";

interface ProblemListProps {
  readonly diagnostics: readonly Diagnostic[];
  readonly failure: RunFailure | undefined;
  readonly files: readonly SourceFile[];
  /** Stands in for an empty list. */
  readonly allClear?: string;
  readonly onJump: (place: Location) => void;
}

export function ProblemList({ diagnostics, failure, files, allClear, onJump }: ProblemListProps): JSX.Element {
  return (
    <section class="problems" aria-label={STRINGS.problems.label} tabIndex={0}>
      <ul>
        {failure && (
          <li>
            <span class="badge error">{STRINGS.problems.ours}</span> {failureText(failure)}
          </li>
        )}
        {capped(diagnostics).map((diagnostic, index) => {
          const { severity, code, file, line, column, message } = diagnostic;
          const isTheirs = files.some(({ name }) => isInFile(diagnostic, name));
          const content = (
            <>
              <span class={`badge ${code === "unsupported" ? "note" : severity}`}>{diagnosticKind(diagnostic)}</span>
              {" "}
              {(isTheirs || (code !== "input" && code !== "expectation")) && (
                <span class="place">{file}:{line}:{column}</span>
              )} <CodeSentence text={shortened(message)} />
            </>
          );
          return (
            <li key={index}>
              {isTheirs
                ? <button type="button" class="plain" onClick={() => onJump(diagnostic)}>{content}</button>
                : content}
            </li>
          );
        })}
      </ul>
      {!failure && diagnostics.length === 0 && <p class="muted">{allClear ?? STRINGS.problems.none}</p>}
      <CapNotice items={diagnostics} />
    </section>
  );
}
