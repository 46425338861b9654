/** The home camp (本陣): the frame around each part of the career. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { Backup } from "./Backup";
import { FreeBattle, Overlord } from "./Battles";
import { Chronicle } from "./Chronicle";
import { type Camp, GAME, useCamp } from "./calls";
import { useDrafting } from "./drafting";
import { Expedition } from "./Expedition";
import { OwnArmy, OwnDeck } from "./Forces";
import { Hub } from "./Hub";
import { useOrders } from "./orders";
import { Puzzles } from "./Puzzles";
import { HOME, type PartProps } from "./parts";
import { Recruiting } from "./Recruiting";

const PARTS = new Map<string | undefined, ComponentType<PartProps>>([
  ["chronicle", Chronicle],
  ["free", FreeBattle],
  ["expedition", Expedition],
  ["puzzles", Puzzles],
  ["overlord", Overlord],
  ["recruiting", Recruiting],
  ["army", OwnArmy],
  ["deck", OwnDeck],
  ["backup", Backup],
]);

export function Home({ part }: { part?: string }) {
  const t = useWords();
  const catalogue = useCatalogue();
  const opened = useCamp();
  const [ordered, setOrdered] = useState<Camp>();
  const camp =
    ordered && ordered.revision >= (opened.result?.revision ?? 0) ? ordered : opened.result;
  const orders = useOrders(camp?.revision ?? 0, setOrdered);
  // Kept here, so that a change is still saved once its editor has been left.
  const drafts = {
    army: useDrafting("army", camp, orders),
    deck: useDrafting("deck", camp, orders),
  };
  const Part = PARTS.get(part) ?? Hub;

  // Another tab may have played on.
  const { reload } = opened;
  useEffect(() => {
    window.addEventListener("focus", reload);
    return () => window.removeEventListener("focus", reload);
  }, [reload]);
  const { setRefusal } = orders;
  useEffect(() => {
    setRefusal(null);
    window.scrollTo(0, 0);
  }, [part]);

  return (
    <main class="sc-home" data-part={part ?? "hub"} data-revision={camp?.revision}>
      <div class="sc-head">
        <div>
          {Part !== Hub && <Link href={HOME}>{t("home-camp")}</Link>}
          <h1>{t(Part === Hub ? "home-camp-title" : `part-${part}`)}</h1>
          {camp && (
            <b class="sc-coins" role="status">
              <small>{t("coins-name")}</small> {t("coins", { coins: camp.coins })}
            </b>
          )}
        </div>
      </div>
      <div class="page">
        <Notice refusal={orders.refusal ?? opened.refusal ?? catalogue.refusal} game={GAME} />
        {camp && catalogue.result && (
          <Part camp={camp} catalogue={catalogue.result} orders={orders} drafts={drafts} />
        )}
      </div>
    </main>
  );
}
