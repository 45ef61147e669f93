import type { Lesson, Stage } from "../../core/course/format/lesson.ts";

/** Markup that came out of the Markdown renderer. Nothing else is ever put into a page unescaped. */
export interface Html {
  readonly html: string;
}

export interface RenderedPrediction {
  readonly question: Html;
  readonly choices: readonly { readonly text: Html; readonly isRight: boolean }[];
  readonly explanation: Html;
}

export interface RenderedStage extends Omit<Stage, "prose" | "hints"> {
  readonly prose: Html;
  readonly hints: readonly Html[];
}

export interface RenderedLesson
  extends Omit<Lesson, "summary" | "order" | "prose" | "takeaway" | "simplified" | "stages" | "prediction"> {
  /** The prose up to the task, or all of it. */
  readonly prose: Html;
  /** Absent if the lesson has stages, or labels no paragraph as its task. */
  readonly task?: Html;
  readonly afterTask?: Html;
  readonly takeaway: Html;
  readonly simplified: Html;
  readonly stages: readonly RenderedStage[];
  readonly prediction?: RenderedPrediction;
}
