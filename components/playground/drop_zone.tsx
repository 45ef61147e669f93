import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { droppedEntries, type Given } from "../../client/project/given_entries.ts";
import { STRINGS } from "../../client/strings/mod.ts";

const DRAG_EVENTS = ["dragenter", "dragover", "dragleave", "drop"] as const;

/** Takes files and folders dropped anywhere on the page. Dragged text is left to the editor. */
export function DropZone({ onDrop }: { onDrop: (given: readonly Given[]) => void }): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    let depth = 0;
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // The browser would leave the page for the file, and CodeMirror would paste it into the open one.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "dragover") return;
      depth = event.type === "drop" ? 0 : Math.max(0, depth + (event.type === "dragenter" ? 1 : -1));
      setOver(depth > 0);
      if (event.type === "drop") onDrop(droppedEntries(event.dataTransfer));
    };
    DRAG_EVENTS.forEach((type) => document.addEventListener(type, handle, true));
    return (): void => DRAG_EVENTS.forEach((type) => document.removeEventListener(type, handle, true));
  }, []);
  return isOver ? <div class="drop-zone">{STRINGS.playground.drop}</div> : null;
}
