import { useWords } from "../../../ui/words";
import { UnitCard } from "./Cards";
import type { Parts } from "./orders";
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
  const { plan, offers, handles, pick, adjust } = orders;
  const waiting = Object.entries(scenery.units).filter(
    ([label, { seat, kind, stats }]) =>
      seat === side &&
      kind !== "gate" &&
      !stats.fleeting &&
      !view.units[unitOf(view, label)] &&
      !view.lost.includes(label),
  );
  const host = handles.find(({ subject }) => subject === homeOf(plan?.subject ?? ""));
  const party = plan?.attachments ?? [];
  return (
    <div class="wn-pair">
      {waiting.map(([label, profile]) => {
        const offer = offers.find(
          ({ verb, model = "" }) => verb === "deploy" && homeOf(model) === label,
        );
        const joins = host?.may_bring?.includes(label);
        const hasJoined = party.includes(label);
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
