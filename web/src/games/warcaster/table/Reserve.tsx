import { useWords } from "../../../ui/words";
import { UnitCard } from "./Cards";
import { type Parts, planFor } from "./orders";
import { Tile } from "./Tile";
import { Portrait } from "./Token";
import { homeOf, nameOf, unitOf } from "./view";

/** A side's waiting units. While they are arriving, an attachment joins the chosen squad. */
export function Reserve({
  screen: { view, scenery },
  side,
  orders,
  inspect,
  touching,
  isArriving,
}: Parts & { side: number; isArriving?: boolean }) {
  const t = useWords();
  const { plan, offers, set } = orders;
  const waiting = Object.entries(scenery.units).filter(
    ([label, { seat, kind }]) =>
      seat === side &&
      kind !== "gate" &&
      !view.units[unitOf(view, label)] &&
      !view.lost.includes(label),
  );
  const host =
    plan?.verb === "deploy" && scenery.units[homeOf(plan.subject)]?.kind === "squad" && plan;
  return (
    <div class="wn-pair">
      {waiting.map(([label, profile]) => {
        const offer = offers.find(
          ({ verb, model = "" }) => verb === "deploy" && homeOf(model) === label,
        );
        const joins = isArriving && profile.kind === "attachment" && host;
        const hasJoined = joins && label in joins.followers;
        const press = () => {
          if (!joins) return set({ plan: planFor("deploy", offer?.model ?? label, offer?.at) });
          const { [label]: _, ...others } = joins.followers;
          set({
            plan: { ...joins, followers: hasJoined ? others : { ...others, [label]: null } },
          });
        };
        return (
          <Tile
            key={label}
            target={`reserve:${label}`}
            isLit={Boolean(offer || joins)}
            mayTry={isArriving}
            miss={() => touching.explain([`reserve:${label}`])}
            isChosen={hasJoined || homeOf(plan?.subject ?? "") === label}
            press={press}
            show={() => inspect(() => <UnitCard profile={profile} side={side} label={label} />)}
          >
            <Portrait profile={profile} side={side} />
            <span>
              <b>{nameOf(t, profile)}</b>
              <small>
                {profile.kind === "attachment" && "+"}
                {t("cost", { cost: profile.cost })}
              </small>
            </span>
          </Tile>
        );
      })}
    </div>
  );
}
