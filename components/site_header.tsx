import type { ComponentChildren, JSX } from "preact";
import { STRINGS } from "../client/strings.ts";
import { playgroundUrl } from "../client/urls.ts";

interface SiteHeaderProps {
  readonly base: string;
  readonly isOnPlayground?: boolean;
  readonly children?: ComponentChildren;
}

export function SiteHeader({ base, isOnPlayground, children }: SiteHeaderProps): JSX.Element {
  return (
    <header class="site-header">
      <a class="site-name" href={base}>
        <img src={`${base}icon.svg`} alt="" width="20" height="20" />
        {STRINGS.site.name}
      </a>
      {isOnPlayground && <a href={base}>{STRINGS.site.lessons}</a>}
      <a href={playgroundUrl(base)} aria-current={isOnPlayground ? "page" : undefined}>{STRINGS.playground.title}</a>
      {children}
    </header>
  );
}
