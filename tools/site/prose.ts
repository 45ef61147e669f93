import type { Html, RenderedLesson } from "../../client/course/rendered_lesson.ts";
import { homeUrl } from "../../client/site/urls.ts";
import { figureText, fillFigures } from "../../core/course/format/lesson_figures.ts";
import { proseOf } from "../../core/course/format/lesson_text.ts";
import { DEFAULT_LANGUAGE, type Lesson } from "../../core/course/format/lesson.ts";
import { Mistakes } from "../../core/input/mod.ts";
import type { LoadedLesson } from "../lessons/course.ts";
import { figuresOf, knownResult, withFigures } from "../lessons/figure_cache.ts";
import { resolveLink } from "../lessons/links.ts";
import { Prose, type Relink, splitAtTask } from "../lessons/markdown.ts";
import type { Site } from "./current_request.ts";

export function inlineProse(text: string): Html {
  return { html: new Prose().inline(text) };
}

function relinker({ base, course }: Site, loaded: LoadedLesson, pageLanguage: string | undefined): Relink {
  return (link) => {
    const target = resolveLink(link, loaded, course);
    if (target.kind === "external") return link.href;
    if (target.kind === "page") return homeUrl(base, pageLanguage) + target.path;
    if (target.kind !== "file") return undefined;
    return `${base}lessons/${loaded.lesson.id}/${target.path.split("/").map(encodeURIComponent).join("/")}`;
  };
}

/**
 * Matches a tag, or a figure with no value yet. The figure's name is between two private-use characters, which Markdown
 * leaves alone.
 */
const GAP = /<[^>]*>|\uE000([^\uE001]*)\uE001/g;

/**
 * Fills in only the figures that are already measured. The page fills the gaps later, so rendering runs no lesson's
 * code.
 */
function withGaps(lesson: Lesson, loaded: LoadedLesson): Lesson {
  return fillFigures(lesson, figuresOf(lesson, loaded), (figure) => {
    const text = new Mistakes().attempt(() => figureText(figure, knownResult(loaded, figure)));
    return text ?? `\uE000${figure.answer}.${figure.name}\uE001`;
  });
}

function markGaps(html: string): Html {
  return { html: html.replace(GAP, (tag, name?: string) => name ? `<span data-figure="${name}">…</span>` : tag) };
}

/** Renders a lesson's Markdown here, so that the browser needs no parser. Links stay in the language of the page. */
export function renderLesson(site: Site, written: Lesson, pageLanguage?: string): RenderedLesson {
  const loaded = site.course.parsed.find(({ lesson }) => lesson.id === written.id);
  const lesson = loaded ? (site.isLive ? withGaps : withFigures)(written, loaded) : written;
  const prose = new Prose(proseOf(lesson), loaded && relinker(site, loaded, pageLanguage));
  const block = (text: string): Html => markGaps(prose.block(text));
  const inline = (text: string): Html => markGaps(prose.inline(text));
  const { prediction, summary: _summary, order: _order, ...kept } = lesson;
  // Where there are stages, each is a task.
  const [opening, task, afterTask] = lesson.stages[0].title === ""
    ? splitAtTask(lesson.prose, lesson.language !== DEFAULT_LANGUAGE)
    : [lesson.prose, "", ""];
  return {
    ...kept,
    solution: site.hidesSolutions ? [] : lesson.solution,
    prose: block(opening),
    task: task ? block(task) : undefined,
    afterTask: afterTask ? block(afterTask) : undefined,
    takeaway: block(lesson.takeaway),
    simplified: block(lesson.simplified),
    stages: lesson.stages.map((stage) => ({ ...stage, prose: block(stage.prose), hints: stage.hints.map(block) })),
    prediction: prediction && {
      question: inline(prediction.question),
      choices: prediction.choices.map(({ text, isRight }) => ({ text: inline(text), isRight })),
      explanation: block(prediction.explanation),
    },
  };
}
