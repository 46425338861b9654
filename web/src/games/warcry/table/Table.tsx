import { useEffect } from "preact/hooks";
import { useDragging } from "../../../ui/dragging";
import { useShape } from "../../../ui/shape";
import { TableLayout } from "../../../ui/TableLayout";
import type { Touching } from "../../../ui/touching";
import { useCatalogue } from "../asking";
import { Board } from "./Board";
import { Portrait } from "./Cards";
import { FacesContext } from "./card-facts";
import { Fight } from "./Fight";
import { Hand } from "./Hand";
import { InspectedCard } from "./Inspected";
import { PlayerBar } from "./PlayerBar";
import type { Faces, Props } from "./view";

export function Table(props: Props) {
  const { screen, nearest, touching } = props;
  const { result: catalogue, refusal } = useCatalogue();
  const faces = { ...catalogue?.cards, ...screen.scenery.cards };
  const isWide = useShape() === "wide";
  usePassKeys(touching, screen.view.pending.length > 0);
  useEnemyCard(props, faces);

  const dragging = useDragging(touching, (target) => {
    const [kind, name = ""] = target.split(":");
    const own = screen.view.seats[screen.viewer ?? -1]?.units.find((unit) => unit.id === name);
    const id = kind === "card" ? name : kind === "unit" && own?.card;
    const face = id && screen.choices.length > 0 && faces[id];
    return face && <Portrait id={id} face={face} />;
  });

  if (!catalogue)
    return refusal && <TableLayout class="cry-table" board={null} refusal={refusal} />;
  return (
    <FacesContext.Provider value={faces}>
      <TableLayout
        class="cry-table"
        beside="nothing"
        far={<PlayerBar {...props} seat={1 - nearest} />}
        board={
          <Board {...props} isAbreast={isWide}>
            <Fight {...props} />
          </Board>
        }
        near={<PlayerBar {...props} seat={nearest} />}
        hand={<Hand {...props} />}
        {...dragging.handlers}
      >
        {dragging.ghost}
      </TableLayout>
    </FacesContext.Provider>
  );
}

/** Shows each card that the enemy plays or uses, so that it can be read before it is answered. */
function useEnemyCard({ screen, fresh, inspect }: Props, faces: Faces) {
  const played = fresh.find(
    ({ id, args }) =>
      ["event-play", "event-cast", "event-use"].includes(id) && args.seat !== screen.viewer,
  );
  useEffect(() => {
    const id = played?.args.card;
    if (id) inspect(() => <InspectedCard faces={faces} id={id} />);
  }, [played]);
}

/** P declines a response, and Shift+P all of this combat's. Neither can end a battle. */
function usePassKeys(touching: Touching, isResponse: boolean) {
  useEffect(() => {
    const onKey = ({
      key,
      shiftKey,
      ctrlKey,
      metaKey,
      altKey,
      repeat,
      target: at,
    }: KeyboardEvent) => {
      if (at instanceof Element && at.matches("select, [type=search]")) return;
      if (!isResponse || !/^p$/i.test(key) || ctrlKey || metaKey || altKey || repeat) return;
      const buttons = shiftKey ? ["pass-combat"] : ["pass", "no-block", "halt"];
      const target = buttons.map((id) => `button:${id}`).find((one) => touching.next.has(one));
      if (target && !document.querySelector("dialog[open]")) touching.touch(target);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
