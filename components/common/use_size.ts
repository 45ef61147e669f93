import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function useIsPhone(): boolean {
  const [isPhone, setPhone] = useState(false);
  useLayoutEffect(() => {
    const query = matchMedia("(max-width: 480px)");
    const update = (): void => setPhone(query.matches);
    update();
    query.addEventListener("change", update);
    return (): void => query.removeEventListener("change", update);
  }, []);
  return isPhone;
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
