import { useEffect, useRef, useState } from "preact/hooks";
import type { Choice } from "../../ui/protocol";
import { isButton } from "../../ui/touching";

/** A route to point out on the table, and what to write on each thing along it. */
export interface Mark {
  sign: string;
  route: string[];
  /** It shows a mistake and not advice. */
  isRegretted?: boolean;
}

/** So that a ring round a dot is not hidden by its own sign. */
const LEAST_PIXELS = 24;

interface Ring {
  signs: string;
  isRegretted: boolean;
  box: { left: number; top: number; width: number; height: number };
}

/** A choice's route over the table itself if it has one, since a button may not be there yet. */
export const routeToMark = ({ routes }: Choice) =>
  routes.find((route) => !route.some(isButton)) ?? routes[0] ?? [];

/** Rings whatever the marks' routes touch. It knows no game: it finds things by their targets. */
export function Marks({ marks }: { marks: Mark[] }) {
  const layer = useRef<HTMLDivElement>(null);
  const [rings, setRings] = useState("[]");
  // A card may have been scrolled out of sight, and a model may lie outside the camera's frame.
  const targets = marks.flatMap(({ route }) => route);
  useEffect(() => {
    const things = targets.flatMap((it) => (layer.current && find(layer.current, it)) ?? []);
    for (const thing of things.toReversed()) {
      thing.setAttribute("data-marked", "");
      if (thing.closest(".at-board"))
        thing.dispatchEvent(new CustomEvent("reveal", { bubbles: true }));
      else thing.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    return () => {
      for (const thing of things) thing.removeAttribute("data-marked");
    };
  }, [targets.join()]);
  const latest = useRef(marks);
  latest.current = marks;
  useEffect(() => {
    // Each frame, because pieces slide, tables pan and some targets appear only when lit.
    let frame = requestAnimationFrame(function follow() {
      if (layer.current) setRings(JSON.stringify(measure(layer.current, latest.current)));
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <div class="marks" ref={layer} aria-hidden="true">
      {(JSON.parse(rings) as Ring[]).map(({ signs, isRegretted, box }, index) => (
        <div key={index} class="mark" data-regretted={isRegretted} style={box}>
          {signs && <b>{signs}</b>}
        </div>
      ))}
    </div>
  );
}

function find(layer: HTMLElement, target: string) {
  const all = [
    ...(layer.parentElement?.querySelectorAll(`[data-target="${CSS.escape(target)}"]`) ?? []),
  ];
  return all.find((element) => element.hasAttribute("data-lit")) ?? all[0];
}

function measure(layer: HTMLElement, marks: Mark[]): Ring[] {
  const origin = layer.getBoundingClientRect();
  return [...new Set(marks.flatMap(({ route }) => route))].flatMap((target) => {
    const thing = find(layer, target)?.getBoundingClientRect();
    if (!thing?.width) return [];
    const [width, height] = [
      Math.max(thing.width, LEAST_PIXELS),
      Math.max(thing.height, LEAST_PIXELS),
    ];
    const left = thing.left - origin.left - (width - thing.width) / 2;
    const top = thing.top - origin.top - (height - thing.height) / 2;
    const here = marks.filter(({ route }) => route.includes(target));
    return {
      signs: here
        .map(({ sign }) => sign)
        .join(" ")
        .trim(),
      isRegretted: here.every((mark) => mark.isRegretted),
      box: { left, top, width, height },
    };
  });
}
