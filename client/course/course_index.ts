import type { Html } from "./rendered_lesson.ts";

/** What navigation knows of a lesson. */
export interface IndexedLesson {
  readonly id: string;
  readonly title: string;
  readonly chapter: string;
  readonly summary: Html;
  readonly symptoms: readonly string[];
  readonly logLines: readonly string[];
  /** The names and operators in the lesson's text, and the names that its solution brings in. */
  readonly keywords: string;
}
