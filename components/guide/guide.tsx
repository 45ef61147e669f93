import { Fragment, type JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { LessonSession } from "../../client/lesson/lesson_session.ts";
import type { RenderedStage } from "../../client/course/rendered_lesson.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { homeUrl, type PageLink } from "../../client/site/urls.ts";
import type { CheckResult } from "../../core/course/format/lesson.ts";
import { classes, useRevealed } from "../common/pointing.ts";
import { Prose } from "../common/prose.tsx";
import { CheckList } from "./check_list.tsx";
import { CheckScore } from "./check_score.tsx";
import { PredictionAnswer, PredictionQuestion } from "./prediction.tsx";
import { TranslationNote } from "./translation_note.tsx";
import { MaximiseButton, Maximised } from "../layout/maximise.tsx";

const SCROLL_MARGIN_PX = 12;

/** Scrolls a link that has taken the focus out from under the pinned task. */
function uncover({ currentTarget: text, target }: JSX.TargetedFocusEvent<HTMLElement>): void {
  const task = text.querySelector(".is-due");
  if (!task || !(target instanceof HTMLAnchorElement) || task.contains(target)) return;
  const link = target.getBoundingClientRect();
  const cover = task.getBoundingClientRect();
  if (link.bottom > cover.top && link.top < cover.bottom) text.scrollTop += link.bottom - cover.top + SCROLL_MARGIN_PX;
}

function Hints({ stage, shown }: { stage: RenderedStage; shown: number }): JSX.Element {
  return (
    <>
      {stage.hints.slice(0, shown).map((hint, index) => (
        <div class="callout hint" tabIndex={-1} key={index}>
          <strong>{STRINGS.guide.hint({ number: index + 1 })}</strong>
          <Prose text={hint} />
        </div>
      ))}
    </>
  );
}

/** The lesson's text, with the prediction and then the checks pinned below it. The task that is due is always drawn in view. */
export function Guide({ session, next }: { session: LessonSession; next?: PageLink }): JSX.Element {
  const { lesson, work, prediction, isPredicting, showsSolution } = session;
  const maximised = useContext(Maximised);
  const { currentStage, isSolved } = session.progress.value;
  const { checks, areChecksStale } = session.run.value;
  const shownHints = lesson.stages.map(({ hints }, stage) =>
    Math.min(work.current.value.hints?.[stage] ?? 0, hints.length)
  );
  const hintsLeft = lesson.stages[currentStage].hints.length - shownHints[currentStage];

  // The text follows the learner's progress, but the page always opens at its title.
  const hasEdited = session.draft.hasChanged.value && !showsSolution.value;
  const box = useRevealed<HTMLElement>(
    isSolved ? ".takeaway" : ".current-stage",
    hasEdited ? `${currentStage} ${isSolved}` : undefined,
  );
  // A hint or an answer that the learner asked for gets the focus, once it has been drawn.
  const asked = useRef<string>();
  useLayoutEffect(() => {
    const drawn = asked.current && [...box.current?.querySelectorAll<HTMLElement>(asked.current) ?? []].at(-1);
    if (drawn) {
      drawn.focus({ preventScroll: true });
      drawn.scrollIntoView({ block: "nearest" });
    }
    asked.current = undefined;
  });
  // Scrolls to the answer, and so to the task below it, when the learner has just predicted. A restored answer or an
  // edit scrolls nothing.
  const wasAsking = useRef(false);
  useEffect(() => {
    const text = box.current;
    const answer = text?.querySelector(".prediction-answer");
    if (wasAsking.current && !session.draft.hasChanged.peek() && text && answer) {
      text.scrollTop += answer.getBoundingClientRect().top - text.getBoundingClientRect().top - SCROLL_MARGIN_PX;
    }
    wasAsking.current = isPredicting.peek();
  }, [isPredicting.value]);
  const showHint = (): void => {
    maximised.value = undefined;
    asked.current = `[data-stage="${currentStage}"] .hint`;
    box.current?.querySelector(`details[data-stage="${currentStage}"]`)?.setAttribute("open", "");
    work.change(() => ({ hints: shownHints.with(currentStage, shownHints[currentStage] + 1) }));
  };
  const answer = (choice: number | "skipped"): void => {
    if (choice !== "skipped") asked.current = ".prediction-answer";
    prediction.value = choice;
  };
  const showFailure = (result: CheckResult): void => {
    maximised.value = undefined;
    session.showFailure(result);
    // Where the panes are stacked, what changed is far below.
    if (result.failedAt?.file === undefined) document.getElementById("outcome")?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div class={classes("guide", isPredicting.value && "is-predicting")}>
      <div class="guide-body">
        <article id="guide" class="guide-text" ref={box} tabIndex={0} lang={lesson.language} onFocusIn={uncover}>
          <h1>{lesson.title}</h1>
          <TranslationNote lesson={lesson} base={session.base} />
          <Prose text={lesson.prose} />
          {lesson.prediction && prediction.value !== undefined && (
            <PredictionAnswer prediction={lesson.prediction} choice={prediction.value} />
          )}
          {lesson.task && (
            <div class={classes("task", !isSolved && "is-due")} tabIndex={0}>
              <Prose text={lesson.task} />
            </div>
          )}
          {lesson.afterTask && <Prose text={lesson.afterTask} />}
          {lesson.stages.map((stage, index) => {
            const isDue = index === currentStage && !isSolved;
            return (
              <Fragment key={index}>
                {stage.title !== "" && (
                  <details
                    data-stage={index}
                    class={classes("task", index === currentStage && "current-stage", isDue && "is-due")}
                    open={isDue}
                  >
                    <summary>
                      {STRINGS.guide.stage({ number: index + 1, title: stage.title })}
                      {(isSolved || index < currentStage) && " ✓"}
                    </summary>
                    <Prose text={stage.prose} />
                  </details>
                )}
                <div class="hints" data-stage={index}>
                  <Hints stage={stage} shown={shownHints[index]} />
                </div>
              </Fragment>
            );
          })}
          <details class="takeaway" open={isSolved}>
            <summary>{STRINGS.guide.takeaway}</summary>
            <Prose text={lesson.takeaway} />
          </details>
          {lesson.simplified.html.trim() !== "" && (
            <details class="simplified">
              <summary>{STRINGS.guide.simplified}</summary>
              <Prose text={lesson.simplified} />
            </details>
          )}
          {lesson.docsUrl && (
            <p>
              <a href={lesson.docsUrl} target="_blank" rel="noreferrer">{STRINGS.guide.docs} ↗</a>
            </p>
          )}
        </article>
        <MaximiseButton pane="guide" />
      </div>
      <section id="checks" class="guide-foot" aria-label={STRINGS.checks.heading}>
        {lesson.prediction && isPredicting.value
          ? <PredictionQuestion prediction={lesson.prediction} onAnswer={answer} />
          : (
            <>
              <div class="pane-bar">
                <h2>{showsSolution.value ? STRINGS.checks.ofSolution : STRINGS.checks.heading}</h2>
                <CheckScore session={session} />
                <div class="actions">
                  {isSolved
                    ? (
                      <a class="button primary" href={next?.url ?? homeUrl(session.base)} title={next?.title}>
                        {next ? STRINGS.guide.nextLesson : STRINGS.guide.courseEnd}
                      </a>
                    )
                    : lesson.stages.some(({ hints }) => hints.length > 0) && (
                      <button type="button" disabled={hintsLeft === 0} onClick={showHint}>
                        {hintsLeft > 0 ? STRINGS.guide.showHint({ left: hintsLeft }) : STRINGS.guide.noMoreHints}
                      </button>
                    )}
                </div>
                <MaximiseButton pane="checks" />
              </div>
              <CheckList
                stages={lesson.stages}
                results={checks}
                isStale={areChecksStale}
                canShowRuns={lesson.exercise.kind === "network"}
                onShow={showFailure}
              />
            </>
          )}
      </section>
    </div>
  );
}
