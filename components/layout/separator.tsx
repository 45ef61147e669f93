import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { choosePaneSize, showPaneSize } from "../../client/storage/preferences.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import type { PaneId } from "./maximise.tsx";

/** The sizes that layout.css reads. Each is the width or height of one pane, and its neighbour takes the rest. */
export type Track = "left" | "right" | "bottom" | "foot";

const STEP_PERCENT = 2;

interface SeparatorProps {
  /** Names the set of sizes that this one is stored with. */
  readonly layout: string;
  readonly track: Track;
  readonly pane: PaneId;
}

/**
 * A pane's edge, which moves by pointer or keyboard. The style sheet alone holds the limits, so a size is shown first,
 * and what the pane then measures is stored.
 */
export function Separator({ layout, track, pane }: SeparatorProps): JSX.Element {
  const name = `${layout}-${track}`;
  const isWidth = track === "left" || track === "right";
  /** Whether the pane grows or shrinks as its edge moves right or down. */
  const direction = track === "left" ? 1 : -1;
  const percentOf = (x: number, y: number): number => 100 * (isWidth ? x / innerWidth : y / innerHeight);
  const measure = (): number => {
    const { width = 0, height = 0 } = document.getElementById(pane)?.getBoundingClientRect() ?? {};
    return Math.round(percentOf(width, height) * 100) / 100;
  };

  const [percent, setPercent] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setPercent(Math.round(measure())));
    observer.observe(document.getElementById(pane)!);
    return (): void => observer.disconnect();
  }, [name, pane]);

  const resize = (wanted: number): void => {
    showPaneSize(name, wanted);
    choosePaneSize(name, measure());
  };
  const reset = (): void => choosePaneSize(name, undefined);
  const keys: Readonly<Record<string, () => void>> = {
    [isWidth ? "ArrowLeft" : "ArrowUp"]: () => resize(measure() - direction * STEP_PERCENT),
    [isWidth ? "ArrowRight" : "ArrowDown"]: () => resize(measure() + direction * STEP_PERCENT),
    Home: () => resize(0),
    End: () => resize(100),
    Enter: reset,
  };

  const drag = useRef<{ readonly size: number; readonly at: number }>();
  return (
    <div
      class={`separator ${track}`}
      role="separator"
      tabIndex={0}
      aria-orientation={isWidth ? "vertical" : "horizontal"}
      aria-label={STRINGS.layout.resize({ pane: STRINGS.layout.panes[pane] })}
      aria-controls={pane}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={percent}
      title={STRINGS.layout.resizeHelp}
      onKeyDown={(event) => {
        if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        keys[event.key]();
      }}
      onPointerDown={({ button, currentTarget, pointerId, clientX, clientY }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        drag.current = { size: measure(), at: percentOf(clientX, clientY) };
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (!drag.current) return;
        showPaneSize(name, drag.current.size + direction * (percentOf(clientX, clientY) - drag.current.at));
      }}
      onLostPointerCapture={() => {
        if (drag.current && drag.current.size !== measure()) choosePaneSize(name, measure());
        drag.current = undefined;
      }}
      onDblClick={reset}
    />
  );
}
