import { Fragment, type JSX } from "preact";
import type { RenderedStage } from "../../client/rendered_lesson.ts";
import { STRINGS } from "../../client/strings.ts";
import type { CheckResult } from "../../core/course/lesson.ts";
import { shortened } from "../caps.tsx";
import { classes, useRevealed } from "../pointing.ts";

const MARKS = { passed: "✓", failed: "✕", waiting: "·" } as const;

interface CheckListProps {
  readonly stages: readonly RenderedStage[];
  readonly results: readonly (readonly CheckResult[])[];
  readonly isStale: boolean;
}

/** Only the first failure gives its reason unasked, since that is the one to work on. */
export function CheckList({ stages, results, isStale }: CheckListProps): JSX.Element {
  const firstFailure = results.flat().find(({ passed }) => !passed);
  const box = useRevealed<HTMLDivElement>(".first-failure", firstFailure?.id);
  return (
    <div class={classes("check-list", isStale && "stale-checks")} ref={box}>
      {stages.map(({ title, checks }, stage) => (
        <Fragment key={stage}>
          {stages.length > 1 && <h3>{STRINGS.guide.stage({ number: stage + 1, title })}</h3>}
          <ul>
            {checks.map(({ id, title }, index) => {
              const result = results[stage]?.[index];
              const state = result === undefined ? "waiting" : result.passed ? "passed" : "failed";
              const isFirstFailure = result !== undefined && result === firstFailure;
              return (
                <li key={id} class={classes("check", state, isFirstFailure && "first-failure")}>
                  <span class="mark" role="img" aria-label={STRINGS.checks[state]}>{MARKS[state]}</span>
                  {state === "failed"
                    ? (
                      <details open={isFirstFailure}>
                        <summary>{title}</summary>
                        <p class="muted">{shortened(result.message)}</p>
                      </details>
                    )
                    : <span>{title}</span>}
                </li>
              );
            })}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}
