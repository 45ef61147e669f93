import type { JSX } from "preact";
import type { Html } from "../../client/course/rendered_lesson.ts";

export function Prose({ text }: { text: Html }): JSX.Element {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: text.html }} />;
}

export function InlineProse({ text }: { text: Html }): JSX.Element {
  return <span dangerouslySetInnerHTML={{ __html: text.html }} />;
}
