import type { JSX } from "preact";
import { currentLanguage, STRINGS } from "../client/strings/mod.ts";
import { playgroundUrl, referenceUrl } from "../client/site/urls.ts";
import { SampleBits } from "../components/course/sample_bits.tsx";
import CourseOverview from "../islands/course_overview.tsx";
import { titleIn } from "../tools/lessons/course.ts";
import { listLesson } from "../tools/site/course_index.ts";
import { currentSite, type Site } from "../tools/site/current_request.ts";
import { pageLessons, pagePaths } from "../tools/site/page_language.ts";
import type { PageProps, RouteHandler } from "../tools/site/route_types.ts";
import { SiteHeader } from "../tools/site/site_header.tsx";

export const handler: RouteHandler<Site> = { GET: () => ({ data: currentSite() }) };

export default function HomePage({ data: { base, course } }: PageProps<Site>): JSX.Element {
  const words = STRINGS.home;
  return (
    <>
      <SiteHeader base={base} current="home" />
      <main class="home">
        <div class="hero">
          <h1>{course.title ? titleIn(course, currentLanguage(), course.title) : words.heading}</h1>
          <p>{words.introduction}</p>
          <SampleBits />
        </div>
        {course.problems.length > 0 && (
          <section class="unreadable">
            <h2>{words.unreadable}</h2>
            <ul>
              {course.problems.map(({ file, line, message }, index) => <li key={index}>{file}:{line}: {message}</li>)}
            </ul>
          </section>
        )}
        <CourseOverview base={base} lessons={pageLessons().map(listLesson)} paths={pagePaths()} />
        <section>
          <h2>{words.tools}</h2>
          <div class="cards">
            <a href={playgroundUrl(base)}>
              <strong>{STRINGS.playground.title}</strong>
              {STRINGS.playground.summary}
            </a>
            <a href={referenceUrl(base)}>
              <strong>{STRINGS.reference.title}</strong>
              {words.referenceSummary}
            </a>
          </div>
        </section>
        <footer class="muted">{words.disclaimer}</footer>
      </main>
    </>
  );
}
