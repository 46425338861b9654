import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Confirm, type Question } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { Abilities } from "../table/Cards";
import { LoosePiece } from "../table/Piece";
import type { Road } from "../types";
import { FoeSheet, HostRows } from "./Hosts";
import type { PartProps } from "./parts";
import { pictureOf } from "./pictures";

export function Expedition(props: PartProps) {
  const t = useWords();
  const { camps, road, bonus, is_open, opens_after } = props.camp.expedition;
  if (!is_open) return <p>{t("expedition-closed", { chapter: opens_after })}</p>;
  return (
    <>
      <ol class="sc-road">
        {camps.map(({ name, purse, level }, index) => (
          <li
            key={name}
            aria-current={road?.won === index && "step"}
            data-done={index < (road?.won ?? 0)}
          >
            <Icon path={pictureOf(index < (road?.won ?? 0) ? "done" : name)} />
            <b>{t(`expedition-${name}`)}</b>
            <small>{t(`player-${level}`)}</small>
            <small>{t("coins", { coins: purse })}</small>
          </li>
        ))}
      </ol>
      {road ? (
        <OnTheRoad {...props} road={road} />
      ) : (
        <>
          <div class="sc-pair">
            <HostRows army={props.camp.army} />
            <div class="panel">
              <p>{t("about-expedition")}</p>
              <p>{t("about-purse", { bonus })}</p>
            </div>
          </div>
          <button
            class="primary start"
            {...props.orders.button(() => props.orders.give("depart", {}))}
          >
            {t("depart")}
          </button>
        </>
      )}
    </>
  );
}

function OnTheRoad(props: PartProps & { road: Road }) {
  const t = useWords();
  const { camp, catalogue, orders, road } = props;
  const [question, ask] = useState<Question | null>(null);
  const ahead = camp.expedition.camps[road.won];
  const fighting = camp.in_hand.expedition;
  const retreat = () =>
    ask({
      text: t("ask-retreat", { coins: road.purse }),
      yes: t("retreat"),
      onYes: () => orders.give("retreat", {}),
    });
  return (
    <>
      {road.offered && <Spoils {...props} />}
      <div class="sc-pair">
        <section class="sc-foe">
          <h2>{t("your-host")}</h2>
          <HostRows army={road.host} />
          <div class="row">
            <span class="tag">{t("purse", { coins: road.purse })}</span>
            {road.extra_cards > 0 && (
              <span class="tag">{t("extra-cards", { count: road.extra_cards })}</span>
            )}
          </div>
        </section>
        {ahead && (
          <section class="sc-foe">
            <h2>{t(`expedition-${ahead.name}`)}</h2>
            <FoeSheet foe={ahead} reference={catalogue.one_hit} />
          </section>
        )}
      </div>
      <div class="row sc-go">
        {fighting && (
          <Link class="button primary start" href={`/match/${fighting.id}`}>
            {t("carry-on")}
          </Link>
        )}
        {!fighting && !road.offered && (
          <button class="primary start" {...orders.button(() => orders.give("march", {}))}>
            {t("march")}
          </button>
        )}
        {!fighting && (
          <button {...orders.button(retreat)}>{t("retreat-with", { coins: road.purse })}</button>
        )}
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </>
  );
}

/** Each reward, with the army as it would leave it. */
function Spoils({ camp, catalogue, orders, road }: PartProps & { road: Road }) {
  const t = useWords();
  const piece = { seat: 0, piece: road.offered ?? "" } as const;
  return (
    <section class="sc-stack">
      <h2>{t("choose-spoils")}</h2>
      <div class="sc-spoils">
        {Object.entries(camp.expedition.spoils).map(([name, after]) => (
          <button
            key={name}
            data-spoils={name}
            {...orders.button(() => orders.give("spoils", { name }))}
          >
            {name === "piece" ? <LoosePiece piece={piece} /> : <Icon path={pictureOf(name)} />}
            <b>{t(name === "piece" ? `name-${piece.piece}` : `spoils-${name}`)}</b>
            <small>
              {t(`about-spoils-${name}`)}
              {t("sentence-separator")}
              {name === "piece" && <Abilities piece={piece} reference={catalogue.one_hit} />}
            </small>
            <HostRows army={after.host} before={road.host} />
          </button>
        ))}
      </div>
    </section>
  );
}
