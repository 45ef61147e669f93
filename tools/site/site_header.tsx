import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";
import SiteNavigation, { type SiteNavigationProps } from "../../islands/site_navigation.tsx";
import { listLesson } from "./course_index.ts";
import { currentSite } from "./current_request.ts";
import { pageLessons, pagePaths } from "./page_language.ts";

/** For routes only: it reads the course on the server, and hands it to an island. */
export function SiteHeader(props: Pick<SiteNavigationProps, "base" | "current" | "lessonId">): JSX.Element {
  const lessons = props.current === "home" ? [] : pageLessons().map(listLesson);
  const paths = pagePaths().filter((path) => path.lessons.some((id) => id === props.lessonId));
  const hasEditor = props.lessonId !== undefined || props.current === "playground";
  return (
    <header class="site-header">
      {hasEditor && <a class="skip-link" href="#editor">{STRINGS.site.skip}</a>}
      <SiteNavigation {...props} lessons={lessons} paths={paths} languages={currentSite().course.languages} />
    </header>
  );
}
