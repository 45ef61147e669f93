import type { JSX } from "preact";
import { homeUrl } from "../../client/site/urls.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { currentSite } from "./current_request.ts";
import { SiteHeader } from "./site_header.tsx";

/** The body of a 404, under `start` and under Fresh. */
export function NotFoundPage(): JSX.Element {
  const { base } = currentSite();
  return (
    <>
      <SiteHeader base={base} />
      <main class="reference">
        <h1>{STRINGS.site.notFound}</h1>
        <p>
          <a href={homeUrl(base)}>{STRINGS.guide.courseEnd}</a>
        </p>
      </main>
    </>
  );
}
