import { Fragment, type JSX } from "preact";
import type { RenderedStage } from "../../client/course/rendered_lesson.ts";
import { STRINGS, timeText } from "../../client/strings/mod.ts";
import { phraseText } from "../../client/strings/wording.ts";
import type { CheckResult } from "../../core/course/format/lesson.ts";
import { CodeSentence } from "../common/code_sentence.tsx";
import { classes, useRevealed } from "../common/pointing.ts";

const MARKS = { passed: "✓", failed: "✕", waiting: "·" } as const;
const MAX_MESSAGE_CHARACTERS = 2000;

interface CheckListProps {
  readonly stages: readonly RenderedStage[];
  readonly results: readonly (readonly CheckResult[])[];
  readonly isStale: boolean;
  /** A check's scenario can be shown only on a page that has the views for one. */
  readonly canShowRuns: boolean;
  readonly onShow: (result: CheckResult) => void;
}

/** The label of the button that shows where a check failed, or nothing if there is no such place. */
function destinationOf({ failedAt }: CheckResult, canShowRuns: boolean): string | undefined {
  const words = STRINGS.checks;
  if (failedAt === undefined) return undefined;
  const { machine, timeMs, file, line } = failedAt;
  if (file !== undefined) return words.showLine({ place: `${file}:${line}` });
  if (failedAt.value !== undefined) return words.showValue;
  if (!canShowRuns) return undefined;
  if (timeMs === undefined) return words.showRun;
  const time = timeText(timeMs);
  return machine === undefined ? words.showTime({ time }) : words.showMoment({ machine, time });
}

/** Only the first failure gives its reason unasked, since that is the one to work on. */
export function CheckList({ stages, results, isStale, canShowRuns, onShow }: CheckListProps): JSX.Element {
  const firstFailure = results.flat().find(({ passed }) => !passed);
  const box = useRevealed<HTMLDivElement>(".first-failure", firstFailure?.id);
  return (
    <div
      class={classes("check-list", isStale && "stale-checks")}
      ref={box}
      tabIndex={0}
      role="group"
      aria-label={STRINGS.checks.heading}
    >
      {stages.map(({ title, checks }, stage) => (
        <Fragment key={stage}>
          {stages.length > 1 && <h3>{STRINGS.guide.stage({ number: stage + 1, title })}</h3>}
          <ul>
            {checks.map(({ id, title }, index) => {
              const result = results[stage]?.[index];
              const state = result === undefined ? "waiting" : result.passed ? "passed" : "failed";
              const isFirstFailure = result !== undefined && result === firstFailure;
              const destination = result && destinationOf(result, canShowRuns);
              return (
                <li key={id} class={classes("check", state, isFirstFailure && "first-failure")}>
                  <span class="mark" role="img" aria-label={STRINGS.checks[state]}>{MARKS[state]}</span>
                  {state === "failed"
                    ? (
                      <details open={isFirstFailure}>
                        <summary>{title}</summary>
                        <p>
                          <CodeSentence
                            text={phraseText(result.phrase ?? result.message).slice(0, MAX_MESSAGE_CHARACTERS)}
                          />
                        </p>
                        {destination && <button type="button" onClick={() => onShow(result)}>{destination}</button>}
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
