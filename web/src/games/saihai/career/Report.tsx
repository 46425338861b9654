/** The career's part of the result's card: the reward, reviving, and the ways on. */
import { Link, useLocation } from "wouter-preact";
import type { SortieProps } from "../../../ui/game";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { type Briefing, GAME, openCamp, sendOrder } from "./calls";
import { useOrders } from "./orders";
import { HOME, partOf } from "./parts";

/** Begins the same game again, or another of its kind, in place of this one. */
export function useAgain({ screen, briefing }: SortieProps<Briefing>) {
  const orders = useOrders(briefing.revision);
  const { kind, level, rules } = briefing;
  const other = (name: string) =>
    orders.request(async () => {
      const { revision, in_hand } = await openCamp();
      if (kind === "puzzle") return sendOrder(revision, kind, { name });
      // Coins spent in another tab do not matter here, but a battle begun there must not be dropped.
      const from = in_hand.battle ? briefing.revision : revision;
      const { practice } = screen;
      if (kind === "overlord") return sendOrder(from, kind, { practice });
      if (kind === "free") return sendOrder(from, kind, { name, level, practice, rules });
      return sendOrder(from, "chapter", { name, level, practice });
    });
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
    kind === "puzzle" && isWon && next
      ? again.other(next)
      : navigate(`${HOME}/${partOf(briefing)}`);
  let onward = "";
  if (kind === "expedition")
    onward = briefing.purse !== null && !report.is_last ? "back-to-the-road" : "";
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
