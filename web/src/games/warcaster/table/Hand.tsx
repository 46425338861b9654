import { Tile } from "../../../tabletop/tray/Tray";
import { useWords } from "../../../ui/words";
import { CypherCard, Sigil } from "./Cards";
import type { Parts } from "./orders";
import { useLikeness } from "./Units";
import { textOf } from "./view";

/** The hand lies in the tray unless the decision is one that is made with something else. */
export const isHandInUse = ({ offers, handles }: Parts["orders"]) =>
  (offers.every(({ verb }) => verb === "done") && !handles.length) ||
  offers.some(({ card, verb }) => card && verb !== "choose") ||
  handles.some(({ tool }) => tool);

/** A seat's cyphers, as far as the viewer can see them, with those that its adept holds. */
export function Hand({ seat, ...props }: Parts & { seat?: number }) {
  const t = useWords();
  const { screen, nearest, orders, inspect, touching } = props;
  const { view, scenery, viewer } = screen;
  const likeness = useLikeness(props);
  const { hand = [], held = [] } = view.sides[seat ?? viewer ?? nearest] ?? {};
  const relaysOf = (card?: string) =>
    orders.handles.flatMap(({ tool, subject }) => (card && tool === card && subject) || []);
  const through = (card?: string, subject?: string, target?: string) =>
    orders.pick({
      card,
      target,
      aim: subject ? { verb: "cypher", subject, tool: card } : undefined,
    });

  const isOffered = (card: string | null) => Number(orders.offers.some((it) => it.card === card));
  const playableFirst = [...hand, ...held].sort((a, b) => isOffered(b) - isOffered(a));
  const tiles = playableFirst.flatMap((card) => {
    const cypher = card && scenery.cyphers[card];
    if (!card || !cypher) return [];
    const offers = orders.offers.filter((it) => it.card === card && it.verb !== "choose");
    const [isChosen, relays] = [orders.card === card, relaysOf(card)];
    const press = () => {
      if (isChosen) orders.cancel();
      else if (offers.length || orders.handles.some(({ tool }) => tool === card)) {
        through(card, offers[0]?.model ?? relays[0]);
      } else if (seat === undefined && screen.choices.length) touching.explain([`card:${card}`]);
    };
    return [
      <Tile
        key={card}
        target={`card:${card}`}
        picture={<Sigil id={card} school={cypher.school} />}
        title={t(`name-${card}`)}
        fact={held.includes(card) ? t("with-adept") : undefined}
        detail={`${t(`name-${cypher.school}`)} · ${textOf(t, cypher.text)}`}
        isLit={offers.length > 0}
        isChosen={isChosen}
        press={press}
        show={() => inspect(() => <CypherCard id={card} cypher={cypher} />)}
      />,
      ...(isChosen && relays.length > 1 ? relays : []).map((model) => (
        <Tile
          key={model}
          target={`relay:${model}`}
          {...likeness(model)}
          fact={t("tile-relay")}
          isLit={offers.some((offer) => offer.model === model)}
          isChosen={orders.aim?.subject === model}
          press={() => through(card, model, orders.picked.target)}
        />
      )),
    ];
  });
  return <>{tiles}</>;
}
