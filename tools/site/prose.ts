import MarkdownIt from "markdown-it";
import type { Html, RenderedLesson } from "../../client/rendered_lesson.ts";
import type { Lesson } from "../../core/course/lesson.ts";

// With raw HTML off, a lesson cannot bring markup or script into the page.
const markdown = new MarkdownIt({ html: false });

function block(text: string): Html {
  return { html: markdown.render(text) };
}

export function inlineProse(text: string): Html {
  return { html: markdown.renderInline(text) };
}

/** Renders a lesson's Markdown here, so that the browser needs no parser. */
export function renderLesson(lesson: Lesson): RenderedLesson {
  const { prediction, summary: _summary, order: _order, ...kept } = lesson;
  return {
    ...kept,
    prose: block(lesson.prose),
    takeaway: block(lesson.takeaway),
    simplified: block(lesson.simplified),
    stages: lesson.stages.map((stage) => ({ ...stage, prose: block(stage.prose), hints: stage.hints.map(block) })),
    prediction: prediction && {
      question: inlineProse(prediction.question),
      choices: prediction.choices.map(({ text, isRight }) => ({ text: inlineProse(text), isRight })),
      explanation: block(prediction.explanation),
    },
  };
}
