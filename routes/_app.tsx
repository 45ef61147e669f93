import type { JSX } from "preact";
import { referencePageAt } from "../client/reference/pages.ts";
import { currentLanguage, STRINGS, TRANSLATION_META } from "../client/strings/mod.ts";
import { PAGE_SCRIPT_PATH, playgroundUrl } from "../client/site/urls.ts";
import type { Exercise } from "../core/course/format/lesson.ts";
import { currentSite } from "../tools/site/current_request.ts";
import { pageLessons, pageTranslation, prefixes } from "../tools/site/page_language.ts";
import type { AppProps } from "../tools/site/route_types.ts";
import { CONTENT_SECURITY_POLICY, POLICY_HEADER } from "../tools/site/security_policy.ts";
import { type JoinedSheet, partsOf } from "../tools/site/style_sheets.ts";

function sheetFor(exercise: Exercise | undefined): JoinedSheet {
  if (exercise === undefined) return "styles/joined/plain.css";
  if (exercise.kind === "serializer") return "styles/joined/serializer.css";
  return exercise.panes.includes("play") ? "styles/joined/with_play.css" : "styles/joined/network.css";
}

export default function App({ Component, params, url }: AppProps): JSX.Element {
  const { base, isServedByFresh } = currentSite();
  const isPlayground = url.pathname.replace(/\/?$/, "/") === playgroundUrl(base);
  const lesson = pageLessons().find(({ id }) => id === params.id);
  const page = isPlayground ? STRINGS.playground : lesson ?? referencePageAt(base, url.pathname);
  const joined = isPlayground ? "styles/joined/all.css" : sheetFor(lesson?.exercise);
  const sheets = isServedByFresh ? partsOf(joined) : [joined];
  return (
    <html
      lang={currentLanguage()}
      data-base={base}
      data-languages={prefixes().join(" ")}
      data-offline-copy={isServedByFresh ? undefined : ""}
    >
      <head>
        <meta charset="utf-8" />
        {!isServedByFresh && <meta http-equiv={POLICY_HEADER} content={CONTENT_SECURITY_POLICY} />}
        <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
        <title>{page ? STRINGS.site.pageTitle({ page: page.title }) : STRINGS.site.title}</title>
        <meta name="description" content={page?.summary ?? STRINGS.home.introduction} />
        <meta name={TRANSLATION_META} content={JSON.stringify(pageTranslation(lesson))} />
        <link rel="icon" href={`${base}icon.svg`} />
        <script src={base + PAGE_SCRIPT_PATH}></script>
        {sheets.map((path) => <link key={path} rel="stylesheet" href={base + path} />)}
      </head>
      <body>
        <Component />
      </body>
    </html>
  );
}
