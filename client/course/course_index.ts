import type { Html } from "./rendered_lesson.ts";

/** What navigation knows of a lesson. Every page carries these. */
export interface ListedLesson {
  readonly id: string;
  readonly title: string;
  readonly chapter: string;
  readonly summary: Html;
}

/** What the search knows of a lesson. A page downloads these at its first search. */
export interface IndexedLesson extends ListedLesson {
  readonly symptoms: readonly string[];
  readonly logLines: readonly string[];
  /** The names and operators in the lesson's text, and the names that its solution brings in if the site shows solutions. */
  readonly keywords: string;
}
