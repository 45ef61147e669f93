import type { JSX } from "preact";
import type { RenderedLesson } from "../../client/rendered_lesson.ts";
import { STRINGS } from "../../client/strings.ts";
import { lessonUrl, type PageLink } from "../../client/urls.ts";
import { SiteHeader } from "../../components/site_header.tsx";
import LessonWorkbench from "../../islands/lesson_workbench.tsx";
import { currentSite } from "../../tools/site/current_site.ts";
import { renderLesson } from "../../tools/site/prose.ts";
import type { PageProps, RouteContext, RouteHandler } from "../../tools/site/route_types.ts";

interface LessonPageData {
  readonly base: string;
  readonly lesson: RenderedLesson;
  readonly next?: PageLink;
}

export function exportedParams(): RouteContext["params"][] {
  return currentSite().course.lessons.map(({ id }) => ({ id }));
}

export const handler: RouteHandler<LessonPageData> = {
  GET({ params }): { data: LessonPageData } | Response {
    const { base, course: { lessons } } = currentSite();
    const index = lessons.findIndex(({ id }) => id === params.id);
    if (index < 0) return new Response(STRINGS.site.notFound, { status: 404 });
    const links = lessons.map(({ id, title }) => ({ url: lessonUrl(base, id), title }));
    return { data: { base, lesson: renderLesson(lessons[index]), next: links[index + 1] } };
  },
};

export default function LessonPage({ data: { base, lesson, next } }: PageProps<LessonPageData>): JSX.Element {
  return (
    <>
      <SiteHeader base={base} lessonId={lesson.id} />
      <LessonWorkbench base={base} lesson={lesson} next={next} />
    </>
  );
}
