import type { JSX } from "preact";
import { AUDIT_FRAGMENT, exampleFragment, playgroundUrl } from "../../client/site/urls.ts";
import { STRINGS } from "../../client/strings/mod.ts";

/** The id of the playground's example project. */
const EXAMPLE = "Arena";

/** The home page's other way in, beside the course. */
export function AuditOffer({ base }: { base: string }): JSX.Element {
  const words = STRINGS.home.audit;
  return (
    <section class="audit-offer">
      <div>
        <h2>{words.heading}</h2>
        <p class="muted">{words.summary}</p>
        <div class="actions">
          <a class="button" href={playgroundUrl(base) + AUDIT_FRAGMENT}>{words.open} →</a>
          <a href={playgroundUrl(base) + exampleFragment(EXAMPLE)}>{words.example}</a>
        </div>
      </div>
      <img src={`${base}audit.webp`} alt={words.picture} width={480} height={189} loading="lazy" decoding="async" />
    </section>
  );
}
