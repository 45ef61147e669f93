import type { JSX } from "preact";
import { STRINGS } from "../client/strings.ts";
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
];

export default function App({ Component, params, url }: AppProps): JSX.Element {
  const { base, course } = currentSite();
  const isPlayground = url.pathname.replace(/\/?$/, "/") === playgroundUrl(base);
  const page = isPlayground ? STRINGS.playground : course.lessons.find(({ id }) => id === params.id);
  return (
    <html lang={STRINGS.language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{STRINGS.site.title(page?.title)}</title>
        <meta name="description" content={page?.summary ?? STRINGS.home.introduction} />
        <link rel="icon" href={`${base}icon.svg`} />
        {STYLE_SHEETS.map((name) => <link key={name} rel="stylesheet" href={`${base}styles/${name}.css`} />)}
      </head>
      <body>
        <Component />
      </body>
    </html>
  );
}
