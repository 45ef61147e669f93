import type { JSX } from "preact";
import { STRINGS } from "../client/strings.ts";
import { lessonUrl, playgroundUrl } from "../client/urls.ts";
import { InlineProse } from "../components/prose.tsx";
import { SiteHeader } from "../components/site_header.tsx";
import { currentSite, type Site } from "../tools/site/current_site.ts";
import { inlineProse } from "../tools/site/prose.ts";
import type { PageProps, RouteHandler } from "../tools/site/route_types.ts";

export const handler: RouteHandler<Site> = { GET: () => ({ data: currentSite() }) };

export default function HomePage({ data: { base, course } }: PageProps<Site>): JSX.Element {
  const chapters = [...Map.groupBy(course.lessons, ({ chapter }) => chapter)];
  return (
    <>
      <SiteHeader base={base} />
      <main class="home">
        <h1>{STRINGS.home.heading}</h1>
        <p class="introduction">{STRINGS.home.introduction}</p>
        {chapters.map(([chapter, lessons]) => (
          <section key={chapter}>
            <h2>{chapter}</h2>
            <ol class="lesson-list">
              {lessons.map(({ id, title, summary }) => (
                <li key={id}>
                  <a href={lessonUrl(base, id)}>
                    <strong>{title}</strong>
                    <InlineProse text={inlineProse(summary)} />
                  </a>
                </li>
              ))}
            </ol>
          </section>
        ))}
        <section class="lesson-list">
          <h2>{STRINGS.home.ownCode}</h2>
          <a href={playgroundUrl(base)}>
            <strong>{STRINGS.playground.title}</strong>
            {STRINGS.playground.summary}
          </a>
        </section>
        {course.problems.length > 0 && (
          <section>
            <h2>{STRINGS.home.unreadable}</h2>
            <ul>
              {course.problems.map(({ file, line, message }, index) => <li key={index}>{file}:{line}: {message}</li>)}
            </ul>
          </section>
        )}
        <footer class="muted">{STRINGS.home.disclaimer}</footer>
      </main>
    </>
  );
}
