import "./hand.css";
import { useEffect, useRef } from "preact/hooks";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { CardFace } from "./Cards";
import { useFaces } from "./card-facts";
import { InspectedCard } from "./Inspected";
import { Offers, Resolving } from "./Underway";
import type { Props } from "./view";

/** What a card asks for, then the viewer's cards, then those known to be in the other hand. */
export function Hand(props: Props) {
  const { screen, nearest } = props;
  const hand = useRef<HTMLDivElement>(null);
  // What can be chosen comes first, and must be in sight.
  useEffect(() => hand.current?.scrollTo(0, 0), [screen.revision]);
  return (
    <div class="cry-hand" ref={hand} data-hand data-phase={screen.view.phase}>
      <Resolving {...props} />
      <Offers key={screen.revision} {...props} />
      <Held {...props} seat={nearest} />
      <Held {...props} seat={1 - nearest} />
    </div>
  );
}

/** The cards of a hand that the view shows: the viewer's own, and those that all know of. */
function Held({ screen, touching, inspect, seat }: Props & { seat: number }) {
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
