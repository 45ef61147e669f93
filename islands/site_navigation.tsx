import type { JSX } from "preact";
import type { IndexedLesson } from "../client/course/course_index.ts";
import { STRINGS } from "../client/strings/mod.ts";
import { homeUrl, lessonUrl, playgroundUrl, referenceUrl } from "../client/site/urls.ts";
import { CourseMenu } from "../components/course/course_menu.tsx";
import { SettingsMenu } from "../components/site/settings_menu.tsx";

export interface SiteNavigationProps {
  readonly base: string;
  /** Empty on the home page, which lists them itself. */
  readonly lessons: readonly IndexedLesson[];
  readonly languages: readonly string[];
  readonly current?: "home" | "playground" | "reference";
  readonly lessonId?: string;
}

function Step({ base, to, rel }: { base: string; to?: IndexedLesson; rel: "prev" | "next" }): JSX.Element {
  const arrow = rel === "prev" ? "←" : "→";
  const word = rel === "prev" ? STRINGS.site.previous : STRINGS.site.next;
  if (to === undefined) return <span class="step" aria-hidden="true">{arrow}</span>;
  const label = `${word}: ${to.title}`;
  return <a class="step" href={lessonUrl(base, to.id)} rel={rel} aria-label={label} title={label}>{arrow}</a>;
}

export default function SiteNavigation(
  { base, lessons, languages, current, lessonId }: SiteNavigationProps,
): JSX.Element {
  const index = lessons.findIndex(({ id }) => id === lessonId);
  const pages = [
    { page: "playground", url: playgroundUrl(base), title: STRINGS.playground.title },
    { page: "reference", url: referenceUrl(base), title: STRINGS.reference.title },
  ];
  const links = (): JSX.Element[] =>
    pages.map(({ page, url, title }) => (
      <a key={page} href={url} aria-current={page === current ? "page" : undefined}>{title}</a>
    ));
  // Takes the address at the time of the click, since its fragment may hold a share link.
  const aimAtThisPage = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void => {
    currentTarget.href = location.pathname + location.hash;
  };
  return (
    <>
      <a class="site-name" href={homeUrl(base)}>
        <img src={`${base}icon.svg`} alt="" width="20" height="20" />
        <span>{STRINGS.site.name}</span>
      </a>
      <nav aria-label={STRINGS.site.navigation}>
        {lessons.length > 0 && <CourseMenu base={base} lessons={lessons} currentId={lessonId}>{links()}</CourseMenu>}
        {index >= 0 && (
          <>
            <Step base={base} to={lessons[index - 1]} rel="prev" />
            <Step base={base} to={lessons[index + 1]} rel="next" />
            <span class="whereabouts">{lessons[index].chapter} / {lessons[index].title}</span>
          </>
        )}
        <span class="site-links">{links()}</span>
      </nav>
      <a class="open-in-tab" href="." target="_blank" onClick={aimAtThisPage}>{STRINGS.site.openInTab}</a>
      <SettingsMenu base={base} languages={languages} />
    </>
  );
}
