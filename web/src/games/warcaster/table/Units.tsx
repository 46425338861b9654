/** The tiles that stand for units: those in reserve, those in play, and what is to be placed. */
import { Tile } from "../../../tabletop/tray/Tray";
import { useWords } from "../../../ui/words";
import { ModelCard, UnitCard } from "./Cards";
import type { Parts } from "./orders";
import { Portrait } from "./Token";
import { homeOf, membersOf, nameOf, reserveOf } from "./view";

/** Makes a tile stand for a model or a unit: it has its name, shows its card and marks it. */
export function useLikeness({ screen, orders, inspect }: Parts) {
  const t = useWords();
  return (label: string) => {
    const profile = screen.scenery.units[homeOf(label)];
    return {
      title: t("who", { label }),
      picture: profile && <Portrait profile={profile} side={profile.seat} />,
      show: () => {
        inspect((now) => <ModelCard screen={now} label={membersOf(now.view, label)[0] ?? label} />);
        orders.mark(label);
      },
      hide: () => orders.mark(),
    };
  };
}

/** While units are arriving. An attachment joins the chosen squad. */
export function Reserve({ screen, orders, inspect }: Parts) {
  const t = useWords();
  const { plan, offers, handles, pick, adjust } = orders;
  if (!handles.some(({ verb }) => verb === "deploy")) return null;
  const host = handles.find(({ subject }) => subject === homeOf(plan?.subject ?? ""));
  const party = plan?.attachments ?? [];
  const offerOf = (label: string) =>
    offers.find(({ verb, model = "" }) => verb === "deploy" && homeOf(model) === label);
  const waiting = reserveOf(screen, screen.to_act ?? 0);
  const mayCome = ([label]: (typeof waiting)[number]) =>
    Number(
      Boolean(offerOf(label)) ||
        handles.some((it) => offerOf(it.subject) && it.may_bring?.includes(label)),
    );
  return waiting
    .sort((a, b) => mayCome(b) - mayCome(a))
    .map(([label, profile]) => {
      const offer = offerOf(label);
      const joins = host?.may_bring?.includes(label);
      const hasJoined = party.includes(label);
      // One that is not listed may be tried: the engine will say why not, or find it a place.
      const press = () => {
        const subject = offer?.model ?? label;
        if (!joins) return pick({ plan: { verb: "deploy", subject, end: offer?.at } });
        const { [label]: _, ...followers } = plan?.followers ?? {};
        const attachments = hasJoined ? party.filter((it) => it !== label) : [...party, label];
        adjust({ attachments, followers });
      };
      return (
        <Tile
          key={label}
          target={`reserve:${label}`}
          picture={<Portrait profile={profile} side={profile.seat} />}
          title={nameOf(t, profile)}
          fact={`${profile.kind === "attachment" ? "+" : ""}${t("cost", { cost: profile.cost })}`}
          isLit={Boolean(offer || joins)}
          isChosen={hasJoined || homeOf(plan?.subject ?? "") === label}
          press={press}
          show={() => inspect(() => <UnitCard profile={profile} side={profile.seat} />)}
        />
      );
    });
}

/** Each unit that can be charged, cleared, activated or recalled. */
export function Units(props: Parts) {
  const t = useWords();
  const likeness = useLikeness(props);
  const { orders } = props;
  const offers = orders.offers.filter(({ unit, card, at }) => unit && !card && !at);
  const verbs = [...new Set(offers.map(({ verb }) => verb))];
  return verbs.flatMap((verb) =>
    offers
      .filter((offer) => offer.verb === verb)
      .map((offer) => (
        <Tile
          key={offer.choice.action}
          target={`${verb}:${offer.unit}`}
          {...likeness(offer.unit ?? "")}
          fact={t(`choice-${verb}`)}
          isLit
          isChosen={offer === orders.staged}
          press={() => orders.take(offer)}
        />
      )),
  );
}

/** The Arc for a new gate, or which model is to be placed. */
export function Subjects(props: Parts) {
  const t = useWords();
  const likeness = useLikeness(props);
  const { plan, handles, adjust } = props.orders;
  if (plan?.verb !== "gate" && plan?.verb !== "place") return null;
  const gateOf = (arc: string) => ({ title: t("arc", { arc }), fact: "◆".repeat(Number(arc)) });
  return handles.map(({ subject }) => (
    <Tile
      key={subject}
      target={`subject:${subject}`}
      {...(plan.verb === "gate" ? gateOf : likeness)(subject)}
      isLit
      isChosen={plan.subject === subject}
      press={() => adjust({ subject })}
    />
  ));
}
