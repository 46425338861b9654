import { useEffect, useState } from "preact/hooks";

/** A phone held upright, a phone on its side, or a window with room for a side column. */
export type Shape = "upright" | "sideways" | "wide";

const WIDE = "(width >= 1000px) and (height >= 560px)";
const SIDEWAYS = "(width >= 560px) and (aspect-ratio > 1.2)";

function current(): Shape {
  if (matchMedia(WIDE).matches) return "wide";
  return matchMedia(SIDEWAYS).matches ? "sideways" : "upright";
}

export function useShape(): Shape {
  const [shape, setShape] = useState(current);
  useEffect(() => {
    const update = () => setShape(current());
    const queries = [WIDE, SIDEWAYS].map((query) => matchMedia(query));
    for (const query of queries) query.addEventListener("change", update);
    update();
    return () => {
      for (const query of queries) query.removeEventListener("change", update);
    };
  }, []);
  return shape;
}
