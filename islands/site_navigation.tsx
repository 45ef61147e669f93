import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ListedLesson } from "../client/course/course_index.ts";
import { type LearningPath, pathAt } from "../client/course/learning_paths.ts";
import { lastPlaceSlot } from "../client/storage/last_place.ts";
import { STRINGS } from "../client/strings/mod.ts";
import { homeUrl, pathInAddress, placeUrl, playgroundUrl, referenceUrl } from "../client/site/urls.ts";
import { useChosenPath } from "../components/common/use_chosen_path.ts";
import { CourseMenu } from "../components/course/course_menu.tsx";
import { SettingsMenu } from "../components/site/settings_menu.tsx";

export interface SiteNavigationProps {
  readonly base: string;
  /** Empty on the home page, which lists them itself. */
  readonly lessons: readonly ListedLesson[];
  /** Those that the page's lesson is on. */
  readonly paths: readonly LearningPath[];
  readonly languages: readonly string[];
  readonly current?: "home" | "playground" | "reference";
  readonly lessonId?: string;
}

interface StepProps {
  readonly base: string;
  readonly to?: ListedLesson;
  readonly path?: string;
  readonly rel: "prev" | "next";
}

function Step({ base, to, path, rel }: StepProps): JSX.Element {
  const arrow = rel === "prev" ? "←" : "→";
  const word = rel === "prev" ? STRINGS.site.previous : STRINGS.site.next;
  if (to === undefined) return <span class="step" aria-hidden="true">{arrow}</span>;
  const label = `${word}: ${to.title}`;
  return (
    <a class="step" href={placeUrl(base, { lesson: to.id, path })} rel={rel} aria-label={label} title={label}>
      {arrow}
    </a>
  );
}

export default function SiteNavigation(
  { base, lessons, paths, languages, current, lessonId }: SiteNavigationProps,
): JSX.Element {
  const path = pathAt(paths, { lesson: lessonId ?? "", path: useChosenPath() });
  const sequence = path?.lessons.flatMap((wanted) => lessons.filter(({ id }) => id === wanted)) ?? lessons;
  const index = sequence.findIndex(({ id }) => id === lessonId);
  useEffect(() => {
    if (lessonId !== undefined) lastPlaceSlot(base).update(() => ({ lesson: lessonId, path: pathInAddress() }));
  }, []);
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
            <Step base={base} to={sequence[index - 1]} path={path?.id} rel="prev" />
            <Step base={base} to={sequence[index + 1]} path={path?.id} rel="next" />
            <span class="whereabouts">
              {path
                ? STRINGS.course.onPath({ path: path.title, number: index + 1, total: sequence.length })
                : sequence[index].chapter} / {sequence[index].title}
            </span>
          </>
        )}
        <span class="site-links">{links()}</span>
      </nav>
      <a class="open-in-tab" href="." target="_blank" onClick={aimAtThisPage}>{STRINGS.site.openInTab}</a>
      <SettingsMenu base={base} languages={languages} />
    </>
  );
}
