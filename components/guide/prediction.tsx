import type { JSX } from "preact";
import type { RenderedPrediction } from "../../client/course/rendered_lesson.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { InlineProse, Prose } from "../common/prose.tsx";

interface QuestionProps {
  readonly prediction: RenderedPrediction;
  readonly onAnswer: (choice: number | "skipped") => void;
}

export function PredictionQuestion({ prediction, onAnswer }: QuestionProps): JSX.Element {
  return (
    <>
      <div class="pane-bar">
        <h2>{STRINGS.prediction.heading}</h2>
        <button type="button" onClick={() => onAnswer("skipped")}>{STRINGS.prediction.skip}</button>
      </div>
      <div class="prediction">
        <p>
          <InlineProse text={prediction.question} />
        </p>
        {prediction.choices.map(({ text }, index) => (
          <button key={index} type="button" onClick={() => onAnswer(index)}>
            <InlineProse text={text} />
          </button>
        ))}
      </div>
    </>
  );
}

interface AnswerProps {
  readonly prediction: RenderedPrediction;
  readonly choice: number | "skipped";
}

export function PredictionAnswer({ prediction, choice }: AnswerProps): JSX.Element {
  const words = STRINGS.prediction;
  const verdict = choice === "skipped" ? words.answer : prediction.choices[choice].isRight ? words.right : words.wrong;
  return (
    <div class="callout prediction-answer" tabIndex={-1}>
      <p class="muted">
        <InlineProse text={prediction.question} />
      </p>
      <p>
        <strong>{verdict}</strong>{" "}
        {prediction.choices.map(({ text, isRight }, index) => isRight && <InlineProse key={index} text={text} />)}
      </p>
      <Prose text={prediction.explanation} />
    </div>
  );
}
