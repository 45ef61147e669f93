import { useLayoutEffect, useMemo } from "preact/hooks";
import { drawnSpans, misreadSpans, type Stream } from "../../client/bits/bit_layout.ts";
import { Highlight, type Selection } from "../../client/bits/selection.ts";

/** What a page's one selection lights up in `stream`. Escape lets go of it. */
export function useHighlight(selection: Selection, stream: Stream | undefined, isStale: boolean): Highlight {
  useLayoutEffect(() => {
    const clearOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") selection.clear();
    };
    document.addEventListener("keydown", clearOnEscape);
    return (): void => document.removeEventListener("keydown", clearOnEscape);
  }, [selection]);
  // A stale result's line numbers belong to older text, so a line lights nothing in it.
  const target = isStale && selection.target.value?.kind === "line" ? undefined : selection.target.value;
  return useMemo(() => new Highlight(selection, target, [...drawnSpans(stream), ...misreadSpans(stream)]), [
    target,
    stream,
  ]);
}
