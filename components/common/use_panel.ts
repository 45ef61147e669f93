import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A popover opens with no script. If it did so before the page's script came, this calls `onOpen` then. */
export function usePanel(onOpen: () => void): RefObject<HTMLDivElement> {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (panel.current?.matches(":popover-open")) onOpen();
  }, []);
  return panel;
}
