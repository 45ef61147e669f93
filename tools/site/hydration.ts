import { type FunctionComponent, h, hydrate } from "preact";

/** Runs in the browser, on the elements that `islands.tsx` marked. */
export function hydrateIslands(file: string, island: FunctionComponent): void {
  for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
    if (root.dataset.island === file) hydrate(h(island, JSON.parse(root.dataset.props ?? "{}")), root);
  }
}
