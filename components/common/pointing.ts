import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Highlight, Target } from "../../client/bits/selection.ts";

interface PointingHandlers {
  onPointerEnter(event: PointerEvent): void;
  onPointerLeave(): void;
  onClick(): void;
}

/** Makes an element stand for a target. A button inside it gives the keyboard the same click. */
export function pointsAt({ selection }: Highlight, target: Target | undefined): PointingHandlers {
  return {
    onPointerEnter({ pointerType }): void {
      if (pointerType !== "touch") selection.hovered.value = target;
    },
    onPointerLeave(): void {
      selection.hovered.value = undefined;
    },
    onClick(): void {
      selection.clear();
      selection.pinned.value = target && { ...target };
    },
  };
}

export function classes(...names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** For a scrolling box. When `trigger` changes, it scrolls itself, and never the page, until a match is in view. */
export function useRevealed<Box extends HTMLElement>(selector: string, trigger: unknown): RefObject<Box> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (box === null || trigger === undefined) return;
    const frame = box.getBoundingClientRect();
    const top = frame.top + (parseFloat(getComputedStyle(box).scrollPaddingTop) || 0);
    const matches = [...box.querySelectorAll(selector)].map((match) => match.getBoundingClientRect());
    if (matches.length === 0 || matches.some((match) => match.top >= top - 1 && match.bottom <= frame.bottom + 1)) {
      return;
    }
    box.scrollTop += matches[0].top - top;
  }, [trigger]);
  return ref;
}

/** For a scrolling box that shows what lights up whenever the user pins something. */
export function useRevealedLit<Box extends HTMLElement>({ selection }: Highlight): RefObject<Box> {
  return useRevealed<Box>(".lit", selection.pinned.value);
}
