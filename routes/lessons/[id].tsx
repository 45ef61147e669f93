import type { JSX } from "preact";
import type { RenderedLesson } from "../../client/course/rendered_lesson.ts";
import { currentLanguage } from "../../client/strings/mod.ts";
import { lessonUrl } from "../../client/site/urls.ts";
import NetworkLesson from "../../islands/network_lesson.tsx";
import SerializerLesson from "../../islands/serializer_lesson.tsx";
import { currentSite } from "../../tools/site/current_request.ts";
import { pageLessons } from "../../tools/site/page_language.ts";
import { renderLesson } from "../../tools/site/prose.ts";
import { noSuchPage, type PageProps, type RouteContext, type RouteHandler } from "../../tools/site/route_types.ts";
import { SiteHeader } from "../../tools/site/site_header.tsx";

interface LessonPageData {
  readonly base: string;
  readonly lesson: RenderedLesson;
  readonly next?: Pick<RenderedLesson, "id" | "title">;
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
    const next = lessons.map(({ id, title }) => ({ id, title })).at(index + 1);
    return { data: { base: site.base, lesson: renderLesson(site, lessons[index], currentLanguage()), next } };
  },
};

export default function LessonPage({ data: { base, lesson, next } }: PageProps<LessonPageData>): JSX.Element {
  const Lesson = lesson.exercise.kind === "network" ? NetworkLesson : SerializerLesson;
  return (
    <>
      <SiteHeader base={base} lessonId={lesson.id} />
      <Lesson
        base={base}
        lesson={lesson}
        next={next && { url: lessonUrl(base, next.id), title: next.title }}
      />
    </>
  );
}
