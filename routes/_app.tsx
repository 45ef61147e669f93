import type { JSX } from "preact";
import { referencePageAt } from "../client/reference/pages.ts";
import { currentLanguage, currentTranslation, STRINGS, TRANSLATION_META } from "../client/strings.ts";
import { playgroundUrl } from "../client/urls.ts";
import { currentSite } from "../tools/site/current_site.ts";
import type { AppProps } from "../tools/site/route_types.ts";

const STYLE_SHEETS = [
  "base",
  "home",
  "workbench",
  "guide",
  "editor",
  "bits",
  "values",
  "network",
  "reports",
  "playground",
  "reference",
];

export default function App({ Component, params, url }: AppProps): JSX.Element {
  const { base, course } = currentSite();
  const isPlayground = url.pathname.replace(/\/?$/, "/") === playgroundUrl(base);
  const lesson = course.lessons.find(({ id }) => id === params.id);
  const page = isPlayground ? STRINGS.playground : lesson ?? referencePageAt(base, url.pathname);
  return (
    <html lang={currentLanguage()}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{page ? STRINGS.site.pageTitle({ page: page.title }) : STRINGS.site.title}</title>
        <meta name="description" content={page?.summary ?? STRINGS.home.introduction} />
        <meta name={TRANSLATION_META} content={JSON.stringify(currentTranslation())} />
        <link rel="icon" href={`${base}icon.svg`} />
        {STYLE_SHEETS.map((name) => <link key={name} rel="stylesheet" href={`${base}styles/${name}.css`} />)}
      </head>
      <body>
        <Component />
      </body>
    </html>
  );
}
