import "./table.css";
import { useEffect, useRef } from "preact/hooks";
import { useDragging } from "../../../ui/dragging";
import { Notice } from "../../../ui/Notice";
import { inspectable, type Touching, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { Battlefield } from "./Board";
import { CardFace, Portrait } from "./Cards";
import { FacesContext, useFaces } from "./card-facts";
import { InspectedCard } from "./Inspected";
import { Lines } from "./Line";
import { PlayerBar } from "./PlayerBar";
import { Offers, Resolving } from "./Underway";
import type { Faces, Props } from "./view";

export function Table(props: Props) {
  const { screen, nearest, touching, prompt } = props;
  const { result: catalogue, refusal } = useCatalogue();
  const faces = { ...catalogue?.cards, ...screen.scenery.cards };
  usePassKeys(touching, screen.view.pending.length > 0);
  useEnemyCard(props, faces);
  // What a card asks for is laid at the start of the hand.
  const hand = useRef<HTMLDivElement>(null);
  const picking = screen.view.pending[0]?.name === "pick" && screen.revision;
  useEffect(() => {
    if (picking !== false) hand.current?.scrollTo(0, 0);
  }, [picking]);

  const dragging = useDragging(touching, (target) => {
    const [kind, name = ""] = target.split(":");
    const own = screen.view.seats[screen.viewer ?? -1]?.units.find((unit) => unit.id === name);
    const id = kind === "card" ? name : kind === "unit" && own?.card;
    const face = id && screen.choices.length > 0 && faces[id];
    return face && <Portrait id={id} face={face} />;
  });

  if (!catalogue) return <Notice refusal={refusal} />;
  const far = 1 - nearest;
  return (
    <FacesContext.Provider value={faces}>
      <div class="cry-table" {...dragging.handlers}>
        <div class="cry-far">
          <PlayerBar {...props} seat={far} />
          {screen.by_hand && <Resolving {...props} />}
          {screen.by_hand && prompt}
        </div>
        <Lines {...props} middle={<Battlefield {...props} />} />
        <PlayerBar {...props} seat={nearest} />
        {/* On a phone the referee's panel would cover it here. */}
        {screen.by_hand ? <div /> : prompt}
        <div class="cry-hand" ref={hand} data-hand>
          {!screen.by_hand && <Resolving {...props} />}
          <Offers key={screen.revision} {...props} />
          <Hand {...props} seat={nearest} />
          <Hand {...props} seat={far} />
        </div>
        {dragging.ghost}
      </div>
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

/** The cards of a hand that the view shows: the viewer's own, and those that all know of. */
function Hand({ screen, touching, inspect, seat }: Props & { seat: number }) {
  const t = useWords();
  const faces = useFaces();
  const player = screen.view.seats[seat];
  const cards = (player ? [player.army, player.actions] : []).flatMap(({ hand, held }) =>
    hand.includes(null) ? held : hand,
  );
  const known = [...new Set(cards)].filter((id) => id !== null);
  const isOwn = seat === screen.viewer;
  return (
    <>
      {!isOwn && known.length > 0 && (
        <b class="cry-holder" data-side={seat}>
          {t(`seat-${seat}`)}
        </b>
      )}
      {known.map((id) => {
        const face = faces[id];
        const copies = cards.filter((other) => other === id).length;
        return (
          face && (
            <div
              key={id}
              class="cry-held"
              data-playable={screen.choices.some(({ routes }) => routes[0]?.[0] === `card:${id}`)}
              {...(isOwn && touchable(touching, `card:${id}`))}
              {...inspectable(() => inspect(() => <InspectedCard faces={faces} id={id} />))}
              tabindex={0}
            >
              <CardFace id={id} face={face} />
              {copies > 1 && <span class="cry-copies">×{copies}</span>}
            </div>
          )
        );
      })}
    </>
  );
}
