/** The pieces and marks of a move or a placement that is being planned. */
import { NUDGES, pressable } from "../ui/pressable";
import type { Words } from "../ui/words";
import { VITAL } from "./labelling";
import type { Planner } from "./planning";
import type { Mark, Piece } from "./scene";
import { axesOf, centreOf, nudged, type Point, placesOf } from "./shapes";
import type { Ghost, Hints } from "./types";

/** Before a model's label, in the handle and the target of its ghost. */
export const PLANNED = "planned:";

interface Suggesting {
  radius: number;
  /** The radius within which a finger takes the dot at that place. */
  room: (at: Point) => number;
  onPick: (at: Point) => void;
}

/** A dot wherever a listed order ends. */
export function suggestions(t: Words, offers: Hints[], { radius, room, onPick }: Suggesting) {
  return [...placesOf(offers)].map(
    ([name, at]): Piece => ({
      ...{ id: `point:${name}`, at, radius },
      art: (
        <>
          <circle r={room(at)} />
          <circle r={radius} />
        </>
      ),
      attributes: {
        class: "mt-suggestion",
        ...pressable(`point:${name}`, t("suggestion", { at: name }), true, () => onPick(at)),
      },
    }),
  );
}

interface Haunting {
  turned: boolean;
  /** How far an arrow key nudges, without and with Shift. */
  steps: [number, number];
  length: (cost: number) => string;
  /** Where to draw one without waiting for the verdict. */
  placeOf?: (ghost: Ghost, index: number) => Point | null | undefined;
  onNudge: (model: string, move: (from: Point) => Point, drawnAt: Point) => void;
  draw: (ghost: Ghost) => Pick<Piece, "art" | "figure">;
}

/** Models where they would end, to drag or nudge. A key confirms; a tap is a tap on the table. */
export function ghosts(t: Words, by: Planner, how: Haunting): { pieces: Piece[]; marks: Mark[] } {
  const { spots = [], path, cost = 0, legal } = by.verdict ?? {};
  const tone = legal ? "legal" : "refused";
  const pieces = spots.map((spot, index): Piece => {
    const [{ model, radius }, { art, figure }] = [spot, how.draw(spot)];
    const [id, at] = [PLANNED + model, how.placeOf?.(spot, index) ?? centreOf(spot)];
    const press = pressable(id, t("planned", { model: figure?.name ?? model }), true, by.confirm);
    const onKeyDown = (event: KeyboardEvent) => {
      const [way, step] = [NUDGES[event.key], how.steps[event.shiftKey ? 1 : 0]];
      if (!way) return press.onKeyDown(event);
      event.preventDefault();
      how.onNudge(model, (from) => nudged(from, way, axesOf(how.turned), step), at);
    };
    return {
      ...{ id, at, radius, art },
      figure: figure && { ...figure, ghost: tone },
      attributes: {
        ...press,
        onClick: undefined,
        onKeyDown,
        "data-ghost": true,
        "data-handle": id,
      },
    };
  });
  const [leader] = pieces;
  if (!leader || !path) return { pieces, marks: [] };
  const marks: Mark[] = [
    { kind: "line", tone, points: path },
    { kind: "label", tone, at: leader.at, text: how.length(cost), rank: VITAL, isBelow: true },
  ];
  return { pieces, marks };
}
