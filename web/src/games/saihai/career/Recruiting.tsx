import { Link } from "wouter-preact";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { Abilities, OrderFace } from "../table/Cards";
import { LoosePiece } from "../table/Piece";
import type { Reference } from "../types";
import { HOME, type PartProps } from "./parts";
import { pictureOf } from "./pictures";

export function Recruiting({ camp, catalogue, orders }: PartProps) {
  const t = useWords();
  const { prices, last_pulls: pulls, until_pity, refund, most_owned } = camp.recruiting;
  const reference = catalogue.one_hit;
  return (
    <>
      <section class="sc-scene sc-lead">
        <Icon path={pictureOf("recruiting")} />
        <div>
          <div class="row">
            {prices.map(([count, price]) => (
              <button
                key={count}
                class="primary start"
                disabled={price > camp.coins}
                {...orders.button(() => orders.give("recruit", { count }))}
              >
                {t("pull", { count, price })}
              </button>
            ))}
          </div>
          <p>
            {t("about-guarantee")}
            {t("sentence-separator")}
            {t("until-pity", { count: until_pity })}
          </p>
          <p>{t("about-refund", { most: most_owned, coins: refund })}</p>
        </div>
        <Rates camp={camp} />
      </section>
      <section class="sc-stack" aria-live="polite">
        {pulls.length > 0 && (
          <>
            <div class="row heading">
              <h2>{t("last-pulls")}</h2>
              <Link class="link" href={`${HOME}/army`}>
                {t("part-army")}
              </Link>
              <Link class="link" href={`${HOME}/deck`}>
                {t("part-deck")}
              </Link>
            </div>
            {/* Every pull moves the count towards the pity, so a new key deals them again. */}
            <ul class="sc-things sc-pulls" key={`${until_pity} ${camp.coins}`}>
              {pulls.map(({ name, is_refunded, owed_to }, index) => (
                <li
                  key={index}
                  class="sh-order"
                  data-stars={reference.cards[name]?.stars}
                  data-faint={is_refunded}
                  style={{ "--turn": index }}
                >
                  <Face name={name} reference={reference} />
                  <span class="row">
                    <span class={is_refunded ? "tag" : "sc-seal"}>
                      {is_refunded ? t("refunded", { coins: refund }) : t("gained")}
                    </span>
                    {owed_to && <span class="tag">{t(`owed-to-${owed_to}`)}</span>}
                  </span>
                </li>
              ))}
            </ul>
          </>
        )}
      </section>
      <h2>{t("collection")}</h2>
      <ul class="sc-things">
        {Object.entries(camp.owned).map(([name, count]) => (
          <li key={name} class="sh-order" data-faint={count === 0}>
            <Face name={name} reference={reference} />
            <span class="row">
              <span class={count ? "sc-seal" : "tag"}>{t("owned", { count })}</span>
              {name in reference.pieces && !camp.recruiting.pieces.includes(name) && (
                <span class="tag">{t("from-expedition")}</span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Rates({ camp: { recruiting } }: Pick<PartProps, "camp">) {
  const t = useWords();
  const cards = 100 - recruiting.piece_percent;
  return (
    <table class="sc-rates">
      <thead>
        <tr>
          <th scope="col">{t("rates")}</th>
          <th scope="col">{t("rate-of-cards")}</th>
          <th scope="col">{t("rate-of-all")}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t("a-piece")}</th>
          <td />
          <td>{recruiting.piece_percent}%</td>
        </tr>
        {recruiting.card_percents.map(([stars, percent]) => (
          <tr key={stars}>
            <th scope="row">{t("a-card", { stars })}</th>
            <td>{percent}%</td>
            <td>{(percent * cards) / 100}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A card or a piece, laid out alike. */
function Face({ name, reference }: { name: string; reference: Reference }) {
  const t = useWords();
  if (name in reference.cards) return <OrderFace card={name} reference={reference} />;
  const piece = { seat: 0, piece: name } as const;
  return (
    <>
      <LoosePiece piece={piece} />
      <b class="sh-title">{t(`name-${name}`)}</b>
      <span class="sh-text">
        <Abilities piece={piece} reference={reference} />
      </span>
    </>
  );
}
