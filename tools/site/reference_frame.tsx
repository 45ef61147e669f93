import type { ComponentChildren, JSX } from "preact";
import { referencePage, type ReferencePageName, referencePages } from "../../client/reference/pages.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { SiteHeader } from "./site_header.tsx";

interface ReferenceFrameProps {
  readonly base: string;
  readonly name: ReferencePageName;
  readonly children: ComponentChildren;
}

export function ReferenceFrame({ base, name, children }: ReferenceFrameProps): JSX.Element {
  const page = referencePage(base, name);
  return (
    <>
      <SiteHeader base={base} current="reference" />
      <main class="reference">
        <nav aria-label={STRINGS.reference.pages}>
          {referencePages(base).map(({ url, title }) => (
            <a key={url} href={url} aria-current={url === page.url ? "page" : undefined}>{title}</a>
          ))}
        </nav>
        <h1>{page.title}</h1>
        <p class="reference-summary">{page.summary}</p>
        {children}
      </main>
    </>
  );
}
