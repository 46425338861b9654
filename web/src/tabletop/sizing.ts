import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./shapes";

/** An element's size in pixels, once it has one. */
export function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Point>();
  const measure = () => {
    const { width = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {};
    if (width && height)
      setSize((last) => (`${last}` === `${[width, height]}` ? last : [width, height]));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
