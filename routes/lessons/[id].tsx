import type { JSX } from "preact";
import type { RenderedLesson } from "../../client/course/rendered_lesson.ts";
import { currentLanguage } from "../../client/strings/mod.ts";
import { type PageLink, placeUrl } from "../../client/site/urls.ts";
import NetworkLesson from "../../islands/network_lesson.tsx";
import SerializerLesson from "../../islands/serializer_lesson.tsx";
import { currentSite } from "../../tools/site/current_request.ts";
import { pageLessons, pagePaths } from "../../tools/site/page_language.ts";
import { renderLesson } from "../../tools/site/prose.ts";
import { noSuchPage, type PageProps, type RouteContext, type RouteHandler } from "../../tools/site/route_types.ts";
import { SiteHeader } from "../../tools/site/site_header.tsx";

interface LessonPageData {
  readonly base: string;
  readonly lesson: RenderedLesson;
}

export function exportedParams(): RouteContext["params"][] {
  return currentSite().course.lessons.map(({ id }) => ({ id }));
}

export const handler: RouteHandler<LessonPageData> = {
  GET({ params }): { data: LessonPageData } | Response {
    const site = currentSite();
    const lessons = pageLessons();
    const index = lessons.findIndex(({ id }) => id === params.id);
    if (index < 0) return noSuchPage();
    return { data: { base: site.base, lesson: renderLesson(site, lessons[index], currentLanguage()) } };
  },
};

export default function LessonPage({ data: { base, lesson } }: PageProps<LessonPageData>): JSX.Element {
  const Lesson = lesson.exercise.kind === "network" ? NetworkLesson : SerializerLesson;
  const lessons = pageLessons();
  const nextAmong = (ids: readonly string[], path?: string): PageLink | undefined => {
    const next = lessons.find(({ id }) => id === ids[ids.indexOf(lesson.id) + 1]);
    return next && { url: placeUrl(base, { lesson: next.id, path }), title: next.title };
  };
  const onPaths = pagePaths().filter((path) => path.lessons.includes(lesson.id))
    .map((path) => ({ path: path.id, next: nextAmong(path.lessons, path.id) }));
  return (
    <>
      <SiteHeader base={base} lessonId={lesson.id} />
      <Lesson
        base={base}
        lesson={lesson}
        next={nextAmong(lessons.map(({ id }) => id))}
        onPaths={onPaths}
      />
    </>
  );
}
