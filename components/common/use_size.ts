import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

function useMedia(condition: string): boolean {
  const [matches, setMatches] = useState(false);
  useLayoutEffect(() => {
    const query = matchMedia(condition);
    const update = (): void => setMatches(query.matches);
    update();
    query.addEventListener("change", update);
    return (): void => query.removeEventListener("change", update);
  }, []);
  return matches;
}

export function useIsPhone(): boolean {
  return useMedia("(max-width: 480px)");
}

/** Whether the page is too narrow for three columns, and scrolls. */
export function useIsStacked(): boolean {
  return useMedia("(max-width: 1099px)");
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size in pixels, for drawing in it. The element must be there from the first render. */
export function useSize<Box extends HTMLElement>(): [RefObject<Box>, Size] {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = ref.current;
    if (box === null) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = box;
      setSize((old) => old.width === width && old.height === height ? old : { width, height });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return (): void => observer.disconnect();
  }, []);
  return [ref, size];
}
