import type { JSX } from "preact";
import type { TimeCursor } from "../../../client/network/time_cursor.ts";
import type { TimeScale } from "../../../client/network/time_scale.ts";
import { STRINGS, timeText } from "../../../client/strings/mod.ts";

const PIXELS_PER_MARK = 90;

export function percent(share: number): string {
  return `${(share * 100).toFixed(3)}%`;
}

/** A component of its own, so that moving the cursor redraws nothing else. */
export function CursorLine({ cursor, scale }: { cursor: TimeCursor; scale: TimeScale }): JSX.Element | null {
  const timeMs = cursor.timeMs.value;
  return scale.includes(timeMs) ? <div class="cursor-line" style={{ left: percent(scale.shareAt(timeMs)) }} /> : null;
}

export function SetUpShade({ scale }: { scale: TimeScale }): JSX.Element {
  return <div class="set-up-shade" style={{ width: percent(scale.setUpShare) }} />;
}

export function TimeAxis({ scale, width }: { scale: TimeScale; width: number }): JSX.Element {
  const marks = scale.marks(width / PIXELS_PER_MARK).filter((ms) => (1 - scale.shareAt(ms)) * width > 56);
  return (
    <div class="time-axis" aria-hidden="true">
      {scale.setUpShare * width > 40 && <span>{STRINGS.network.setUp}</span>}
      {marks.map((ms) => <span key={ms} style={{ left: percent(scale.shareAt(ms)) }}>{timeText(ms)}</span>)}
    </div>
  );
}

/** How far across its element a pointer is, from 0 to 1. */
export function pointerShare({ clientX, currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return (clientX - left) / width;
}

/** Makes an element a surface on which pressing and dragging moves the cursor. */
export function scrubs(cursor: TimeCursor, scale: TimeScale): JSX.HTMLAttributes<HTMLDivElement> {
  return {
    onPointerDown(event): void {
      event.currentTarget.setPointerCapture(event.pointerId);
      cursor.seekNearestTick(scale.timeAt(pointerShare(event)));
    },
    onPointerMove(event): void {
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      cursor.seekNearestTick(scale.timeAt(pointerShare(event)));
    },
  };
}

/** Runs the handler of a key, in place of what the browser would do. */
export function onKeys(handlers: Readonly<Record<string, (() => void) | undefined>>): (event: KeyboardEvent) => void {
  return (event) => {
    const handle = event.altKey || event.ctrlKey || event.metaKey ? undefined : handlers[event.key];
    if (handle) event.preventDefault();
    handle?.();
  };
}
