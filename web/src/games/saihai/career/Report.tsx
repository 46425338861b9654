/** The career's part of the result's card: the reward, reviving, and the ways on. */
import { Link, useLocation } from "wouter-preact";
import { call, refusalOf } from "../../../ui/api";
import type { SortieProps } from "../../../ui/game";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { type Briefing, type Camp, GAME, HOME, PART_OF } from "./camp";
import { useOrders } from "./orders";

/** Begins the same game again, or another of its kind, in place of this one. */
export function useAgain({ screen, briefing }: SortieProps<Briefing>) {
  const orders = useOrders(undefined);
  const { kind, level, rules } = briefing;
  const begin = async (name: string) => {
    const battle = { name, level, practice: screen.practice };
    const query = {
      chapter: battle,
      free: { ...battle, rules },
      overlord: { practice: screen.practice },
      puzzle: { name },
      expedition: {},
    }[kind];
    const { revision, in_hand } = await call<Camp>("open_career", { game: GAME });
    // Coins spent in another tab do not matter here, but a battle begun there must not be dropped.
    const isTaken = kind !== "puzzle" && in_hand.battle;
    await orders.request("career_order", {
      revision: isTaken ? briefing.revision : revision,
      order: kind,
      query,
    });
  };
  const other = (name: string) => begin(name).catch((error) => orders.setRefusal(refusalOf(error)));
  return { ...orders, other, start: () => other(briefing.name) };
}

export function Report(props: SortieProps<Briefing>) {
  const t = useWords();
  const [, navigate] = useLocation();
  const { screen, briefing } = props;
  const { kind, name, report, next, revive_price: price } = briefing;
  const again = useAgain(props);
  const isWon = screen.outcome?.winners.includes(0) ?? false;
  if (!report) return null;

  const goOn = () =>
    kind === "puzzle" && isWon && next ? again.other(next) : navigate(`${HOME}/${PART_OF[kind]}`);
  let onward = "";
  if (kind === "expedition")
    onward = briefing.purse !== null && !briefing.report?.is_last ? "back-to-the-road" : "";
  else if (isWon && next && kind !== "free" && !screen.practice) onward = `next-${kind}`;

  return (
    <div class="sc-report">
      {isWon && kind === "chapter" && <p class="sc-epilogue">{t(`chapter-${name}-won`)}</p>}
      {isWon && kind === "overlord" && <p class="sc-epilogue">{t("overlord-won")}</p>}
      {screen.practice ? (
        <p>{t("practice-pays-nothing")}</p>
      ) : (
        <Earnings briefing={briefing} isWon={isWon} />
      )}
      <Notice refusal={again.refusal} game={GAME} />
      <div class="row">
        {onward && (
          <button class="primary" {...again.button(goOn)}>
            {t(onward)}
          </button>
        )}
        {kind !== "expedition" && (
          <button class={onward ? undefined : "primary"} {...again.button(again.start)}>
            {t(kind === "puzzle" ? "retry" : "fight-again")}
          </button>
        )}
        <Link class="button" href={HOME}>
          {t("to-home-camp")}
        </Link>
      </div>
      {price !== null && (
        <div class="sc-revive">
          <Revive {...props} />
          <small class="soft">{t("about-revive", { coins: briefing.coins })}</small>
        </div>
      )}
    </div>
  );
}

export function Revive({ briefing: { revive_price: price, coins }, send }: SortieProps<Briefing>) {
  const t = useWords();
  if (price === null) return null;
  return (
    <button type="button" data-once disabled={price > coins} onClick={() => send("career_reopen")}>
      {t("revive", { price })}
    </button>
  );
}

function Earnings({ briefing, isWon }: { briefing: Briefing; isWon: boolean }) {
  const t = useWords();
  const { kind, report } = briefing;
  if (!report) return null;
  const isOver = report.is_last;
  return (
    <>
      {isOver && <p>{t(isWon ? "expedition-completed" : "expedition-lost")}</p>}
      {report.coins > 0 && (
        <p class="sc-pay">
          <b>+{t("coins", { coins: report.coins })}</b>
          {report.is_first && <span class="sc-seal">{t("first-time")}</span>}
        </p>
      )}
      {report.bonus > 0 && <p>{t(`bonus-${kind}`, { coins: report.bonus })}</p>}
      {kind === "expedition" && !isOver && (
        <p class="sc-pay">{t("purse", { coins: report.purse })}</p>
      )}
      {!isOver && report.fallen.length > 0 && <p>{t("fallen", { pieces: report.fallen })}</p>}
      {report.joined.length > 0 && <p>{t("joined", { pieces: report.joined })}</p>}
      {report.opened && (
        <Link href={`${HOME}/${report.opened}`}>{t(`opened-${report.opened}`)}</Link>
      )}
    </>
  );
}
