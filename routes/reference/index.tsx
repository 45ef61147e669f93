import type { JSX } from "preact";
import { referencePages } from "../../client/reference/pages.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { currentSite } from "../../tools/site/current_request.ts";
import type { PageProps, RouteHandler } from "../../tools/site/route_types.ts";
import { SiteHeader } from "../../tools/site/site_header.tsx";

export const handler: RouteHandler<{ base: string }> = { GET: () => ({ data: { base: currentSite().base } }) };

export default function ReferenceListPage({ data: { base } }: PageProps<{ base: string }>): JSX.Element {
  return (
    <>
      <SiteHeader base={base} current="reference" />
      <main class="reference">
        <h1>{STRINGS.reference.title}</h1>
        <p class="reference-summary">{STRINGS.reference.summary}</p>
        <ul class="reference-pages">
          {referencePages(base).map(({ url, title, summary }) => (
            <li key={url}>
              <a href={url}>{title}</a>
              <p>{summary}</p>
            </li>
          ))}
        </ul>
      </main>
    </>
  );
}
