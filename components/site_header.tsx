import type { ComponentChildren, JSX } from "preact";
import { STRINGS } from "../client/strings.ts";

export function SiteHeader({ base, children }: { base: string; children?: ComponentChildren }): JSX.Element {
  return (
    <header class="site-header">
      <a class="site-name" href={base}>
        <img src={`${base}icon.svg`} alt="" width="20" height="20" />
        {STRINGS.site.name}
      </a>
      {children}
    </header>
  );
}
