/** The parts with which a move or a placement is planned. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { HasPlan } from "../ui/planning";
import { NUDGES, pressable } from "../ui/pressable";
import { useWords } from "../ui/words";
import { Upright, useAxes } from "./MeasuredTable";
import { Caption, Ruler } from "./marks";
import type { Planner } from "./planning";
import { centreOf, nudged, type Point, placesOf } from "./shapes";
import type { Ghost, Hints } from "./types";

/** Before a model's label, in the handle and the target of its ghost. */
export const PLANNED = "planned:";

/** Goes round a game's whole table: Escape drops the plan, and the prompt's buttons ask first. */
export function Planning({ by, ...rest }: { by: Planner } & JSX.HTMLAttributes<HTMLDivElement>) {
  return (
    <HasPlan.Provider value={by.isPlanned}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the controls inside */}
      <div {...rest} onKeyDown={(event) => event.key === "Escape" && by.cancel()} />
    </HasPlan.Provider>
  );
}

export function PlanButtons({ by: { verdict, isReady, confirm, bend, cancel } }: { by: Planner }) {
  const t = useWords();
  const path = verdict?.path;
  return (
    <>
      <button
        type="button"
        class="primary"
        data-confirm
        data-target="confirm"
        data-lit={isReady || undefined}
        disabled={!isReady}
        onClick={confirm}
      >
        {t("confirm")}
      </button>
      {path && (
        <button type="button" disabled={!isReady} onClick={() => bend(path.slice(1))}>
          {t("add-bend")}
        </button>
      )}
      <button type="button" onClick={cancel}>
        {t("cancel")}
      </button>
    </>
  );
}

interface SuggestionsProps {
  offers: Hints[];
  radius: number;
  /** The radius within which a finger takes the dot at that place. */
  room: (at: Point) => number;
  onPick: (at: Point) => void;
}

export function Suggestions({ offers, radius, room, onPick }: SuggestionsProps) {
  const t = useWords();
  return [...placesOf(offers)].map(([name, at]) => (
    <Upright
      key={name}
      at={at}
      class="mt-suggestion"
      {...pressable(`point:${name}`, t("suggestion", { at: name }), true, () => onPick(at))}
    >
      <circle r={room(at)} />
      <circle r={radius} />
    </Upright>
  ));
}

interface GhostsProps {
  by: Planner;
  /** How far an arrow key nudges, without and with Shift. */
  steps: [number, number];
  length: (cost: number) => string;
  /** Where to draw one without waiting for the verdict. */
  placeOf?: (ghost: Ghost, index: number) => Point | null | undefined;
  onNudge: (model: string, move: (from: Point) => Point, drawnAt: Point) => void;
  children: (ghost: Ghost) => ComponentChildren;
}

/** Models where they would end, to drag or nudge. A key confirms; a tap is a tap on the table. */
export function Ghosts({ by, steps, length, placeOf, onNudge, children }: GhostsProps) {
  const t = useWords();
  const axes = useAxes();
  const group = useRef<SVGGElement>(null);
  const { spots = [], path, cost = 0, legal } = by.verdict ?? {};
  const ghosts = spots.map((spot, index) => {
    const [x, y] = placeOf?.(spot, index) ?? centreOf(spot);
    return { ...spot, x, y };
  });
  const [leader] = ghosts;
  // After a place is picked by key, the arrows should nudge it and Enter should confirm it.
  useEffect(() => {
    if (leader && document.activeElement?.matches(".measured :focus-visible:not(.mt-plan *)")) {
      group.current?.querySelector<SVGElement>("[data-handle]")?.focus();
    }
  }, [leader?.model, leader?.x, leader?.y]);
  if (!leader) return null;

  const kind = legal ? "legal" : "refused";
  return (
    <g class="mt-plan" data-kind={kind} ref={group}>
      {path && <Ruler points={path} kind={kind} />}
      {ghosts.map((ghost) => {
        const [{ model }, at] = [ghost, centreOf(ghost)];
        const press = pressable(PLANNED + model, t("planned", { model }), true, by.confirm);
        const onKeyDown = (event: KeyboardEvent) => {
          const [way, step] = [NUDGES[event.key], steps[event.shiftKey ? 1 : 0]];
          if (!way) return press.onKeyDown(event);
          event.preventDefault();
          onNudge(model, (from) => nudged(from, way, axes, step), at);
        };
        return (
          <Upright
            key={model}
            at={at}
            data-ghost
            data-handle={PLANNED + model}
            {...{ ...press, onClick: undefined, onKeyDown }}
          >
            {children(ghost)}
          </Upright>
        );
      })}
      {path && <Caption of={leader} isBelow text={length(cost)} />}
    </g>
  );
}
